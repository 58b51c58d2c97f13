# Where MinGW is installed, a Linux build also cross-builds the runtime's example and the Godot add-on's DLL. The
# add-on that it exports then serves both platforms.
find_program(MINGW_PROGRAM x86_64-w64-mingw32-g++-posix)
if(NOT MINGW_PROGRAM OR KERBSIDE_SANITIZE)
    return()
endif()

set(windows_runtime_dir ${CMAKE_BINARY_DIR}/windows-runtime)
set(windows_addon ${windows_runtime_dir}/build/packaging/godot/kerbside.windows.x86_64.dll)
set(windows_example ${windows_runtime_dir}/build/bin/kerbside_example.exe)

# MinGW must not see the Linux headers that stand beside those of FlatBuffers.
file(MAKE_DIRECTORY ${windows_runtime_dir}/include)
file(CREATE_LINK ${FLATBUFFERS_INCLUDE_DIR}/flatbuffers ${windows_runtime_dir}/include/flatbuffers SYMBOLIC)

include(ExternalProject)
ExternalProject_Add(kerbside_windows_runtime
    PREFIX ${windows_runtime_dir}
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${windows_runtime_dir}/build
    CMAKE_ARGS --toolchain ${CMAKE_CURRENT_LIST_DIR}/mingw.cmake -DCMAKE_BUILD_TYPE=Release -DKERBSIDE_RUNTIME_ONLY=ON
        -DKERBSIDE_WERROR=${KERBSIDE_WERROR} -DFLATBUFFERS_INCLUDE_DIR=${windows_runtime_dir}/include
        -DFLATC_PROGRAM=${FLATC_PROGRAM} -DCMAKE_EXE_LINKER_FLAGS=-static
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${windows_addon} ${windows_example}
    INSTALL_COMMAND ""
)
