find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WEBP_WRITING REQUIRED IMPORTED_TARGET libwebp libwebpmux)

if(LINUX)
    set(own_suite memory_limit)
endif()
pixelscope_add_tests(io
    SUITES animation arrays axes bands bmp_gif_webp damage encoded image_file jpeg jpeg_split metadata
        peers pixel_size png pnm save shared_images stack tiff tiff_pages ${own_suite}
    SOURCES file_makers.cpp opening.cpp tiff_maker.cpp
    LIBRARIES JPEG::JPEG PNG::PNG ZLIB::ZLIB PkgConfig::CODECS PkgConfig::WEBP_WRITING)
if(LINUX)
    # AddressSanitizer cannot live under a cap on the address space.
    set_tests_properties(io/memory_limit PROPERTIES LABELS unsanitized)
endif()

option(PIXELSCOPE_FUZZERS "Build the fuzzers; needs Clang" OFF)
if(PIXELSCOPE_FUZZERS)
    target_compile_options(pixelscope-io PRIVATE -fsanitize=fuzzer-no-link)
endif()
# Compiled in any case, so that they keep up with the code.
foreach(name exif file jpeg)
    add_library(${name}-fuzzer-entry OBJECT fuzz/${name}_fuzzer.cpp)
    target_link_libraries(${name}-fuzzer-entry PUBLIC pixelscope-core)
    if(PIXELSCOPE_FUZZERS)
        add_executable(${name}-fuzzer)
        target_link_libraries(${name}-fuzzer PRIVATE ${name}-fuzzer-entry)
        target_link_options(${name}-fuzzer PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()
