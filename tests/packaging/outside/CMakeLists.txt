# A project of its own, which install_test.py builds against an installed Kerbside.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Kerbside 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Kerbside::core)
