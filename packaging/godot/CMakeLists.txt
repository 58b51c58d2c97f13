# The add-on's library. It needs no Godot to build, and no C++ library beside it to run.
file(GLOB sources CONFIGURE_DEPENDS extension/*.cpp)
add_library(kerbside_godot MODULE ${sources})
target_include_directories(kerbside_godot PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(kerbside_godot PRIVATE kerbside_runtime)

# These are the names in addons/kerbside/kerbside.gdextension.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set_target_properties(kerbside_godot PROPERTIES OUTPUT_NAME kerbside.${system}.x86_64 CXX_VISIBILITY_PRESET hidden)

if(MINGW)
    set_target_properties(kerbside_godot PROPERTIES PREFIX "")
    target_link_options(kerbside_godot PRIVATE -static -s)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Godot has a C++ library of its own, which must not be mixed with this one.
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/extension/exports.map)
    target_link_options(kerbside_godot PRIVATE -static-libstdc++ -static-libgcc LINKER:--version-script=${exports}
        LINKER:--gc-sections)
    set_target_properties(kerbside_godot PROPERTIES LINK_DEPENDS ${exports})
endif()
