taikai_test(ais USES sdk HOT SANITIZED)
target_link_libraries(ais_test PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)

# Plugins as a user would write them, kept away from the bundled ones.
foreach(plugin own_search own_games)
  taikai_add_ai(${plugin} own/${plugin}.cpp)
  target_link_libraries(${plugin} PRIVATE taikai_warnings)
  target_compile_options(${plugin} PRIVATE -O0)
endforeach()
target_compile_definitions(ais_test PRIVATE
  OWN_SEARCH_PLUGIN="$<TARGET_FILE:own_search>" OWN_GAMES_PLUGIN="$<TARGET_FILE:own_games>")
set_target_properties(ais_test PROPERTIES UNITY_BUILD ON)  # even in quick builds: the headers are most of the work
add_dependencies(ais_test random rules search montecarlo games own_search own_games)

add_executable(fit_positional EXCLUDE_FROM_ALL fit/fit_positional.cpp)
target_link_libraries(fit_positional PRIVATE Taikai::sdk taikai_warnings)
target_compile_options(fit_positional PRIVATE -O2)
