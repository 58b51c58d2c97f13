find_package(Boost 1.74 REQUIRED)
find_package(TBB REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(kerbside_core STATIC
    base/parallel.cpp
    base/text.cpp
    base/units.cpp
    fares/tariff.cpp
    geometry/box_index.cpp
    geometry/frame.cpp
    level/level.cpp
    level/names.cpp
    level/road_class.cpp
    project/project.cpp
    project/setting_kinds.cpp
    project/setting_list.cpp
)
target_include_directories(kerbside_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(kerbside_core SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(kerbside_core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_link_libraries(kerbside_core
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json TBB::tbb ${UTF8PROC_LIBRARY})
