target_sources(pixelscope-core PRIVATE folders.cpp histogram_batch.cpp pipeline.cpp subtraction_batch.cpp)
