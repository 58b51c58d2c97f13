find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_subdirectory(support)

# One Qt Test program from NAME_test.cpp, known to CTest as its folder and name: "core/stops".
function(kerbside_test name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "LIBRARIES;LAUNCHER")
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" target "test_${folder}_${name}")
    add_executable(${target} ${name}_test.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
    target_link_libraries(${target} PRIVATE kerbside_test_support ${TEST_LIBRARIES})
    add_test(NAME ${folder}/${name} COMMAND ${TEST_LAUNCHER} $<TARGET_FILE:${target}>)
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
endfunction()

# The same for a unittest program, NAME_test.py.
function(kerbside_python_test name)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    add_test(NAME ${folder}/${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
endfunction()

# Test code is not worth the time that optimising it takes.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_subdirectory(core)
add_subdirectory(importers)
add_subdirectory(storage)
add_subdirectory(cli)
add_subdirectory(export)
add_subdirectory(packaging)
add_subdirectory(samples)
add_subdirectory(ui)
