target_sources(pixelscope-core PRIVATE error.cpp parallel.cpp path_text.cpp)
