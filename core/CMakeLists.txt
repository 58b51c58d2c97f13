find_package(Boost 1.74 REQUIRED)
find_package(TBB REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(GEOGRAPHICLIB_INCLUDE_DIR GeographicLib/LocalCartesian.hpp REQUIRED)
find_library(GEOGRAPHICLIB_LIBRARY NAMES GeographicLib Geographic REQUIRED)

add_library(kerbside_core STATIC
    anchors/lane_anchors.cpp
    anchors/place_anchors.cpp
    anchors/road_anchors.cpp
    bake.cpp
    base/parallel.cpp
    base/text.cpp
    base/units.cpp
    booking/booking.cpp
    booking/destinations.cpp
    edits/bake_changes.cpp
    edits/edit_checks.cpp
    edits/edit_list.cpp
    edits/edited_level.cpp
    edits/fixes.cpp
    edits/generated_places.cpp
    edits/ignoring.cpp
    edits/reattach.cpp
    edits/road_editing.cpp
    edits/split_road.cpp
    edits/stop_editing.cpp
    export/data_table.cpp
    export/export.cpp
    export/game_data.cpp
    export/game_json.cpp
    export/generated_code.cpp
    export/geojson.cpp
    export/graph_json.cpp
    export/json.cpp
    export/json_parts.cpp
    export/name_stems.cpp
    export/next_hops.cpp
    export/quoting.cpp
    export/spreadsheets.cpp
    export/trace_csv.cpp
    export/unreal_tables.cpp
    fares/fare_counts.cpp
    fares/guard.cpp
    fares/journeys.cpp
    fares/quote.cpp
    fares/solver.cpp
    fares/spread.cpp
    fares/tariff.cpp
    fares/tariff_search.cpp
    fleet/advisers.cpp
    fleet/body.cpp
    fleet/bus_service.cpp
    fleet/cab.cpp
    fleet/careful_drivers.cpp
    fleet/course.cpp
    fleet/cruising.cpp
    fleet/decisions.cpp
    fleet/demand.cpp
    fleet/dispatch.cpp
    fleet/drivers.cpp
    fleet/hold_ups.cpp
    fleet/lapping.cpp
    fleet/obstacle_probe.cpp
    fleet/pull_in.cpp
    fleet/simulation.cpp
    fleet/starts.cpp
    fleet/steering.cpp
    fleet/swerve.cpp
    fleet/traffic/conflict_map.cpp
    fleet/traffic/conflicts.cpp
    fleet/traffic/detours.cpp
    fleet/traffic/following.cpp
    fleet/traffic/footprints.cpp
    fleet/traffic/occupancy.cpp
    fleet/traffic/passage.cpp
    fleet/traffic/passing.cpp
    fleet/traffic/priority.cpp
    fleet/traffic/right_of_way.cpp
    fleet/traffic/traffic.cpp
    fleet/traffic/ways_out.cpp
    follower/follower.cpp
    follower/game_drivers.cpp
    follower/itinerary.cpp
    follower/junction_locks.cpp
    follower/reflexes.cpp
    follower/traces.cpp
    geometry/box_index.cpp
    geometry/connect.cpp
    geometry/curve.cpp
    geometry/frame.cpp
    graph/build_graph.cpp
    graph/graph.cpp
    graph/lane.cpp
    graph/layout/centreline.cpp
    graph/layout/corners.cpp
    graph/layout/cut_roads.cpp
    graph/layout/joint_edits.cpp
    graph/layout/lanes.cpp
    graph/layout/layout.cpp
    graph/layout/meetings.cpp
    graph/layout/segment_index.cpp
    graph/network/candidates.cpp
    graph/network/components.cpp
    graph/network/join_turns.cpp
    graph/network/last_resorts.cpp
    graph/network/moves.cpp
    graph/problems/cut_off_roads.cpp
    graph/problems/near_misses.cpp
    graph/problems/road_shapes.cpp
    graph/turns/bans.cpp
    graph/turns/junction_plan.cpp
    graph/turns/passages.cpp
    graph/turns/setbacks.cpp
    graph/turns/turn_round.cpp
    graph/turns/turn_shape.cpp
    ground/ground.cpp
    ground/hazards.cpp
    level/level.cpp
    level/move_origin.cpp
    level/names.cpp
    level/road_class.cpp
    project/driver_settings.cpp
    project/edits.cpp
    project/fleet_settings.cpp
    project/project.cpp
    project/review_settings.cpp
    project/setting_kinds.cpp
    project/setting_list.cpp
    report/charts_svg.cpp
    report/html_report.cpp
    report/map_svg.cpp
    report/markup_text.cpp
    report/report_csv.cpp
    report/run_figures.cpp
    report/run_report.cpp
    report/run_series.cpp
    report/time_plot.cpp
    report/time_series.cpp
    review/driving_watch.cpp
    review/faults.cpp
    review/herd_watch.cpp
    review/incident_list.cpp
    review/inquiry.cpp
    review/lane_error.cpp
    review/lane_finder.cpp
    review/lane_gauge.cpp
    review/lane_walk.cpp
    review/narrows.cpp
    review/orbit_watch.cpp
    review/overlap_watch.cpp
    review/review.cpp
    review/right_of_way.cpp
    review/skip_watch.cpp
    review/standing_watch.cpp
    review/track.cpp
    review/track_filler.cpp
    review/track_match.cpp
    roads/road_line.cpp
    roads/road_space.cpp
    roads/road_tracker.cpp
    routing/beacons.cpp
    routing/blockage.cpp
    routing/route_table.cpp
    routing/router.cpp
    routing/routing.cpp
    routing/search.cpp
    routing/summary.cpp
    satnav/satnav.cpp
    stops/kerb_queries.cpp
    stops/kerb_search.cpp
    stops/no_stopping.cpp
    stops/pinned_stops.cpp
    stops/stops.cpp
    stops/street_names.cpp
    stops/verdict_text.cpp
    stress/judge.cpp
    stress/stress.cpp
)
kerbside_hands_over(base/parallel.cpp)
kerbside_precompile(kerbside_core <fmt/core.h>)
target_include_directories(kerbside_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(kerbside_core SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${GEOGRAPHICLIB_INCLUDE_DIR})
target_compile_definitions(kerbside_core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_link_libraries(kerbside_core
    PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt TBB::tbb
            ${UTF8PROC_LIBRARY} ${GEOGRAPHICLIB_LIBRARY})
include(package.cmake)

# The source files that an export gives to a game are compiled in as text.
function(read_template variable name)
    file(READ export/templates/${name} text)
    set(${variable} "${text}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS export/templates/${name})
endfunction()
read_template(cpp_town kerbside_town.h.in)
read_template(gdscript_town kerbside_town.gd.in)
read_template(cpp_follower kerbside_follower.h.in)
read_template(gdscript_follower kerbside_follower.gd.in)
read_template(unreal_script kerbside_import.py)
configure_file(export/templates.cpp.in templates.cpp @ONLY)
target_sources(kerbside_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/templates.cpp)
