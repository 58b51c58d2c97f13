# Warnings, and the optional tools that make a rebuild quick.

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:/W4;/utf-8;/permissive-;/Zc:__cplusplus;/bigobj;/fp:precise;/MP>"
                        $<$<BOOL:${KERBSIDE_WERROR}>:/WX>)
else()
    # Fused multiply-add would make a bake differ between processors. Designated initialisers leave
    # members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${KERBSIDE_WERROR}>:-Werror>)
    # Eigen and Boost.Geometry give an object file more sections than Windows allows by default.
    add_compile_options($<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    # Position-independent code would otherwise never inline a function that has a name outside its file.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition> -fno-math-errno)
    # -O3 compiles more slowly and gains nothing on pointer-chasing graph code.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

if(KERBSIDE_SANITIZE)
    # Any finding ends the program, and so fails its test. Line tables are all that a report needs.
    add_compile_options(-fsanitize=${KERBSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${KERBSIDE_SANITIZE})
endif()

# For a file that only passes work between threads by way of a library that ThreadSanitizer cannot see into.
# The work itself is still watched, and core/base/handover.h declares the order that the library keeps.
function(kerbside_hands_over source)
    if(KERBSIDE_SANITIZE MATCHES "thread")
        set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
            COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS KERBSIDE_THREAD_SANITIZER)
    endif()
endfunction()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Paths relative to the checkout let one cache serve every clone.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_INODECACHE=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold KERBSIDE_HAS_MOLD)
if(KERBSIDE_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Precompiles the standard library's headers, and the other libraries' that are named. The project's own stay out,
# so that changing one rebuilds only what includes it.
function(kerbside_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <cmath> <functional> <map> <memory> <numeric> <optional> <set> <span> <string>
        <unordered_map> <vector> ${ARGN})
endfunction()
