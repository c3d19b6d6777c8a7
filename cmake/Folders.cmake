add_library(taikai_warnings INTERFACE)
# They take a tenth of the time of a build, which somebody who only wants the program need not spend. Nor need a
# sanitized build, which would only repeat the test build's.
if((TAIKAI_TESTS AND NOT TAIKAI_SANITIZE) OR TAIKAI_WERROR)
  target_compile_options(taikai_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${TAIKAI_WERROR}>:-Werror>)
endif()

# Adds every subfolder that has a CMakeLists.txt.
function(taikai_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Most compile time goes on library headers, so a folder is compiled as one unit.
function(taikai_compile_as_unit target)
  target_link_libraries(${target} PRIVATE taikai_warnings)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TAIKAI_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# taikai_folder(NAME USES folder... LIBRARIES library... [COLD]) makes framework/NAME the target taikai_NAME.
# Its headers are <taikai/NAME/...>, through a link that only its users have on their include path, so
# including a folder that is not in USES fails to compile. COLD code is optimised less and builds faster.
function(taikai_folder name)
  cmake_parse_arguments(arg "COLD" "" "USES;LIBRARIES" ${ARGN})
  set(source ${PROJECT_SOURCE_DIR}/framework/${name})
  set(include ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include}/taikai)
  file(CREATE_LINK ${source} ${include}/taikai/${name} SYMBOLIC)
  file(GLOB sources CONFIGURE_DEPENDS ${source}/*.cpp)
  list(TRANSFORM arg_USES PREPEND taikai_)
  if(sources)
    add_library(taikai_${name} STATIC ${sources})
    target_include_directories(taikai_${name} PUBLIC ${include})
    target_link_libraries(taikai_${name} PUBLIC ${arg_USES} ${arg_LIBRARIES})
    taikai_compile_as_unit(taikai_${name})
    if(arg_COLD)
      target_compile_options(taikai_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
  else()
    add_library(taikai_${name} INTERFACE)
    target_include_directories(taikai_${name} INTERFACE ${include})
    target_link_libraries(taikai_${name} INTERFACE ${arg_USES} ${arg_LIBRARIES})
  endif()
endfunction()

# Quick and sanitized builds are unoptimised, but the tests play too many games for the bundled plugins to be.
function(taikai_always_optimise target)
  if(TAIKAI_QUICK)
    target_compile_options(${target} PRIVATE -O2)
  elseif(TAIKAI_SANITIZE)
    # Flattening instrumented code takes most of such a build's time, so that attribute becomes a harmless one.
    target_compile_options(${target} PRIVATE -O1 -Dflatten=hot)
  endif()
endfunction()
