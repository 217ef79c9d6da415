configure_file(program.manifest.in program.manifest @ONLY)

# Gives a program its icon, version resource and manifest.
function(add_resources program description)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()

add_resources(fairteams "Fair Teams")
add_resources(fairteams-cli "Fair Teams command line")

install(TARGETS fairteams fairteams-cli RUNTIME DESTINATION .)
