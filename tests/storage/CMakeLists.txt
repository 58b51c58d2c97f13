kerbside_test(project LIBRARIES kerbside_storage)
kerbside_test(recovery LIBRARIES kerbside_storage)
kerbside_test(run LIBRARIES kerbside_storage)
