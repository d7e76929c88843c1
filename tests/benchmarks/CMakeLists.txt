add_library(pixelscope-benchmark-support OBJECT contest.cpp inputs.cpp)
target_link_libraries(pixelscope-benchmark-support PUBLIC pixelscope-core)
add_dependencies(pixelscope-benchmark-support pixelscope-driver-program)

# Debian's packages of single OpenCV modules come without its CMake files.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE_LIBRARY opencv_core)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc)
if(OPENCV_INCLUDE_DIR AND OPENCV_CORE_LIBRARY AND OPENCV_IMGPROC_LIBRARY)
    add_executable(cpu-benchmark cpu_benchmark.cpp)
    add_executable(background-benchmark background_benchmark.cpp bare_device.cpp)
    target_link_libraries(background-benchmark PRIVATE pixelscope-driver)
    target_compile_definitions(background-benchmark PRIVATE
        PIXELSCOPE_IMAGEJ_PEER="${PROJECT_SOURCE_DIR}/tests/support/ImageJPeer.java")
    foreach(target cpu-benchmark background-benchmark)
        target_include_directories(${target} SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
        target_link_libraries(${target} PRIVATE
            pixelscope-benchmark-support ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_CORE_LIBRARY})
    endforeach()
else()
    message(STATUS "No OpenCV (libopencv-imgproc-dev), so no cpu-benchmark or background-benchmark")
endif()

add_executable(stack-benchmark stack_benchmark.cpp)
target_link_libraries(stack-benchmark PRIVATE pixelscope-core)

add_executable(scope-benchmark scope_benchmark.cpp)
target_link_libraries(scope-benchmark PRIVATE pixelscope-benchmark-support)

add_executable(gpu-benchmark bare_device.cpp gpu_benchmark.cpp)
target_link_libraries(gpu-benchmark PRIVATE pixelscope-benchmark-support pixelscope-driver)

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
    # Passed to nvcc directly: CMake refuses "native" on a machine without a GPU.
    set(PIXELSCOPE_CUB_ARCHITECTURE native CACHE STRING "The GPU to compile CUB for, such as sm_90")
    enable_language(CUDA)
    add_library(pixelscope-cub STATIC cub_histogram.cu)
    # The project's warning options are not nvcc's.
    set_target_properties(pixelscope-cub PROPERTIES
        COMPILE_OPTIONS -arch=${PIXELSCOPE_CUB_ARCHITECTURE} CUDA_ARCHITECTURES OFF CUDA_STANDARD 17 AUTOMOC OFF)
    target_include_directories(pixelscope-cub PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(pixelscope-cub INTERFACE PIXELSCOPE_HAS_CUB)
    target_link_libraries(gpu-benchmark PRIVATE pixelscope-cub)
else()
    message(STATUS "No nvcc, so gpu-benchmark runs without CUB")
endif()
