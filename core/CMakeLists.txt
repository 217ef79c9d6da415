# Debian's libzip ships a CMake package that fails to load, and libxlsxwriter ships none.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

add_library(fairteams_core STATIC)
fairteams_add_folders(fairteams_core model edit io random read read/list read/rules read/table read/workbook
    agenda display write store)
fairteams_add_folders(fairteams_core edit/table paper)
fairteams_add_folders(fairteams_core objective objective/cells objective/goals objective/terms)
fairteams_add_folders(fairteams_core solve solve/goals solve/limits solve/rules solve/search solve/sample)
fairteams_add_folders(fairteams_core plan plan/designs plan/meetings plan/repair games)
target_include_directories(fairteams_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(fairteams_core SYSTEM PRIVATE ${ZIP_INCLUDE_DIR} ${XLSXWRITER_INCLUDE_DIR})
target_link_libraries(fairteams_core PUBLIC Qt6::Core PRIVATE ${ZIP_LIBRARY} ${XLSXWRITER_LIBRARY})
fairteams_precompile(fairteams_core)
