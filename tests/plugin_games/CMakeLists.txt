# Two builds of one game, whose rules differ.
foreach(edition 1 2)
  taikai_add_game(heaps_${edition} heaps.cpp)
  target_link_libraries(heaps_${edition} PRIVATE taikai_warnings)
  target_compile_options(heaps_${edition} PRIVATE -O0 -fno-sanitize=all)
  target_compile_definitions(heaps_${edition} PRIVATE EDITION=${edition})
  set_target_properties(heaps_${edition} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/heaps)
endforeach()

taikai_add_game(flawed flawed.cpp)
target_link_libraries(flawed PRIVATE taikai_warnings)
target_compile_options(flawed PRIVATE -O0 -fno-sanitize=all)
set_target_properties(flawed PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/flawed)

# Written from the manual and the installed headers alone.
taikai_add_game(minishogi minishogi.cpp)
target_link_libraries(minishogi PRIVATE taikai_warnings)
set_target_properties(minishogi PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/minishogi)

taikai_pytests(plugin_games)
