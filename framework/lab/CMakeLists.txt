taikai_folder(lab COLD USES analysis report LIBRARIES nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})

# Debian's cpp-httplib loads OpenSSL, which would triple the start-up time of every command and of every
# isolated player. So it stays in a module of its own, which only `serve` opens.
include(${PROJECT_SOURCE_DIR}/cmake/Httplib.cmake)
add_library(taikai_http MODULE http/listen.cpp http/bounded_server.cpp)
target_link_libraries(taikai_http PRIVATE taikai_httplib Threads::Threads taikai_warnings)
target_compile_options(taikai_http PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(taikai_http PROPERTIES
  PREFIX "" OUTPUT_NAME http LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/taikai)
add_dependencies(taikai_lab taikai_http)
install(TARGETS taikai_http LIBRARY DESTINATION lib/taikai)
