# Stands in for the project when a wheel is made of a build that exists already, in the folder TAIKAI_BUILD.
cmake_minimum_required(VERSION 3.22)
project(TaikaiWheel LANGUAGES NONE)
add_custom_target(program)
install(SCRIPT ${TAIKAI_BUILD}/cmake_install.cmake)
