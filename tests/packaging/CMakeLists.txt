# The scripts are for Debian, and are tested against stand-ins for apt, CMake and the programs.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    kerbside_python_test(scripts)
    kerbside_python_test(tidy)
endif()
