cmake_minimum_required(VERSION 3.25)
project(FairTeams VERSION 2.0.0 DESCRIPTION "Turns a list of names into fair teams" LANGUAGES CXX)

option(FAIRTEAMS_TESTS "Build the tests and benchmarks" OFF)
option(FAIRTEAMS_PRECOMPILE "Precompile the headers of Qt and the standard library" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")

# Fused multiply-add would round differently between processors and break seeded draws.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport)

# Adds the sources of each folder. A folder is compiled as one unit, so Qt's headers are read once for it.
function(fairteams_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Precompiles the standard library, QtCore and any further headers of Qt, where that is asked for.
function(fairteams_precompile target)
    if(FAIRTEAMS_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE <QtCore> <algorithm> <map> <numeric> <set> <span> <unordered_map> ${ARGN})
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(FAIRTEAMS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
