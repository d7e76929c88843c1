target_sources(pixelscope-core PRIVATE display.cpp render.cpp)
