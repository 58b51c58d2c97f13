find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick QuickControls2 ShaderTools)

add_library(kerbside_editor STATIC
    canvas/cab_layer.cpp
    canvas/camera.cpp
    canvas/chart_line.cpp
    canvas/decks.cpp
    canvas/edit_artist.cpp
    canvas/edit_symbols.cpp
    canvas/highlight_layer.cpp
    canvas/ink_node.cpp
    canvas/label_layer.cpp
    canvas/label_placing.cpp
    canvas/map_layer.cpp
    canvas/map_names.cpp
    canvas/map_view.cpp
    canvas/mesh.cpp
    canvas/path.cpp
    canvas/place_artist.cpp
    canvas/problem_artist.cpp
    canvas/road_artist.cpp
    canvas/road_colouring.cpp
    canvas/road_cursor.cpp
    canvas/symbols.cpp
    canvas/tiled_layer.cpp
    document/background_job.cpp
    document/document.cpp
    document/fleet_run.cpp
    document/fuzzy_query.cpp
    document/level_watch.cpp
    document/live_fleet.cpp
    document/own_files.cpp
    document/project_files.cpp
    document/selection.cpp
    document/survivors.cpp
    document/town.cpp
    document/turn_choices.cpp
    document/weighed_kerbs.cpp
    document/wording.cpp
    editor.cpp
    editor_window.cpp
    fares/drawing.cpp
    fares/exporter.cpp
    fares/fare_charts.cpp
    fares/fare_desk.cpp
    fares/fare_overlay.cpp
    fares/journey_table.cpp
    fares/phone.cpp
    fares/tariff_draft.cpp
    fleet/fleet_desk.cpp
    fleet/fleet_plots.cpp
    fleet/run_history.cpp
    importing/import_preview.cpp
    importing/mapping_rules.cpp
    importing/trial_import.cpp
    models/chart.cpp
    models/chosen.cpp
    models/description.cpp
    models/edit_actions.cpp
    models/edit_fields.cpp
    models/edit_form.cpp
    models/fleet_rows.cpp
    models/inspector.h
    models/plot.cpp
    models/row_list.cpp
    models/run_models.h
    models/setting_rows.cpp
    models/town_models.cpp
    models/town_rows.cpp
    models/verdict_tags.cpp
    panels/address_table.cpp
    panels/layers.cpp
    panels/map_panels.cpp
    panels/probed_route.cpp
    panels/problem_list.cpp
    panels/route_probe.cpp
    panels/underlay_image.cpp
    review/moments.cpp
    review/playhead.cpp
    review/review_desk.cpp
    review/review_job.h
    review/review_layer.cpp
    review/review_lists.cpp
    review/review_rows.cpp
    review/run_saver.cpp
    review/run_slot.cpp
    review/shown_run.cpp
    review/time_tracks.cpp
    review/vehicle_series.cpp
    stress/stress_bench.cpp
    stress/stress_replayer.cpp
    tools/door_tool.cpp
    tools/joint_tool.cpp
    tools/link_tool.cpp
    tools/no_stopping_tool.cpp
    tools/picking.cpp
    tools/pointing_tools.cpp
    tools/select_tool.cpp
    tools/stand_tool.cpp
    tools/stop_tool.cpp
    tools/tool.cpp
    tools/tool_box.cpp
    tools/turn_tool.cpp
)
kerbside_hands_over(document/background_job.cpp)
kerbside_precompile(kerbside_editor <QDir> <QImage> <QQmlEngine> <QQuickItem> <QQuickWindow> <QSGNode> <QTimer>)
# Told of the compiler's C++20 features, Qt 6.4's moc fails to parse the standard library's concepts.
set_target_properties(kerbside_editor PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
# The generated type registration includes headers by their bare names.
target_include_directories(kerbside_editor PRIVATE . canvas document fares fleet importing models panels review stress tools)
target_link_libraries(kerbside_editor PUBLIC kerbside_core kerbside_storage Qt6::Quick PRIVATE kerbside_importers Qt6::QuickControls2)

set(qml_dir ${PROJECT_SOURCE_DIR}/qml)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${qml_dir}/*.qml)
file(GLOB icon_files CONFIGURE_DEPENDS ${qml_dir}/icons/*.svg)
# QML files sit side by side in the module, so that each sees the others, the theme and the C++ types.
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
foreach(file IN LISTS icon_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS icons/${name})
endforeach()
set_source_files_properties(${qml_dir}/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# Compiling the QML ahead of time would take minutes to save a fraction of a second at start.
qt_add_qml_module(kerbside_editor
    URI Kerbside
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/qml/Kerbside
    DEPENDENCIES QtQuick
    QML_FILES ${qml_files}
    RESOURCES ${icon_files}
    NO_CACHEGEN
    NO_LINT
)
qt_add_shaders(kerbside_editor shaders PREFIX / FILES canvas/shaders/ink.vert canvas/shaders/ink.frag)
qt_add_resources(kerbside_editor samples
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/packaging
    FILES ${PROJECT_SOURCE_DIR}/packaging/samples/town.level.json
)

add_custom_target(all_qmllint
    COMMAND Qt6::qmllint -I ${CMAKE_BINARY_DIR}/qml ${qml_files}
    COMMENT "Linting QML"
    VERBATIM
)
add_dependencies(all_qmllint kerbside_editor)

# Mesa's driver is unloaded before leaks are counted, which would make all that it still holds look lost.
if(KERBSIDE_SANITIZE MATCHES "address")
    file(CONFIGURE OUTPUT keep_loaded.cpp CONTENT "extern \"C\" int dlclose(void*) noexcept { return 0; }\n")
    add_library(kerbside_keep_loaded OBJECT ${CMAKE_CURRENT_BINARY_DIR}/keep_loaded.cpp)
    target_link_libraries(kerbside_editor INTERFACE $<TARGET_OBJECTS:kerbside_keep_loaded>)
endif()

add_executable(kerbside WIN32 main.cpp)
target_compile_definitions(kerbside PRIVATE KERBSIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(kerbside PRIVATE kerbside_editor kerbside_editorplugin)
