target_sources(pixelscope-core PRIVATE display.cpp pyramid.cpp readout.cpp render.cpp)
