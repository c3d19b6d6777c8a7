add_custom_target(ais)

# A bundled AI is an ordinary plugin that lands where the program looks for it.
function(taikai_bundled_ai name)
  taikai_add_ai(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE taikai_warnings)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/taikai/ais)
  taikai_always_optimise(${name})
  add_dependencies(ais ${name})
  install(TARGETS ${name} LIBRARY DESTINATION lib/taikai/ais)
endfunction()

taikai_add_subdirectories()
