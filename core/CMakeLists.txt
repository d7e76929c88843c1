add_library(pixelscope-core STATIC)
target_include_directories(pixelscope-core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pixelscope-core PUBLIC Qt6::Core Qt6::Concurrent)
target_compile_definitions(pixelscope-core PUBLIC PIXELSCOPE_VERSION="${PROJECT_VERSION}")
pixelscope_precompile(pixelscope-core <QCoreApplication> <QJsonArray> <QJsonObject>)

add_subdirectory(support)
add_subdirectory(image)
add_subdirectory(io)
