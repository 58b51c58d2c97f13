add_library(kerbside_test_support STATIC graph_rules.cpp paths.cpp random_edits.cpp town.cpp)
target_link_libraries(kerbside_test_support PUBLIC kerbside_core Qt6::Test)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS KERBSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
