function(pixelscope_add_program target)
    add_executable(${target})
    pixelscope_add_sources(${target} ${ARGN})
    if(WIN32)
        target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/pixelscope.rc)
    endif()
endfunction()

if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/resources/windows/pixelscope.rc.in ${PROJECT_BINARY_DIR}/pixelscope.rc @ONLY)
endif()

pixelscope_add_program(pixelscope-driver-program driver_main.cpp)
target_link_libraries(pixelscope-driver-program PRIVATE pixelscope-driver)
set_target_properties(pixelscope-driver-program PROPERTIES
    OUTPUT_NAME pixelscope-driver RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${driver_folder})
cmake_path(SET destination NORMALIZE ${CMAKE_INSTALL_BINDIR}/${driver_folder})
install(TARGETS pixelscope-driver-program DESTINATION ${destination})

add_library(pixelscope-system STATIC)
pixelscope_add_sources(pixelscope-system system_posix.cpp system_windows.cpp)
target_link_libraries(pixelscope-system PUBLIC pixelscope-support)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_library(pixelscope-commands STATIC ${commands})
target_link_libraries(pixelscope-commands PUBLIC pixelscope-core pixelscope-system)
pixelscope_precompile(pixelscope-commands <QCommandLineParser> <QJsonObject>)

pixelscope_add_program(pixelscope-cli cli_main.cpp)
target_link_libraries(pixelscope-cli PRIVATE pixelscope-commands)
add_dependencies(pixelscope-cli pixelscope-driver-program)
install(TARGETS pixelscope-cli)

add_executable(pixelscope-documents EXCLUDE_FROM_ALL documents_main.cpp)
target_link_libraries(pixelscope-documents PRIVATE pixelscope-commands)

if(PIXELSCOPE_WINDOW)
    pixelscope_add_program(pixelscope window_main.cpp)
    set_target_properties(pixelscope PROPERTIES WIN32_EXECUTABLE ON)
    target_link_libraries(pixelscope PRIVATE pixelscope-system pixelscope-ui)
    add_dependencies(pixelscope pixelscope-driver-program)
    install(TARGETS pixelscope)
endif()
