# The package lies in lib/taikai/python, where the program points scripts to. python/ in the build folder links to it.
add_custom_target(python_package)
# Any version's headers give the same module.
find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_Development.Module_FOUND)
  # pip asks for the package itself.
  if(SKBUILD)
    message(FATAL_ERROR "The Python package needs the headers of Python 3.10 or later, as in python3-dev.")
  endif()
  message(WARNING "Without the headers of Python 3.10 or later, as in python3-dev, there is no Python package.")
  return()
endif()

set(destination lib/taikai/python)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${destination}/taikai)
file(CREATE_LINK ${destination} ${PROJECT_BINARY_DIR}/python SYMBOLIC)
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS taikai/*.py taikai/*.pyi taikai/py.typed)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR}/${destination}/${file} SYMBOLIC)
endforeach()
install(FILES ${files} DESTINATION ${destination}/taikai)
# A copy, since Python follows a script's link and would then import the package from the sources.
configure_file(taikai_function.py ${PROJECT_BINARY_DIR}/${destination}/taikai_function.py COPYONLY)
install(FILES taikai_function.py DESTINATION ${destination})

# Where Debian's Python looks.
file(CREATE_LINK ../../taikai/python/taikai ${CMAKE_CURRENT_BINARY_DIR}/taikai SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/taikai DESTINATION lib/python3/dist-packages)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(python_native MODULE ${sources})
target_link_libraries(python_native PRIVATE taikai_draw Python::Module)
target_link_options(python_native PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map"
  LINKER:--gc-sections)
set_target_properties(python_native PROPERTIES
  PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${destination}/taikai
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
taikai_compile_as_unit(python_native)
add_dependencies(python_package python_native)
install(TARGETS python_native LIBRARY DESTINATION ${destination}/taikai)
