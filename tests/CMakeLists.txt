find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# One program for a folder of Qt Test classes. Each file NameTest.cpp holds the class NameTest and is one CTest test.
function(fairteams_add_suite folder application)
    set(target ${folder}-tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} support/SuiteMain.cpp ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 8)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    target_compile_definitions(${target} PRIVATE
        SUITE_APPLICATION=${application} FAIRTEAMS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}.${name} COMMAND ${target} ${name})
        set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

fairteams_add_suite(core QCoreApplication fairteams_core)
add_dependencies(core-tests fairteams-cli)
fairteams_add_suite(ui QApplication fairteams_ui)

# Each file Name.cpp in benchmarks/ is the program bench-name.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    string(TOLOWER bench-${name} target)
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${target} PRIVATE $<IF:$<STREQUAL:${name},Window>,fairteams_ui,fairteams_core>)
    target_compile_definitions(${target} PRIVATE FAIRTEAMS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    list(APPEND benchmark_targets ${target})
endforeach()
add_custom_target(benchmarks DEPENDS ${benchmark_targets})
