foreach(name baseline commands learning outputs review runs streets)
    kerbside_python_test(${name})
    set_tests_properties(cli/${name} PROPERTIES ENVIRONMENT KERBSIDE_CLI=$<TARGET_FILE:kerbside-cli>)
endforeach()
