add_executable(fairteams WIN32)
fairteams_add_folders(fairteams window)
target_link_libraries(fairteams PRIVATE fairteams_ui)

add_executable(fairteams-cli)
fairteams_add_folders(fairteams-cli cli)
target_link_libraries(fairteams-cli PRIVATE fairteams_core)
fairteams_precompile(fairteams-cli)

add_compile_definitions(FAIRTEAMS_VERSION="${PROJECT_VERSION}")
