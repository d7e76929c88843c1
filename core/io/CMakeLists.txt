find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL libdeflate libisal libwebp libwebpdemux)
target_link_libraries(pixelscope-core PRIVATE JPEG::JPEG PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::CODECS)

target_sources(pixelscope-core PRIVATE
    byte_source.cpp colour_models.cpp decoder.cpp decoding_pass.cpp exif.cpp file_fault.cpp image_file.cpp
    input_file_posix.cpp orientation.cpp output_file_posix.cpp palette.cpp read_formats.cpp rows.cpp save.cpp
    write_job.cpp
    bmp_reader.cpp gif_reader.cpp webp_reader.cpp
    jpeg_reader.cpp jpeg_writer.cpp
    png_chunks.cpp png_filters.cpp png_info.cpp png_reader.cpp png_writer.cpp
    pnm_reader.cpp pnm_writer.cpp
    tiff_cells.cpp tiff_deflate.cpp tiff_directory.cpp tiff_handle.cpp tiff_pages.cpp tiff_pixels.cpp tiff_reader.cpp
    tiff_samples.cpp tiff_writer.cpp tiff_ycbcr.cpp)
