add_library(kerbside_test_files STATIC files.cpp)
target_link_libraries(kerbside_test_files PUBLIC kerbside_importers kerbside_test_support)

kerbside_test_headers()
foreach(name decoding driving_side geojson godot godot_engine growing_log level_file log_values logs opendrive opendrive_network osm
             osm_doors osm_heights osm_roads osm_scenery scenery scenes streets table table_faults towns unreal)
    kerbside_test(${name} LIBRARIES kerbside_test_files fmt::fmt)
endforeach()

find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
kerbside_test(sources LIBRARIES kerbside_test_files BZip2::BZip2 ZLIB::ZLIB)
