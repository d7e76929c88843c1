add_executable(system-test-child child.cpp)
target_link_libraries(system-test-child PRIVATE pixelscope-core)

if(WIN32)
    set(own_suite windows)
    set_source_files_properties(windows_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
pixelscope_add_tests(system SUITES files process ${own_suite} LIBRARIES pixelscope-system)
add_dependencies(system-tests pixelscope-cli system-test-child)
# AddressSanitizer turns a crash into an exit of its own.
set_tests_properties(system/process PROPERTIES LABELS unsanitized)
