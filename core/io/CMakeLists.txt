find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL libdeflate libisal libwebp libwebpdemux)
target_link_libraries(pixelscope-core PRIVATE JPEG::JPEG PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::CODECS)

target_sources(pixelscope-core PRIVATE
    decoder.cpp files_posix.cpp formats.cpp image_file.cpp rows.cpp save.cpp tags.cpp
    bmp.cpp gif.cpp jpeg.cpp png_reader.cpp png_writer.cpp pnm.cpp webp.cpp
    tiff_file.cpp tiff_pixels.cpp tiff_reader.cpp tiff_samples.cpp)
