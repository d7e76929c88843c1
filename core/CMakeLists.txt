find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL libtiff-4>=4.5 libdeflate libisal libwebp libwebpdemux)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
pkg_check_modules(LittleCms REQUIRED IMPORTED_TARGET GLOBAL lcms2)
# Headers only: the loader is bound at run time.
find_path(OPENCL_CLHPP_INCLUDE_DIR CL/opencl.hpp REQUIRED)

# The library pixelscope-NAME from the folder of that name, which may include only the floors that it USES and theirs.
function(pixelscope_add_floor name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
    set(target pixelscope-${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/io/codecs/[a-z0-9]+\\.cpp$")
    add_library(${target} STATIC)
    pixelscope_add_sources(${target} ${sources})
    list(TRANSFORM arg_USES PREPEND core/ OUTPUT_VARIABLE folders)
    list(TRANSFORM arg_USES PREPEND pixelscope-)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    pixelscope_limit_includes(${target} core/${name} ${folders})
    pixelscope_precompile(${target} <QCoreApplication> <QDir> <QJsonArray> <QJsonObject>)

    # Highway compiles these once per instruction set, by having them include themselves. Their loops wait for memory,
    # so AVX2 and the baseline are all the x86 targets worth their compile time.
    list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
    if(sources)
        set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
            COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3|HWY_AVX3_DL)")
        target_link_libraries(${target} PRIVATE PkgConfig::Highway)
    endif()
endfunction()

pixelscope_add_floor(support)
pixelscope_add_floor(image USES support)
pixelscope_add_floor(io USES image LIBRARIES JPEG::JPEG PNG::PNG ZLIB::ZLIB PkgConfig::CODECS)
pixelscope_add_floor(devices USES image)
pixelscope_add_floor(driver USES devices LIBRARIES ${CMAKE_DL_LIBS})
pixelscope_add_floor(operations USES devices io)
pixelscope_add_floor(doctor USES operations LIBRARIES ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:setupapi>)
pixelscope_add_floor(view USES operations LIBRARIES PkgConfig::LittleCms)
pixelscope_add_floor(jobs USES operations)

# The loops join tests with & so as not to branch. What Clang finds deprecated is inside GCC 12's own stable_sort.
target_compile_options(pixelscope-operations PUBLIC
    "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-bitwise-instead-of-logical;-Wno-deprecated-declarations>")
target_include_directories(pixelscope-support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pixelscope-support PUBLIC Qt6::Core Qt6::Concurrent)
target_compile_definitions(pixelscope-support PUBLIC PIXELSCOPE_VERSION="${PROJECT_VERSION}")
target_include_directories(pixelscope-driver SYSTEM PUBLIC ${OPENCL_CLHPP_INCLUDE_DIR})
target_compile_definitions(pixelscope-devices PRIVATE
    PIXELSCOPE_DRIVER_PROGRAM="${driver_folder}/pixelscope-driver${CMAKE_EXECUTABLE_SUFFIX}")

# The module io/codecs/NAME.cpp, if pkg-config finds its library. No program links it: io/codec.cpp loads it on demand.
function(pixelscope_add_codec name library)
    string(TOUPPER ${name} upper)
    option(PIXELSCOPE_${upper} "Build the module ${name}, where ${library} is found" ON)
    if(PIXELSCOPE_${upper})
        pkg_check_modules(${upper} QUIET IMPORTED_TARGET GLOBAL ${library})
    endif()
    set(folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${driver_folder})
    if(NOT TARGET PkgConfig::${upper})
        message(STATUS "Without ${library}: the module ${name} is not built")
        file(REMOVE ${folder}/codec-${name}${CMAKE_SHARED_MODULE_SUFFIX})
        return()
    endif()
    # LibRaw asks for -fopenmp, which it has been linked with, and for which Clang would want a library of its own.
    set_property(TARGET PkgConfig::${upper} PROPERTY INTERFACE_LINK_OPTIONS)
    add_library(codec-${name} MODULE io/codecs/${name}.cpp)
    target_link_libraries(codec-${name} PRIVATE pixelscope-support PkgConfig::${upper})
    if(LINUX)
        # Clang leaves its sanitizers undefined in a module.
        target_link_options(codec-${name} PRIVATE LINKER:--as-needed,--exclude-libs,ALL
            $<$<CXX_COMPILER_ID:GNU>:LINKER:--no-undefined>)
    endif()
    set_target_properties(codec-${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${folder} UNITY_BUILD OFF
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    add_dependencies(pixelscope-io codec-${name})
    cmake_path(SET destination NORMALIZE ${CMAKE_INSTALL_BINDIR}/${driver_folder})
    install(TARGETS codec-${name} DESTINATION ${destination})
endfunction()

pixelscope_add_codec(avif libavif>=0.11)
pixelscope_add_codec(exr OpenEXR>=3.1)
pixelscope_add_codec(fits cfitsio)
pixelscope_add_codec(heic libheif>=1.15)
pixelscope_add_codec(jpeg2000 libopenjp2>=2.5)
pixelscope_add_codec(jxl libjxl>=0.7)
pixelscope_add_codec(raw libraw_r>=0.20)
set_source_files_properties(io/codec.cpp PROPERTIES
    COMPILE_DEFINITIONS PIXELSCOPE_CODEC_FILE="${driver_folder}/codec-%1${CMAKE_SHARED_MODULE_SUFFIX}")

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl ${PROJECT_SOURCE_DIR}/kernels/*.h)
qt_add_resources(pixelscope-devices kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})

# All that the window and the command line may use: everything but the driver's side.
add_library(pixelscope-core INTERFACE)
target_link_libraries(pixelscope-core INTERFACE pixelscope-doctor pixelscope-jobs pixelscope-view)
