target_sources(pixelscope-core PRIVATE error.cpp language.cpp parallel.cpp path_text.cpp)
