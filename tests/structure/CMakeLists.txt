kerbside_python_test(order)
kerbside_python_test(windows)
kerbside_python_test(definitions)
set_tests_properties(structure/definitions PROPERTIES ENVIRONMENT KERBSIDE_BUILD=${CMAKE_BINARY_DIR})
