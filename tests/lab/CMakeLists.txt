# A user's own evaluation, for these tests and the browser's.
taikai_add_ai(own_evaluation own_evaluation.cpp)
target_link_libraries(own_evaluation PRIVATE taikai_warnings)
target_compile_options(own_evaluation PRIVATE -O0)
set_target_properties(own_evaluation PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/own_evaluation)

# A user's own Monte Carlo search, likewise.
taikai_add_ai(own_mcts own_mcts.cpp)
target_link_libraries(own_mcts PRIVATE taikai_warnings)
target_compile_options(own_mcts PRIVATE -O0)
set_target_properties(own_mcts PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/own_mcts)

# A user's own game, likewise.
taikai_add_game(raid raid.cpp)
target_link_libraries(raid PRIVATE taikai_warnings)
target_compile_options(raid PRIVATE -O0)
set_target_properties(raid PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/raid)

# A user's own traced search, likewise.
taikai_add_ai(own_trace own_trace.cpp)
target_link_libraries(own_trace PRIVATE taikai_warnings)
target_compile_options(own_trace PRIVATE -O0)
set_target_properties(own_trace PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/own_trace)

taikai_pytests(lab)
