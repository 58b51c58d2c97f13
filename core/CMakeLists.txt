find_package(Boost 1.74 REQUIRED)
find_package(TBB REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(GEOGRAPHICLIB_INCLUDE_DIR GeographicLib/LocalCartesian.hpp REQUIRED)
find_library(GEOGRAPHICLIB_LIBRARY NAMES GeographicLib Geographic REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^runtime/")
add_library(kerbside_core STATIC ${sources})
kerbside_hands_over(base/parallel.cpp)
kerbside_precompile(kerbside_core <fmt/core.h>)
target_include_directories(kerbside_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(kerbside_core SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${GEOGRAPHICLIB_INCLUDE_DIR}
    ${CMAKE_BINARY_DIR}/generated ${FLATBUFFERS_INCLUDE_DIR})
target_compile_definitions(kerbside_core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_link_libraries(kerbside_core
    PUBLIC kerbside_runtime
    PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt TBB::tbb
            ${UTF8PROC_LIBRARY} ${GEOGRAPHICLIB_LIBRARY})
include(package.cmake)

# The source files that an export gives to a game are compiled in as lists of characters, since Visual Studio limits a
# string literal to 16 KB.
function(read_template variable name)
    file(READ export/templates/${name} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" characters "${bytes}")
    set(${variable} "${characters}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS export/templates/${name})
endfunction()
read_template(cpp_town kerbside_town.h.in)
read_template(gdscript_town kerbside_town.gd.in)
read_template(cpp_follower kerbside_follower.h.in)
read_template(gdscript_follower kerbside_follower.gd.in)
read_template(unreal_script kerbside_import.py)
configure_file(export/templates.cpp.in templates.cpp @ONLY)
target_sources(kerbside_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/templates.cpp)
