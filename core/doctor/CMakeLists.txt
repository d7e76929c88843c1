target_sources(pixelscope-core PRIVATE
    child.cpp commands.cpp crash_notes.cpp diagnosis.cpp facts.cpp files.cpp probe.cpp probe_protocol.cpp
    rules_drivers.cpp rules_setup.cpp self_test.cpp survey.cpp verdicts.cpp)
if(WIN32)
    target_sources(pixelscope-core PRIVATE gather_windows.cpp)
    target_link_libraries(pixelscope-core PRIVATE setupapi)
else()
    target_sources(pixelscope-core PRIVATE gather_linux.cpp process_linux.cpp)
endif()
