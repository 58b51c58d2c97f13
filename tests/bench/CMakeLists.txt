# Built with the tests so that they cannot rot, but never run by CTest: docs/reference/performance.md says how to.
find_package(Boost 1.74 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Quick)

function(kerbside_bench name)
    add_executable(bench_${name} ${name}.cpp)
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
    # A peer that is compiled here must be optimised as Kerbside is.
    target_compile_options(bench_${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
endfunction()

kerbside_bench(fleet kerbside_runtime kerbside_test_allocations)
kerbside_bench(routing kerbside_importers Boost::headers)
target_compile_definitions(bench_routing PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
kerbside_bench(seek kerbside_storage)
kerbside_bench(window kerbside_editor kerbside_editorplugin Qt6::Test)
