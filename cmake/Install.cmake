# The program finds its files from the folder above its bin/, so the build tree gets an installation's layout.
include(CMakePackageConfigHelpers)

function(taikai_ship_folder source destination)
  get_filename_component(parent ${PROJECT_BINARY_DIR}/${destination} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/${destination} SYMBOLIC)
  install(DIRECTORY ${source}/ DESTINATION ${destination}
    PATTERN CMakeLists.txt EXCLUDE PATTERN tsconfig.json EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN reports EXCLUDE)
endfunction()

foreach(folder abi games sdk)
  taikai_ship_folder(framework/${folder} include/taikai/${folder})
endforeach()
taikai_ship_folder(ais/starters share/taikai/starters)
taikai_ship_folder(configs share/taikai/configs)
install(CODE "set(ROOT [[${PROJECT_SOURCE_DIR}]])"
  CODE [[set(DESTINATION "${CMAKE_INSTALL_PREFIX}/share/doc/taikai")]]
  SCRIPT cmake/InstallManual.cmake)
install(FILES LICENSE DESTINATION share/doc/taikai RENAME copyright)

set(package_folder ${PROJECT_BINARY_DIR}/lib/cmake/Taikai)
foreach(file TaikaiConfig.cmake TaikaiAddAi.cmake plugin.map)
  configure_file(cmake/${file} ${package_folder}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package_folder}/TaikaiConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${package_folder} DESTINATION lib/cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME taikai)
set(CPACK_PACKAGE_CONTACT "The Taikai project" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Plays AIs against each other at seven board games or your own,
and reports which is stronger and how much each one searched.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, cmake, g++, libarchive13t64 | libarchive13, make, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, grhino, nodejs, openmpi-bin, python3-numpy, python3-pandas")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/debian/postinst ${PROJECT_SOURCE_DIR}/cmake/debian/prerm)
include(CPack)
