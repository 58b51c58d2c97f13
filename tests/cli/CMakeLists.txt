kerbside_python_test(commands)
set_tests_properties(cli/commands PROPERTIES ENVIRONMENT KERBSIDE_CLI=$<TARGET_FILE:kerbside-cli>)
kerbside_python_test(runs)
set_tests_properties(cli/runs PROPERTIES ENVIRONMENT KERBSIDE_CLI=$<TARGET_FILE:kerbside-cli>)
