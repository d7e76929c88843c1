pixelscope_add_tests(window OWN_MAIN SUITES chain chart colour devices diff files flat_field habits kernel language
                     losses measure pages scopes soak stack subtraction viewer
                     SOURCES bench.cpp main.cpp LIBRARIES pixelscope-ui)

add_test(NAME window/viewer-hidpi COMMAND window-tests viewer)
set_tests_properties(window/viewer-hidpi PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

# The window on the mock driver. AddressSanitizer turns a driver's crash into an exit of its own.
if(TARGET doctor-window-tests)
    target_sources(doctor-window-tests PRIVATE bench.cpp driver_test.cpp)
    add_test(NAME doctor-window/driver COMMAND doctor-window-tests driver)
    set_tests_properties(doctor-window/driver PROPERTIES LABELS unsanitized)
endif()

if(PIXELSCOPE_BENCHMARKS)
    add_executable(window-benchmark ../benchmarks/window.cpp ../support/folder.cpp bench.cpp)
    target_link_libraries(window-benchmark PRIVATE pixelscope-benchmark-support pixelscope-ui Qt6::Test)
    add_executable(kernel-benchmark ../benchmarks/kernel.cpp ../support/folder.cpp bench.cpp)
    target_link_libraries(kernel-benchmark PRIVATE pixelscope-benchmark-support pixelscope-ui Qt6::Test)
endif()
