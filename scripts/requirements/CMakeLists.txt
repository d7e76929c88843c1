# Names everything that the build would not find, where the build itself stops at the first. scripts/set-up runs it.
cmake_minimum_required(VERSION 3.16)
project(Requirements LANGUAGES C CXX)

function(need what found)
    if(NOT ${found} AND ARGN)
        list(GET ARGN 0 version)
        message(STATUS "Lacking: ${what}; this system's ${version} is too old")
    elseif(NOT ${found})
        message(STATUS "Lacking: ${what}")
    endif()
endfunction()

if(CMAKE_VERSION VERSION_LESS 3.25)
    need("CMake 3.25 or newer" FALSE ${CMAKE_VERSION})
endif()

find_package(Qt6 6.4 QUIET COMPONENTS Core)
need("Qt 6.4 or newer" Qt6_FOUND ${Qt6_CONSIDERED_VERSIONS})
if(Qt6_FOUND)
    foreach(module Concurrent Widgets PrintSupport Svg Test LinguistTools)
        find_package(Qt6 QUIET COMPONENTS ${module})
        need("Qt's module ${module}" Qt6${module}_FOUND)
    endforeach()
endif()

find_package(TIFF 4.5 QUIET)
need("libtiff 4.5 or newer" TIFF_FOUND ${TIFF_VERSION_STRING})
foreach(package QCustomPlotQt6 JPEG PNG ZLIB)
    find_package(${package} QUIET)
    need("the library ${package}" ${package}_FOUND)
endforeach()

find_path(JPEG_MODULE_HEADER jpegint.h HINTS ${JPEG_INCLUDE_DIRS})
need("libjpeg's header jpegint.h" JPEG_MODULE_HEADER)

find_package(PkgConfig REQUIRED)
foreach(library lcms2 libdeflate libhwy libisal libwebp libwebpdemux libwebpmux)
    pkg_check_modules(${library} QUIET ${library})
    need("the library ${library}" ${library}_FOUND)
endforeach()

find_path(OPENCL_HEADERS CL/opencl.hpp)
need("OpenCL's C++ headers (CL/opencl.hpp)" OPENCL_HEADERS)
