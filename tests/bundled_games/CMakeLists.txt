taikai_test(bundled_games HOT SANITIZED USES sdk)
target_link_libraries(bundled_games_test PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(bundled_games_test games)
