taikai_test(ais USES sdk HOT SANITIZED)
target_link_libraries(ais_test PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)

# Plugins as a user would write them, kept away from the bundled ones.
taikai_add_ai(own_search own/own_search.cpp)
target_link_libraries(own_search PRIVATE taikai_warnings)
target_compile_options(own_search PRIVATE -O0)
target_compile_definitions(ais_test PRIVATE OWN_SEARCH_PLUGIN="$<TARGET_FILE:own_search>")
set_target_properties(ais_test PROPERTIES UNITY_BUILD ON)  # even in quick builds: the headers are most of the work
add_dependencies(ais_test random rules search montecarlo own_search)

add_executable(fit_positional EXCLUDE_FROM_ALL fit/fit_positional.cpp)
target_link_libraries(fit_positional PRIVATE Taikai::sdk taikai_warnings)
target_compile_options(fit_positional PRIVATE -O2)
