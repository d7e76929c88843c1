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
add_compile_definitions(QT_NO_KEYWORDS)

function(pixelscope_precompile target)
    if(PIXELSCOPE_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <memory> ${ARGN})
    endif()
endfunction()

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
