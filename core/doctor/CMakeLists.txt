target_sources(pixelscope-core PRIVATE
    binary_file.cpp child.cpp diagnosis.cpp driver_crash.cpp facts.cpp finding.cpp icd_file.cpp known_drivers.cpp
    probe.cpp prober.cpp remedies.cpp report.cpp rules_devices.cpp rules_drivers.cpp rules_setup.cpp self_test.cpp
    survey.cpp ../devices/driver_thread.cpp ../devices/guarded_backend.cpp)

if(WIN32)
    target_sources(pixelscope-core PRIVATE gather_windows.cpp)
    target_link_libraries(pixelscope-core PRIVATE setupapi)
else()
    target_sources(pixelscope-core PRIVATE gather_linux.cpp process_linux.cpp)
endif()
