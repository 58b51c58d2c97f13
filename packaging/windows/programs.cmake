# Gives the two programs their Windows icon, version and manifest.
enable_language(RC)
foreach(program kerbside kerbside-cli)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_BINARY_DIR}/${program}.rc)
    # Visual Studio's linker would add a second manifest.
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()
