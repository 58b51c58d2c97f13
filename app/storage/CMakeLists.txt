add_library(kerbside_storage STATIC export_folder.cpp safe_file.cpp)
target_link_libraries(kerbside_storage PUBLIC kerbside_core Qt6::Core PRIVATE kerbside_importers)
