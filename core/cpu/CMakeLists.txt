find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)

# Highway compiles these files once per instruction set, by having them include themselves.
add_library(pixelscope-rows OBJECT copy_rows.cpp count_rows.cpp difference_rows.cpp shrink_rows.cpp)
set_target_properties(pixelscope-rows PROPERTIES UNITY_BUILD OFF)
target_include_directories(pixelscope-rows PRIVATE ${PROJECT_SOURCE_DIR})
# These loops wait for memory, so AVX2 and the baseline are all the x86 targets worth their compile time.
target_compile_definitions(pixelscope-rows PRIVATE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3|HWY_AVX3_DL)")
target_link_libraries(pixelscope-rows PRIVATE PkgConfig::Highway)

target_sources(pixelscope-core PRIVATE native_backend.cpp $<TARGET_OBJECTS:pixelscope-rows>)
target_link_libraries(pixelscope-core PRIVATE PkgConfig::Highway)
