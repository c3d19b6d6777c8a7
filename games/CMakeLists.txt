add_custom_target(games)

# A bundled game is an ordinary plugin that lands where the program looks for it. Each NAME.cpp here is one.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  taikai_add_game(${name}_game ${source})
  target_link_libraries(${name}_game PRIVATE taikai_warnings)
  set_target_properties(${name}_game PROPERTIES
    OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/taikai/games)
  # Vector loads of a position that was just written a word at a time would stall.
  target_compile_options(${name}_game PRIVATE -fno-tree-vectorize)
  taikai_always_optimise(${name}_game)
  add_dependencies(games ${name}_game)
  install(TARGETS ${name}_game LIBRARY DESTINATION lib/taikai/games)
endforeach()
