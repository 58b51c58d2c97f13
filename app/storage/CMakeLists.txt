find_package(SQLite3 REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(kerbside_storage STATIC ${sources})
kerbside_precompile(kerbside_storage <fmt/core.h> <QDir>)
target_include_directories(kerbside_storage SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(kerbside_storage
    PUBLIC kerbside_core Qt6::Core
    PRIVATE kerbside_importers fmt::fmt nlohmann_json::nlohmann_json SQLite::SQLite3 ${ZSTD_LIBRARY})
