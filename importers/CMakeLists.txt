find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_path(GEOGRAPHICLIB_INCLUDE_DIR GeographicLib/LocalCartesian.hpp REQUIRED)
find_library(GEOGRAPHICLIB_LIBRARY NAMES GeographicLib Geographic REQUIRED)

add_library(kerbside_importers STATIC
    common/account.cpp
    common/combine.cpp
    common/doors.cpp
    common/encoding.cpp
    common/ids.cpp
    common/json.cpp
    common/json_parsing.cpp
    common/projection.cpp
    common/source.cpp
    common/unpack.cpp
    common/words.cpp
    import.cpp
    level_file/level_file.cpp
    osm/heights.cpp
    osm/osm.cpp
    osm/osm_data.cpp
    osm/osm_file.cpp
    osm/place_tags.cpp
    osm/places.cpp
    osm/restrictions.cpp
    osm/road_tags.cpp
    osm/roads.cpp
    recognise.cpp
)
target_include_directories(kerbside_importers SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR} ${GEOGRAPHICLIB_INCLUDE_DIR})
target_link_libraries(kerbside_importers
    PUBLIC kerbside_core
    PRIVATE Qt6::Core BZip2::BZip2 EXPAT::EXPAT Threads::Threads ZLIB::ZLIB fmt::fmt nlohmann_json::nlohmann_json
            ${GEOGRAPHICLIB_LIBRARY})
