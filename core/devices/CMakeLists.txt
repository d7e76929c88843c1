target_sources(pixelscope-core PRIVATE choice.cpp device_info.cpp device_list.cpp driver_thread.cpp guarded_backend.cpp)
