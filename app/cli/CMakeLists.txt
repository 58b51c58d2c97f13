add_executable(kerbside-cli
    commands/bake.cpp
    commands/calibrate.cpp
    commands/export.cpp
    commands/fares.cpp
    commands/review.cpp
    commands/route.cpp
    commands/settings.cpp
    commands/simulate.cpp
    commands/size.cpp
    commands/stops.cpp
    commands/stress.cpp
    console.cpp
    findings.cpp
    invocation.cpp
    main.cpp
    run_input.cpp
    terminal.cpp
    thresholds.cpp
)
kerbside_precompile(kerbside-cli <fmt/core.h> <QStringList>)
target_compile_definitions(kerbside-cli PRIVATE KERBSIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(kerbside-cli PRIVATE kerbside_importers kerbside_storage fmt::fmt Qt6::Core)
