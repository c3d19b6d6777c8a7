# The Othello evaluation, which the solver and the champion share.
add_library(othello_network STATIC patterns.cpp weights.cpp)
target_link_libraries(othello_network PUBLIC Taikai::sdk PRIVATE taikai_warnings)
target_include_directories(othello_network INTERFACE ${PROJECT_SOURCE_DIR}/ais)
set_target_properties(othello_network PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
taikai_always_optimise(othello_network)

# weights.cpp has the assembler include the file, which it finds on the include path.
target_include_directories(othello_network PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(weights.cpp PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/weights.bin)
