add_library(fairteams_ui STATIC)
set_target_properties(fairteams_ui PROPERTIES AUTOMOC ON)
fairteams_add_folders(fairteams_ui common document roster import options teams classes print present window)
target_link_libraries(fairteams_ui PUBLIC fairteams_core Qt6::Widgets Qt6::PrintSupport)
