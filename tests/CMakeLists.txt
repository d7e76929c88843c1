find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(pixelscope-test-support OBJECT support/images.cpp support/suite.cpp)
target_link_libraries(pixelscope-test-support PUBLIC pixelscope-core Qt6::Test)
target_compile_definitions(pixelscope-test-support PUBLIC PIXELSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_library(pixelscope-test-main OBJECT support/main.cpp)
target_link_libraries(pixelscope-test-main PUBLIC pixelscope-test-support)

# Builds the program <name>-tests from NAME_test.cpp files, and registers each file as the test <name>/NAME.
function(pixelscope_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "" "SUITES;SOURCES;LIBRARIES")
    list(TRANSFORM arg_SUITES APPEND _test.cpp OUTPUT_VARIABLE files)
    add_executable(${name}-tests ${files} ${arg_SOURCES})
    target_link_libraries(${name}-tests PRIVATE pixelscope-test-support ${arg_LIBRARIES})
    if(NOT arg_OWN_MAIN)
        target_link_libraries(${name}-tests PRIVATE pixelscope-test-main)
    endif()
    # Optimising test code costs more time than it saves.
    target_compile_options(${name}-tests PRIVATE $<$<CONFIG:Release>:-Og>)
    pixelscope_precompile(${name}-tests <QTest>)
    foreach(suite IN LISTS arg_SUITES)
        add_test(NAME ${name}/${suite} COMMAND ${name}-tests ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

add_subdirectory(io)
