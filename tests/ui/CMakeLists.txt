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

kerbside_test(parts LIBRARIES kerbside_editor)
kerbside_test(map LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(document LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(fares LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(fleet LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(project LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(stop_tools LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(road_tools LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(lists LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(layers LIBRARIES kerbside_test_designer LAUNCHER ${display})
kerbside_test(program LIBRARIES Qt6::Gui LAUNCHER ${display})
target_compile_definitions(test_ui_program PRIVATE KERBSIDE_PROGRAM="$<TARGET_FILE:kerbside>")
add_dependencies(test_ui_program kerbside)

# Two copies of xvfb-run that start together can pick the same display.
set_tests_properties(ui/map ui/project ui/document ui/fares ui/fleet ui/program PROPERTIES RESOURCE_LOCK display)
set_tests_properties(ui/stop_tools ui/road_tools PROPERTIES RESOURCE_LOCK display)
set_tests_properties(ui/lists ui/layers PROPERTIES RESOURCE_LOCK display)
