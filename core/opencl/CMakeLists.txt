# Headers only: the loader is bound at run time.
find_path(OPENCL_CLHPP_INCLUDE_DIR CL/opencl.hpp REQUIRED)
target_include_directories(pixelscope-core SYSTEM PRIVATE ${OPENCL_CLHPP_INCLUDE_DIR})
target_link_libraries(pixelscope-core PRIVATE ${CMAKE_DL_LIBS})

target_sources(pixelscope-core PRIVATE
    api.cpp context.cpp discovery.cpp host_memory.cpp launches.cpp layout_check.cpp loader.cpp opencl_backend.cpp
    preloaded_posix.cpp route.cpp staged_memory.cpp staging.cpp)

# Were these functions exported, a driver that calls its own clGetPlatformInfo would reach ours.
target_link_options(pixelscope-core INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,libpixelscope-core.a>)
