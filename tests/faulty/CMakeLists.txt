# Plugins with faults. Those that cannot even be loaded go to a folder of their own, so that the others
# can be put on a plugin path.
add_custom_target(faulty_ais)
function(taikai_faulty_ai name source folder)
  taikai_add_ai(${name} ${source})
  target_link_libraries(${name} PRIVATE taikai_warnings)
  target_compile_options(${name} PRIVATE -O0 -fno-sanitize=all)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder})
  add_dependencies(faulty_ais ${name})
endfunction()

taikai_faulty_ai(faulty faulty.cpp faulty)

foreach(defect no_entry future_version crashes_on_load hangs_on_load missing_symbol)
  taikai_faulty_ai(${defect} unloadable.c unloadable)
  target_compile_definitions(${defect} PRIVATE DEFECT_${defect})
endforeach()
