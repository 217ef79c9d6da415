set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(publisher "The Fair Teams developers")

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(linux)
endif()
