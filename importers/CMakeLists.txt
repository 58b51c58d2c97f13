find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_path(GEOGRAPHICLIB_INCLUDE_DIR GeographicLib/LocalCartesian.hpp REQUIRED)
find_library(GEOGRAPHICLIB_LIBRARY NAMES GeographicLib Geographic REQUIRED)

add_library(kerbside_importers STATIC
    common/account.cpp
    common/bracketed.cpp
    common/combine.cpp
    common/doors.cpp
    common/encoding.cpp
    common/ids.cpp
    common/json.cpp
    common/json_parsing.cpp
    common/projection.cpp
    common/scene.cpp
    common/source.cpp
    common/unpack.cpp
    common/vocabulary.cpp
    common/words.cpp
    geojson/features.cpp
    geojson/geojson.cpp
    godot/godot.cpp
    godot/road_points.cpp
    godot/scene_text.cpp
    godot/scene_tree.cpp
    import.cpp
    level_file/level_file.cpp
    logs/entry_store.cpp
    logs/game_log.cpp
    logs/keyed_line.cpp
    logs/log_blocks.cpp
    logs/log_columns.cpp
    logs/log_fit.cpp
    logs/log_rows.cpp
    logs/logged_rides.cpp
    logs/sumo_fcd.cpp
    logs/text_log.cpp
    opendrive/carriageway.cpp
    opendrive/network.cpp
    opendrive/opendrive.cpp
    opendrive/reference_line.cpp
    osm/heights.cpp
    osm/osm.cpp
    osm/osm_data.cpp
    osm/osm_file.cpp
    osm/place_tags.cpp
    osm/places.cpp
    osm/restrictions.cpp
    osm/road_tags.cpp
    osm/roads.cpp
    osm/xml_pieces.cpp
    recognise.cpp
    table/cells.cpp
    table/columns.cpp
    table/records.cpp
    table/sheet.cpp
    table/table.cpp
    table/widths.cpp
    unreal/placement.cpp
    unreal/splines.cpp
    unreal/t3d.cpp
    unreal/t3d_text.cpp
)
kerbside_precompile(kerbside_importers <fmt/core.h>)
target_include_directories(kerbside_importers SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR} ${GEOGRAPHICLIB_INCLUDE_DIR})
target_link_libraries(kerbside_importers
    PUBLIC kerbside_core
    PRIVATE Qt6::Core BZip2::BZip2 EXPAT::EXPAT Threads::Threads ZLIB::ZLIB fmt::fmt nlohmann_json::nlohmann_json
            pugixml::pugixml ${GEOGRAPHICLIB_LIBRARY})
