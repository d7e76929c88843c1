cmake_minimum_required(VERSION 3.25)
project(Pixelscope VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Exact image histograms and cross-scale subtraction on any OpenCL device")

option(PIXELSCOPE_WINDOW "Build the window; without it, neither Qt Widgets nor QCustomPlot is needed" ON)
option(PIXELSCOPE_BENCHMARKS "Build the benchmarks and their peers" OFF)
option(PIXELSCOPE_PRECOMPILE "Precompile the Qt and standard headers, for quick rebuilds" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent)

# A fused multiply-add rounds once, not twice, and would make float results depend on the processor.
add_compile_options(-Wall -Wextra -Wconversion -ffp-contract=off)
# Qt asks for position-independent code, in which GCC would otherwise inline no function that other files can call.
add_compile_options(-fno-semantic-interposition)
add_compile_definitions(QT_NO_KEYWORDS)

function(pixelscope_precompile target)
    if(PIXELSCOPE_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <memory> ${ARGN})
    endif()
endfunction()

# The build fails if a file in `folder` includes one from outside it, the folders named, and those that they may use.
# A folder is named only after its own limits are set, so no circle can be declared.
function(pixelscope_limit_includes target folder)
    set(allowed ${folder})
    foreach(used IN LISTS ARGN)
        get_property(theirs GLOBAL PROPERTY pixelscope_allowed_${used})
        if(NOT theirs)
            message(FATAL_ERROR "${folder} cannot use ${used}, which is not below it")
        endif()
        list(APPEND allowed ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(GLOBAL PROPERTY pixelscope_allowed_${folder} ${allowed})

    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.h ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} name)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} "-Dallowed=${allowed}" -P scripts/check-includes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${files} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Checking the includes of ${folder}" VERBATIM)
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# Where the programs find the one that runs drivers, from their own folder.
set(driver_folder ../libexec/pixelscope)

add_subdirectory(core)
add_subdirectory(translations)
if(PIXELSCOPE_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
add_subdirectory(resources)
