add_executable(bench_seek seek.cpp)
set_target_properties(bench_seek PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
target_link_libraries(bench_seek PRIVATE kerbside_storage)
