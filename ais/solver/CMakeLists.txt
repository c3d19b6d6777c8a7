# Apart from the plugin, so that the tests and the fitting program can link the same code.
add_library(solver_search STATIC solver.cpp pages.cpp tictactoe.cpp othello/engine.cpp connect4/engine.cpp)
target_link_libraries(solver_search PUBLIC Taikai::sdk PRIVATE taikai_warnings)
target_include_directories(solver_search INTERFACE ${PROJECT_SOURCE_DIR}/ais)
set_target_properties(solver_search PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
# The vectoriser copies a board with one wide load after two narrow stores, which stalls the CPU.
target_compile_options(solver_search PRIVATE -fno-tree-vectorize -fno-tree-slp-vectorize
  $<$<BOOL:${TAIKAI_SANITIZE}>:-O1> $<$<BOOL:${TAIKAI_QUICK}>:-O3>)

taikai_bundled_ai(solver plugin.cpp)
target_link_libraries(solver PRIVATE solver_search)

add_executable(fit_othello EXCLUDE_FROM_ALL fit_othello.cpp)
target_link_libraries(fit_othello PRIVATE solver_search taikai_warnings)
