cmake_minimum_required(VERSION 3.22)
project(eight_weights LANGUAGES CXX)

# Give the prefix of a Taikai that is not installed: cmake -B build -DCMAKE_PREFIX_PATH=../../build
find_package(Taikai 1.0 REQUIRED)
taikai_add_ai(eight_weights eight_weights.cpp)
