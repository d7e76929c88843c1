cmake_minimum_required(VERSION 3.25)
project(Pixelscope VERSION 2.0.0 LANGUAGES C CXX
        DESCRIPTION "Measures, corrects and compares images exactly, on any OpenCL device")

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
if(MSVC)
    add_compile_options(/W4 /wd4068 /fp:precise /utf-8 /permissive- /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -ffp-contract=off)
endif()
if(LINUX)
    # Qt asks for position-independent code, in which no function that other files can call would be inlined otherwise.
    add_compile_options(-fno-semantic-interposition)
elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC does not align Windows' stack for AVX, yet spills registers as if it had.
    add_compile_options(-Wa,-muse-unaligned-vector-move,-mbig-obj)
endif()
add_compile_definitions(QT_NO_KEYWORDS $<$<BOOL:${WIN32}>:NOMINMAX$<SEMICOLON>WIN32_LEAN_AND_MEAN>)

# Adds these sources, but for those that are named after another system: NAME_posix, NAME_linux or NAME_windows.
function(pixelscope_add_sources target)
    if(WIN32)
        list(FILTER ARGN EXCLUDE REGEX "_(posix|linux)\\.cpp$")
    elseif(LINUX)
        list(FILTER ARGN EXCLUDE REGEX "_windows\\.cpp$")
    else()
        list(FILTER ARGN EXCLUDE REGEX "_(linux|windows)\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${ARGN})
    # windows.h takes many ordinary names for itself.
    list(FILTER ARGN INCLUDE REGEX "_windows\\.cpp$")
    set_property(SOURCE ${ARGN} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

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

# Where the programs find the one that runs drivers, and the modules, from their own folder. Windows looks for a
# program's libraries beside it, so all share one folder there.
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(driver_folder .)
else()
    set(driver_folder ../libexec/pixelscope)
endif()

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
