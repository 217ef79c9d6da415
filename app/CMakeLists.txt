add_executable(fairteams-cli)
fairteams_add_folders(fairteams-cli cli)
target_compile_definitions(fairteams-cli PRIVATE FAIRTEAMS_VERSION="${PROJECT_VERSION}")
target_link_libraries(fairteams-cli PRIVATE fairteams_core)
