cmake_minimum_required(VERSION 3.25)
project(Kerbside VERSION 0.1.0 LANGUAGES CXX)

option(KERBSIDE_WERROR "Treat compiler warnings as errors" OFF)
option(KERBSIDE_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
include(packaging/toolchain.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(core)
add_subdirectory(importers)
add_subdirectory(app/storage)
add_subdirectory(app/cli)
add_subdirectory(app/editor)

if(KERBSIDE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
