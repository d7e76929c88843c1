target_sources(pixelscope-core PRIVATE comparison.cpp evidence.cpp operations.cpp)
