find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Quick)

# The map is blank under Qt's offscreen platform, so on Linux these tests get a display of their own.
if(LINUX)
    find_program(XVFB_RUN xvfb-run REQUIRED)
    set(display ${CMAKE_COMMAND} -E env --unset=WAYLAND_DISPLAY --unset=QT_SCALE_FACTOR QT_QPA_PLATFORM=xcb
        ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x1000x24 -noreset")
endif()

# As in app/editor, for moc's sake.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

add_library(kerbside_test_designer STATIC designer.cpp)
target_link_libraries(kerbside_test_designer PUBLIC kerbside_editor kerbside_editorplugin kerbside_test_support)

kerbside_test_headers(HEADERS <QQmlEngine> <QQuickItem> <QQuickWindow> LIBRARIES Qt6::Quick)

# Two copies of xvfb-run that start together can pick the same display, so these take turns.
function(kerbside_window_test name)
    kerbside_test(${name} LIBRARIES ${ARGN} LAUNCHER ${display})
    set_tests_properties(ui/${name} PROPERTIES RESOURCE_LOCK display)
endfunction()

kerbside_test(parts LIBRARIES kerbside_editor)
kerbside_test(threads LIBRARIES kerbside_editor)
kerbside_test(tiles LIBRARIES kerbside_editor)
kerbside_window_test(district kerbside_test_designer kerbside_kits)
kerbside_window_test(document kerbside_test_designer)
kerbside_window_test(fares kerbside_test_designer kerbside_kits)
kerbside_window_test(firm kerbside_test_designer)
kerbside_window_test(fleet kerbside_test_designer)
kerbside_window_test(game_log kerbside_test_designer)
kerbside_window_test(import kerbside_test_designer)
kerbside_window_test(layers kerbside_test_designer)
kerbside_window_test(lists kerbside_test_designer)
kerbside_window_test(map kerbside_test_designer)
kerbside_window_test(perspective kerbside_test_designer)
kerbside_window_test(project kerbside_test_designer)
kerbside_window_test(review kerbside_test_designer)
kerbside_window_test(road_tools kerbside_test_designer)
kerbside_window_test(stop_tools kerbside_test_designer)
kerbside_window_test(streets kerbside_test_designer)
kerbside_window_test(stress kerbside_test_designer)
kerbside_window_test(triage kerbside_test_designer)
kerbside_window_test(tutorial kerbside_test_designer kerbside_kits)
if(GODOT4_PROGRAM)
    set_tests_properties(ui/game_log PROPERTIES ENVIRONMENT GODOT4=${GODOT4_PROGRAM} FIXTURES_REQUIRED godot4)
endif()
kerbside_window_test(program Qt6::Quick)
target_compile_definitions(test_ui_program PRIVATE KERBSIDE_PROGRAM="$<TARGET_FILE:kerbside>")
add_dependencies(test_ui_program kerbside)
