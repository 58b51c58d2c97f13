add_library(kerbside_test_game STATIC game.cpp)
target_link_libraries(kerbside_test_game PUBLIC kerbside_test_support)
target_include_directories(kerbside_test_game SYSTEM PUBLIC ${CMAKE_BINARY_DIR}/generated ${FLATBUFFERS_INCLUDE_DIR})
# It measures every vehicle against every obstacle at every step.
target_compile_options(kerbside_test_game PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

kerbside_test_headers()

foreach(name closures obstacles rides streets town_file vehicles)
    kerbside_test(${name} LIBRARIES kerbside_test_game)
endforeach()
kerbside_test(jams LIBRARIES kerbside_test_game kerbside_importers)
kerbside_test(saving LIBRARIES kerbside_test_game kerbside_test_allocations)
