find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)
find_path(GEOGRAPHICLIB_INCLUDE_DIR GeographicLib/LocalCartesian.hpp REQUIRED)
find_library(GEOGRAPHICLIB_LIBRARY NAMES GeographicLib Geographic REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(kerbside_importers STATIC ${sources})
kerbside_precompile(kerbside_importers <fmt/core.h>)
target_include_directories(kerbside_importers SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR} ${GEOGRAPHICLIB_INCLUDE_DIR}
                           ${LZ4_INCLUDE_DIR})
target_link_libraries(kerbside_importers
    PUBLIC kerbside_core
    PRIVATE Qt6::Core BZip2::BZip2 Eigen3::Eigen EXPAT::EXPAT ICU::i18n ICU::uc Threads::Threads ZLIB::ZLIB
            fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ${GEOGRAPHICLIB_LIBRARY} ${LZ4_LIBRARY}
            $<$<PLATFORM_ID:Windows>:ws2_32>)

# libosmium scales and sums a file's numbers unchecked, which overflows in a damaged file. This makes the overflow
# defined, and the reader then checks the positions that come out.
if(NOT MSVC)
    set_source_files_properties(osm/pbf_file.cpp osm/xml_file.cpp PROPERTIES COMPILE_OPTIONS -fwrapv SKIP_PRECOMPILE_HEADERS ON)
endif()
