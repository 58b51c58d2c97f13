# Installs the core as the CMake package Kerbside, whose target is Kerbside::core.
include(CMakePackageConfigHelpers)

# Outside programs depend on these, so what they declare is only ever added to. The other headers are free to change.
set(public_headers
    bake.h
    base/input_error.h
    base/patched_table.h
    base/progress.h
    booking/booking.h
    fares/journeys.h
    fares/solver.h
    fares/spread.h
    fleet/make_drivers.h
    fleet/simulation.h
    geometry/box_index.h
    geometry/frame.h
    graph/graph.h
    level/level.h
    level/problem.h
    level/road_class.h
    project/edits.h
    project/fare_edits.h
    project/fare_settings.h
    project/import_settings.h
    project/project.h
    project/run_settings.h
    project/settings.h
    project/street_edits.h
    review/evidence.h
    review/incident.h
    review/lane_error.h
    review/lane_gauge.h
    review/review.h
    roads/centre_point.h
    roads/road_line.h
    roads/road_space.h
    roads/road_tracker.h
    routing/blockage.h
    routing/routing.h
    runtime/base/box.h
    runtime/base/control.h
    runtime/base/driving_settings.h
    runtime/base/fare.h
    runtime/base/fare_rules.h
    runtime/base/frame.h
    runtime/base/id.h
    runtime/base/money.h
    runtime/base/money_format.h
    runtime/base/price.h
    runtime/base/run.h
    runtime/base/side.h
    runtime/base/town_clock.h
    runtime/base/travel.h
    runtime/base/vec.h
    runtime/driving/drivers.h
    runtime/kerbside.h
    runtime/network/lane.h
    runtime/network/network.h
    runtime/network/signal_set.h
    runtime/network/stop.h
    runtime/routing/route_costs.h
    runtime/routing/router.h
    runtime/routing/search.h
    stops/stops.h
    tariff/rule_text.h
    tariff/tariff.h
    trips/destinations.h
    trips/quote.h
)
target_sources(kerbside_core INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${public_headers})
target_compile_features(kerbside_core INTERFACE cxx_std_20)
set_target_properties(kerbside_core PROPERTIES EXPORT_NAME core)
set_target_properties(kerbside_runtime PROPERTIES EXPORT_NAME runtime)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Kerbside)
install(TARGETS kerbside_core kerbside_runtime EXPORT KerbsideTargets
    ARCHIVE COMPONENT dev
    FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/kerbside COMPONENT dev)
# A header that has moved leaves one at its old path, which forwards to it.
install(DIRECTORY compat/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/kerbside/core COMPONENT dev)
install(EXPORT KerbsideTargets NAMESPACE Kerbside:: DESTINATION ${package_dir} COMPONENT dev)

file(CONFIGURE OUTPUT KerbsideConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(TBB)
include("${CMAKE_CURRENT_LIST_DIR}/KerbsideTargets.cmake")
]])
write_basic_package_version_file(KerbsideConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/KerbsideConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/KerbsideConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT dev)
