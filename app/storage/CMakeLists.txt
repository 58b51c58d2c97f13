find_package(SQLite3 REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_library(kerbside_storage STATIC
    export_folder.cpp
    project_file.cpp
    read_project.cpp
    recovery.cpp
    run/bytes.cpp
    run/chunk.cpp
    run/database.cpp
    run/read_run.cpp
    run/record_log.cpp
    run/recording.cpp
    run/replay.cpp
    run/town_blob.cpp
    run/write_run.cpp
    safe_file.cpp
    write_project.cpp
)
kerbside_precompile(kerbside_storage <fmt/core.h> <QDir>)
target_include_directories(kerbside_storage SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(kerbside_storage
    PUBLIC kerbside_core Qt6::Core
    PRIVATE kerbside_importers fmt::fmt nlohmann_json::nlohmann_json SQLite::SQLite3 ${ZSTD_LIBRARY})
