# The targets are always compiled, so that they cannot rot, and linked only where libFuzzer is asked for.
foreach(name target level log project run)
    add_library(fuzz_${name}_code OBJECT fuzz_${name}.cpp)
    target_link_libraries(fuzz_${name}_code PUBLIC kerbside_importers kerbside_storage)
endforeach()

if(KERBSIDE_SANITIZE MATCHES "fuzzer")
    foreach(name level log project run)
        add_executable(fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE fuzz_${name}_code fuzz_target_code)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
