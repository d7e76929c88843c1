target_sources(pixelscope-core PRIVATE
    folders.cpp histogram_batch.cpp in_order.cpp pairing.cpp sample_layouts.cpp subtraction_batch.cpp)
