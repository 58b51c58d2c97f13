# These read exports as a game would, with other parsers than Kerbside's own, a compiler and Godot.
find_program(GODOT_PROGRAM godot3-server)
set(tools KERBSIDE_CLI=$<TARGET_FILE:kerbside-cli> CXX=${CMAKE_CXX_COMPILER} KERBSIDE_CMAKE=${CMAKE_COMMAND}
          KERBSIDE_NM=${CMAKE_NM})
if(GODOT_PROGRAM)
    list(APPEND tools GODOT=${GODOT_PROGRAM})
endif()
if(GODOT4_PROGRAM)
    list(APPEND tools GODOT4=${GODOT4_PROGRAM})
endif()

# The `waypoint` driver, as a program that the exported followers are compared with.
add_executable(test_export_tour tour.cpp)
set_target_properties(test_export_tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
target_link_libraries(test_export_tour PRIVATE kerbside_importers)
list(APPEND tools TOUR=$<TARGET_FILE:test_export_tour>)

foreach(name alike example fares files follower game_code godot_csv kits runtime_kit two_towns unreal)
    kerbside_python_test(${name})
    set_tests_properties(export/${name} PROPERTIES ENVIRONMENT "${tools}")
endforeach()
# A build with a sanitizer makes nothing for Windows.
if(NOT KERBSIDE_SANITIZE)
    kerbside_python_test(windows)
    set_tests_properties(export/windows PROPERTIES ENVIRONMENT "${tools};KERBSIDE_WINDOWS_EXAMPLE=${windows_example}")
endif()
set_tests_properties(export/alike export/follower export/game_code export/godot_csv export/two_towns
    PROPERTIES FIXTURES_REQUIRED godot4)

# The Unreal plug-in's own sources, built against a stand-in with the warnings that Unreal makes errors of.
set(module ${PROJECT_SOURCE_DIR}/packaging/unreal/Kerbside/Source/Kerbside)
foreach(header Engine/World GameFramework/Actor HAL/FileManager Kismet/GameplayStatics Math/RotationMatrix Misc/FileHelper
               Misc/Paths Modules/ModuleManager Templates/SubclassOf)
    file(CONFIGURE OUTPUT unreal_headers/${header}.h CONTENT "#include \"StandInEngine.h\"\n")
endforeach()
foreach(header KerbsideFleet KerbsideTypes)
    file(CONFIGURE OUTPUT unreal_headers/${header}.generated.h CONTENT "\n")
endforeach()
file(GLOB module_sources CONFIGURE_DEPENDS ${module}/Private/*.cpp)
add_library(kerbside_test_unreal_module STATIC ${module_sources})
target_include_directories(kerbside_test_unreal_module
    PUBLIC ${module}/Public unreal_stand_in ${CMAKE_CURRENT_BINARY_DIR}/unreal_headers PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(kerbside_test_unreal_module PRIVATE kerbside_runtime)
if(NOT MSVC)
    target_compile_options(kerbside_test_unreal_module PRIVATE -Wconversion -Wundef)
endif()
kerbside_test(unreal_plugin LIBRARIES kerbside_test_unreal_module)
