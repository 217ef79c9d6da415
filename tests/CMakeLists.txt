find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# One program for a folder of Qt Test classes. Each file NameTest.cpp holds the class NameTest and is one CTest test.
function(fairteams_add_suite folder application)
    set(target ${folder}-tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} support/SuiteMain.cpp ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    target_compile_definitions(${target} PRIVATE
        SUITE_APPLICATION=${application} FAIRTEAMS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    if(folder STREQUAL e2e)
        set(command xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24 -noreset" $<TARGET_FILE:${target}>)
        set(platform xcb)
    else()
        set(command ${target})
        set(platform offscreen)
    endif()
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}.${name} COMMAND ${command} ${name})
        # Without an address libdbus starts a session bus, which outlives the test, and leaks memory on the way.
        # GCC 12's leak check can misread where a plug-in's thread-local data lies, and then crashes at the exit.
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 1800
            ENVIRONMENT "QT_QPA_PLATFORM=${platform};LC_ALL=C.UTF-8;DBUS_SESSION_BUS_ADDRESS=disabled:;ASAN_OPTIONS=intercept_tls_get_addr=0;QTEST_FUNCTION_TIMEOUT=1500000")
        if(folder STREQUAL e2e)
            # Two at once could pick the same display number.
            set_tests_properties(${folder}.${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

fairteams_add_suite(core QCoreApplication fairteams_core)
add_dependencies(core-tests fairteams-cli)
fairteams_add_suite(ui QApplication fairteams_ui)
if(LINUX)
    fairteams_add_suite(e2e QApplication fairteams_ui)
    add_dependencies(e2e-tests fairteams)
endif()

add_executable(screenshots EXCLUDE_FROM_ALL)
fairteams_add_folders(screenshots screenshots)
target_link_libraries(screenshots PRIVATE fairteams_ui Qt6::Test)
target_compile_definitions(screenshots PRIVATE FAIRTEAMS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# Each file Name.cpp in benchmarks/ is the program bench-name.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    string(TOLOWER bench-${name} target)
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${target} PRIVATE fairteams_core "$<$<STREQUAL:${name},Window>:fairteams_ui;Qt6::Test>")
    target_compile_definitions(${target} PRIVATE FAIRTEAMS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    list(APPEND benchmark_targets ${target})
endforeach()
add_dependencies(bench-window fairteams-cli)
add_custom_target(benchmarks DEPENDS ${benchmark_targets})
