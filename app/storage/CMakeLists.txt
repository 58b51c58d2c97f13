add_library(kerbside_storage STATIC safe_file.cpp)
target_link_libraries(kerbside_storage PUBLIC kerbside_core Qt6::Core)
