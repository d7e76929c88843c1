target_sources(pixelscope-core PRIVATE image.cpp pixel_memory.cpp scene.cpp)
