add_library(kerbside_storage STATIC
    export_folder.cpp
    project_file.cpp
    read_project.cpp
    recovery.cpp
    safe_file.cpp
    write_project.cpp
)
kerbside_precompile(kerbside_storage <fmt/core.h> <QDir>)
target_link_libraries(kerbside_storage
    PUBLIC kerbside_core Qt6::Core
    PRIVATE kerbside_importers fmt::fmt nlohmann_json::nlohmann_json)
