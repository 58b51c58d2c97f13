# The kits: the files that `export --to runtime|godot-addon|unreal-plugin` copies beside the town. They are compiled in as
# Qt resources under :/kits/FORMAT, so that they go wherever the programs go. Only a program that exports links them.
set(KERBSIDE_GODOT_LIBRARIES "" CACHE STRING
    "The Godot add-on's libraries as built for other platforms, which are exported beside this build's own")
# Where Debian and vcpkg keep the text of FlatBuffers' licence.
find_file(FLATBUFFERS_LICENCE NAMES share/common-licenses/Apache-2.0 share/flatbuffers/copyright
    HINTS ${FLATBUFFERS_INCLUDE_DIR}/.. NO_DEFAULT_PATH REQUIRED DOC "The text of the Apache License 2.0")

add_library(kerbside_kits INTERFACE)
set(kits_dir ${CMAKE_BINARY_DIR}/kits)

# Adds a file to the kit that is being laid out, under the name that it is exported as.
macro(kit_file name path)
    list(APPEND kit_paths "${path}")
    string(REPLACE "&" "&amp;" escaped "${path}")
    string(APPEND kit_entries "<file alias=\"${name}\">${escaped}</file>\n")
endmacro()

macro(kit_folder prefix folder)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    foreach(name IN LISTS names)
        kit_file(${prefix}${name} ${folder}/${name})
    endforeach()
endmacro()

# Compiles the kit that has been laid out, after the targets that are named. Each kit is an object of its own, so that a
# change to one does not rebuild the others.
function(compile_kit format)
    set(stem ${kits_dir}/${format})
    file(GENERATE OUTPUT ${stem}.qrc
        CONTENT "<RCC><qresource prefix=\"/kits/${format}\">\n${kit_entries}</qresource></RCC>\n")
    string(MAKE_C_IDENTIFIER kerbside_kit_${format} target)
    # Format 1 holds no timestamps, so the same files give the same source.
    add_custom_command(OUTPUT ${stem}.cpp
        COMMAND Qt6::rcc --format-version 1 --compress-algo zlib --threshold 10 --name ${target} -o ${stem}.cpp ${stem}.qrc
        DEPENDS ${stem}.qrc ${kit_paths} ${ARGN} VERBATIM)
    add_library(${target} OBJECT ${stem}.cpp)
    target_link_libraries(kerbside_kits INTERFACE ${target} $<TARGET_OBJECTS:${target}>)
endfunction()

file(GLOB_RECURSE runtime_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/core/runtime/*.h ${PROJECT_SOURCE_DIR}/core/runtime/*.cpp)

# The header that flatc's output includes, and those that it includes in turn.
set(unread flatbuffers/flatbuffers.h)
while(unread)
    list(POP_FRONT unread header)
    if(NOT header IN_LIST flatbuffers_files)
        list(APPEND flatbuffers_files ${header})
        file(STRINGS ${FLATBUFFERS_INCLUDE_DIR}/${header} included REGEX "^ *# *include \"flatbuffers/")
        list(TRANSFORM included REPLACE "^[^\"]*\"([^\"]*)\".*" "\\1")
        list(APPEND unread ${included})
    endif()
endwhile()

# All that the runtime is built from, in one folder to put on the include path.
macro(kit_runtime_sources prefix)
    foreach(name IN LISTS runtime_files)
        kit_file(${prefix}${name} ${PROJECT_SOURCE_DIR}/${name})
    endforeach()
    kit_file(${prefix}core/runtime/town/town_generated.h ${CMAKE_BINARY_DIR}/generated/core/runtime/town/town_generated.h)
    foreach(name IN LISTS flatbuffers_files)
        kit_file(${prefix}${name} ${FLATBUFFERS_INCLUDE_DIR}/${name})
    endforeach()
    kit_file(${prefix}flatbuffers/LICENSE.txt ${FLATBUFFERS_LICENCE})
endmacro()

block()
    kit_folder("" ${CMAKE_CURRENT_LIST_DIR}/runtime)
    kit_runtime_sources(kerbside/)
    compile_kit(runtime kerbside_runtime)
endblock()

block()
    kit_folder(addons/kerbside/ ${CMAKE_CURRENT_LIST_DIR}/godot/addons/kerbside)
    kit_file(addons/kerbside/bin/$<TARGET_FILE_NAME:kerbside_godot> $<TARGET_FILE:kerbside_godot>)
    kit_file(addons/kerbside/bin/LICENSE-FlatBuffers.txt ${FLATBUFFERS_LICENCE})
    if(windows_addon AND NOT KERBSIDE_GODOT_LIBRARIES MATCHES "\\.dll")
        list(APPEND KERBSIDE_GODOT_LIBRARIES ${windows_addon})
    endif()
    foreach(library IN LISTS KERBSIDE_GODOT_LIBRARIES)
        cmake_path(GET library FILENAME name)
        kit_file(addons/kerbside/bin/${name} ${library})
    endforeach()
    compile_kit(godot-addon kerbside_godot)
endblock()

block()
    kit_folder(Plugins/Kerbside/ ${CMAKE_CURRENT_LIST_DIR}/unreal/Kerbside)
    kit_runtime_sources(Plugins/Kerbside/Source/ThirdParty/KerbsideRuntime/)
    # Unreal compiles every source file in a module's folder, and no two may share a name. So the runtime lies outside
    # that folder, and a two-line file with a name of its own stands for each of its source files.
    list(FILTER runtime_files INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS runtime_files)
        string(REPLACE "/" "-" name ${source})
        file(CONFIGURE OUTPUT ${kits_dir}/unreal/${name} @ONLY
            CONTENT "#include \"KerbsideRuntimeOptions.h\"\n#include \"@source@\"\n")
        kit_file(Plugins/Kerbside/Source/Kerbside/Private/Runtime/${name} ${kits_dir}/unreal/${name})
    endforeach()
    compile_kit(unreal-plugin kerbside_runtime)
endblock()

target_link_libraries(kerbside PRIVATE kerbside_kits)
target_link_libraries(kerbside-cli PRIVATE kerbside_kits)
