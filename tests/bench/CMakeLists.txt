add_executable(ceiling EXCLUDE_FROM_ALL ceiling.cpp)
target_link_libraries(ceiling PRIVATE taikai_warnings)
set_target_properties(ceiling PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Unlike Taikai, it is built for this very CPU.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(ceiling PRIVATE -O3 -march=native)
endif()

taikai_add_game(othello_plugin othello_plugin.cpp)
target_link_libraries(othello_plugin PRIVATE taikai_warnings)
set_target_properties(othello_plugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

taikai_add_ai(eight_weights ${PROJECT_SOURCE_DIR}/examples/eight-weights/eight_weights.cpp)
target_link_libraries(eight_weights PRIVATE taikai_warnings)
set_target_properties(eight_weights PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/eight-weights)

add_executable(pairing_time pairing_time.cpp)
target_link_libraries(pairing_time PRIVATE taikai_pairing taikai_warnings)
set_target_properties(pairing_time PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_custom_target(bench_programs)
add_dependencies(bench_programs ceiling othello_plugin eight_weights pairing_time)

taikai_pytests(bench)
