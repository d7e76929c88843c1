pixelscope_add_tests(window OWN_MAIN SUITES chart devices files language losses pages soak subtraction viewer
                     SOURCES bench.cpp main.cpp LIBRARIES pixelscope-ui)

add_test(NAME window/viewer-hidpi COMMAND window-tests viewer)
set_tests_properties(window/viewer-hidpi PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

if(PIXELSCOPE_BENCHMARKS)
    add_executable(window-benchmark ../benchmarks/window.cpp ../support/folder.cpp bench.cpp)
    target_link_libraries(window-benchmark PRIVATE pixelscope-benchmark-support pixelscope-ui Qt6::Test)
endif()
