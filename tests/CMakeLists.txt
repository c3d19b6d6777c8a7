find_package(GTest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
# The distribution's interpreter comes first, because its packages provide pytest.
find_program(TAIKAI_PYTHON python3 HINTS /usr/bin REQUIRED)

add_library(taikai_test_support INTERFACE)
target_include_directories(taikai_test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(taikai_test_support INTERFACE GTest::gmock GTest::gmock_main ${RAPIDCHECK_LIBRARY})
target_compile_definitions(taikai_test_support INTERFACE
  TAIKAI_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" TAIKAI_BUILD_DIR="${PROJECT_BINARY_DIR}")

# taikai_test(NAME USES folder... [HOT] [SANITIZED] [LOADS_PLUGINS]) builds this folder's *.cpp as NAME_test.
# Only HOT tests are optimised. SANITIZED ones also run under AddressSanitizer and UBSan.
# One that LOADS_PLUGINS, if only to look up a game's name, is started again as their server.
function(taikai_test name)
  cmake_parse_arguments(arg "HOT;SANITIZED;LOADS_PLUGINS" "" "USES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(arg_LOADS_PLUGINS)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/tests/support/serving_main.cpp)
  endif()
  list(TRANSFORM arg_USES PREPEND taikai_)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${arg_USES} taikai_test_support)
  target_compile_options(${name}_test PRIVATE $<IF:$<BOOL:${arg_HOT}>,-O1,-O0>)
  # Beside the program, so that the tests find the bundled AIs as it does.
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  taikai_compile_as_unit(${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test)
  if(arg_SANITIZED)
    set_tests_properties(${name} PROPERTIES LABELS sanitized)
    add_dependencies(sanitized_tests ${name}_test)
  endif()
endfunction()
add_custom_target(sanitized_tests)

# Makes a test of each test_*.py in this folder.
function(taikai_pytests prefix)
  file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE test_ ${prefix}. name ${name})
    add_test(NAME ${name} COMMAND ${TAIKAI_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT TAIKAI_BUILD_DIR=${PROJECT_BINARY_DIR})
  endforeach()
endfunction()

taikai_add_subdirectories()
