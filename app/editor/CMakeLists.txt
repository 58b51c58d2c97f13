find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick QuickControls2)
# Shaders are compiled by a tool, so a cross-build needs no ShaderTools library for its target.
if(CMAKE_CROSSCOMPILING)
    find_package(Qt6ShaderToolsTools REQUIRED)
else()
    find_package(Qt6 REQUIRED COMPONENTS ShaderTools)
endif()

# Headers are listed too, so that moc finds a class that has no source file.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp ${CMAKE_CURRENT_SOURCE_DIR}/drawing/triangulate.cpp)
add_library(kerbside_editor STATIC ${sources})
kerbside_hands_over(base/background_job.cpp)
kerbside_precompile(kerbside_editor <QDir> <QImage> <QQmlEngine> <QQuickItem> <QQuickWindow> <QSGNode> <QTimer>)
# Told of the compiler's C++20 features, Qt 6.4's moc fails to parse the standard library's concepts.
set_target_properties(kerbside_editor PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
# The generated type registration includes headers by their bare names.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(kerbside_editor PRIVATE ${folders})
target_link_libraries(kerbside_editor
    PUBLIC kerbside_core kerbside_storage Qt6::Quick
    PRIVATE kerbside_importers kerbside_triangulate Eigen3::Eigen Qt6::QuickControls2
)

# The triangulator that Qt Quick Shapes uses is in Qt's private headers, which only this library sees.
if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
add_library(kerbside_triangulate STATIC drawing/triangulate.cpp)
target_link_libraries(kerbside_triangulate PRIVATE kerbside_core Qt6::GuiPrivate)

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
qt_add_shaders(kerbside_editor shaders PREFIX / FILES drawing/shaders/ink.vert drawing/shaders/ink.frag
    perspective/shaders/solid.vert perspective/shaders/solid.frag)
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
