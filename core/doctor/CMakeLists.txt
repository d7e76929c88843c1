target_sources(pixelscope-core PRIVATE
    binary_file.cpp child.cpp crash_notes.cpp diagnosis.cpp facts.cpp files.cpp finding.cpp icd_file.cpp
    known_drivers.cpp phrases.cpp probe.cpp probe_protocol.cpp prober.cpp remedies.cpp report.cpp rules_devices.cpp
    rules_drivers.cpp rules_setup.cpp self_test.cpp strings.cpp survey.cpp verdicts.cpp)
if(WIN32)
    target_sources(pixelscope-core PRIVATE gather_windows.cpp)
    target_link_libraries(pixelscope-core PRIVATE setupapi)
else()
    target_sources(pixelscope-core PRIVATE gather_linux.cpp hardware_linux.cpp process_linux.cpp)
endif()
