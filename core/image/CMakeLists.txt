target_sources(pixelscope-core PRIVATE image.cpp layout_text.cpp pixel_memory_posix.cpp scene.cpp)
