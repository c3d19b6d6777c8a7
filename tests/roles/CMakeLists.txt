taikai_add_ai(other_names other_names.cpp)
target_link_libraries(other_names PRIVATE taikai_warnings)
target_compile_options(other_names PRIVATE -O0)
set_target_properties(other_names PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/other_names)

taikai_pytests(roles)
