add_library(kerbside_test_files STATIC files.cpp)
target_link_libraries(kerbside_test_files PUBLIC kerbside_importers kerbside_test_support)

kerbside_test_headers()
foreach(name geojson godot level_file logs opendrive osm table towns unreal)
    kerbside_test(${name} LIBRARIES kerbside_test_files fmt::fmt)
endforeach()
foreach(name driving_side osm_doors osm_heights osm_roads)
    kerbside_test(${name} LIBRARIES kerbside_test_files fmt::fmt)
endforeach()

find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
kerbside_test(sources LIBRARIES kerbside_test_files BZip2::BZip2 ZLIB::ZLIB)

# The fuzz target is always compiled, so that it cannot rot, and linked only where libFuzzer is asked for.
add_library(kerbside_fuzz_target OBJECT fuzz/fuzz_import.cpp)
target_link_libraries(kerbside_fuzz_target PUBLIC kerbside_importers)
option(KERBSIDE_FUZZ "Link the importers' libFuzzer target, which needs Clang" OFF)
if(KERBSIDE_FUZZ)
    add_executable(fuzz_import)
    target_link_libraries(fuzz_import PRIVATE kerbside_fuzz_target)
    target_link_options(fuzz_import PRIVATE -fsanitize=fuzzer)
endif()
