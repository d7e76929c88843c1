add_executable(pixelscope-driver-program driver_main.cpp)
target_link_libraries(pixelscope-driver-program PRIVATE pixelscope-driver)
set_target_properties(pixelscope-driver-program PROPERTIES
    OUTPUT_NAME pixelscope-driver RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${driver_folder})
cmake_path(SET destination NORMALIZE ${CMAKE_INSTALL_BINDIR}/${driver_folder})
install(TARGETS pixelscope-driver-program DESTINATION ${destination})

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_library(pixelscope-commands STATIC system_posix.cpp ${commands})
target_link_libraries(pixelscope-commands PUBLIC pixelscope-core)
pixelscope_precompile(pixelscope-commands <QCommandLineParser> <QJsonObject>)

add_executable(pixelscope-cli cli_main.cpp)
target_link_libraries(pixelscope-cli PRIVATE pixelscope-commands)
add_dependencies(pixelscope-cli pixelscope-driver-program)
install(TARGETS pixelscope-cli)

add_executable(pixelscope-documents documents_main.cpp)
target_link_libraries(pixelscope-documents PRIVATE pixelscope-commands)

if(PIXELSCOPE_WINDOW)
    add_executable(pixelscope system_posix.cpp window_main.cpp)
    target_link_libraries(pixelscope PRIVATE pixelscope-ui)
    add_dependencies(pixelscope pixelscope-driver-program)
    install(TARGETS pixelscope)
endif()
