# The Kerbside runtime, and a short program that uses it. Written by Kerbside; export again rather than edit.
cmake_minimum_required(VERSION 3.16)
project(KerbsideRuntime LANGUAGES C CXX)

# Inside a game's own project, the game chooses the build type, and the example is built only on request.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
    endif()
    set(example_option "")
else()
    set(example_option EXCLUDE_FROM_ALL)
endif()

file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS kerbside/core/runtime/*.cpp)
add_library(kerbside_runtime STATIC ${runtime_sources})
add_library(Kerbside::runtime ALIAS kerbside_runtime)
target_include_directories(kerbside_runtime PUBLIC kerbside)
target_compile_features(kerbside_runtime PRIVATE cxx_std_20)
set_target_properties(kerbside_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF)

# With fused multiply-add or fast maths, a run would differ from the one that Kerbside simulated.
if(MSVC)
    string(REGEX REPLACE "[-/](EHsc|GR)( |$)" "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
    target_compile_options(kerbside_runtime PRIVATE /EHs-c- /GR- /fp:precise /utf-8 /permissive- /Zc:__cplusplus)
    target_compile_definitions(kerbside_runtime PRIVATE _HAS_EXCEPTIONS=0)
else()
    target_compile_options(kerbside_runtime PRIVATE
        -fno-exceptions -fno-rtti -fno-fast-math -ffp-contract=off -fno-math-errno
        $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition> $<$<OR:$<CONFIG:>,$<CONFIG:Release>>:-O2>)
endif()

add_executable(kerbside_example ${example_option} kerbside_example.c)
target_compile_features(kerbside_example PRIVATE c_std_99)
target_compile_definitions(kerbside_example PRIVATE $<$<BOOL:${MSVC}>:_CRT_SECURE_NO_WARNINGS>)
target_link_libraries(kerbside_example PRIVATE Kerbside::runtime)
# The example then runs without MinGW's own DLLs beside it.
target_link_options(kerbside_example PRIVATE $<$<BOOL:${MINGW}>:-static>)
