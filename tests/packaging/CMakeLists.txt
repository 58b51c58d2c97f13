# The scripts are for Debian, and are tested against stand-ins for apt, CMake and the programs.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    kerbside_python_test(scripts)
    kerbside_python_test(tidy)
endif()

# A build with sanitizers is not one to ship or to link against.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT KERBSIDE_SANITIZE)
    kerbside_python_test(install)
    set_property(TEST packaging/install PROPERTY ENVIRONMENT KERBSIDE_BUILD=${CMAKE_BINARY_DIR}
        KERBSIDE_CMAKE=${CMAKE_COMMAND} KERBSIDE_QT=${Qt6_DIR} CXX=${CMAKE_CXX_COMPILER})
endif()

# Only so that the linters know how to read it.
add_library(outside_program OBJECT EXCLUDE_FROM_ALL outside/main.cpp)
target_link_libraries(outside_program PRIVATE kerbside_core)
