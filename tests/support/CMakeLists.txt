add_library(kerbside_test_support STATIC graph_rules.cpp paths.cpp random_edits.cpp town.cpp)
target_link_libraries(kerbside_test_support PUBLIC kerbside_core Qt6::Test)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS KERBSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Apart from the rest, so that other programs keep the usual `new`.
add_library(kerbside_test_allocations OBJECT allocations/allocations.cpp)
target_include_directories(kerbside_test_allocations PUBLIC ${PROJECT_SOURCE_DIR})
