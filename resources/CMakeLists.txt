# What the window carries inside it: icons, the example, the user guide and the translations.

# Linguist's tools and Qt's own translations are those of the building machine, also in a build for Windows.
set(qt_hints /usr/lib/qt6 /usr/share/qt6 ${QT6_INSTALL_PREFIX})
find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${qt_hints} PATH_SUFFIXES bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(QT_TRANSLATIONS qtbase_de.qm HINTS ${qt_hints} PATH_SUFFIXES translations ${QT6_INSTALL_TRANSLATIONS} NO_CMAKE_FIND_ROOT_PATH)

# The plurals of English belong to the core, since the command line needs them too.
set(english ${CMAKE_CURRENT_BINARY_DIR}/fairteams_en.qm)
set(source ${CMAKE_CURRENT_SOURCE_DIR}/translations/fairteams_en.ts)
add_custom_command(OUTPUT ${english} DEPENDS ${source} COMMAND ${LRELEASE} -silent ${source} -qm ${english})
add_library(fairteams_english OBJECT)
set_target_properties(fairteams_english PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fairteams_english PRIVATE Qt6::Core)
qt_add_resources(fairteams_english english PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${english})
target_sources(fairteams_core INTERFACE $<TARGET_OBJECTS:fairteams_english>)

set(translations)
foreach(language de es)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/translations/fairteams_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/fairteams_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} COMMAND ${LRELEASE} -silent ${source} -qm ${compiled})
    list(APPEND translations ${compiled})
    if(QT_TRANSLATIONS)
        configure_file(${QT_TRANSLATIONS}/qtbase_${language}.qm . COPYONLY)
        list(APPEND translations ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
    endif()
endforeach()

file(GLOB own CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.png examples/*)
file(GLOB_RECURSE docs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)

add_library(fairteams_resources OBJECT)
set_target_properties(fairteams_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fairteams_resources PRIVATE Qt6::Core)
qt_add_resources(fairteams_resources own PREFIX / FILES ${own})
qt_add_resources(fairteams_resources docs PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${docs})
qt_add_resources(fairteams_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
