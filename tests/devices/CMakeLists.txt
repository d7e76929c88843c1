pixelscope_add_tests(devices SUITES choice conformance residency)
if(NOT LINUX)
    return()
endif()

# The limits of a small device, which PoCL enforces.
add_test(NAME devices/small-device COMMAND devices-tests conformance largeImage)
set_tests_properties(devices/small-device PROPERTIES LABELS unsanitized
    ENVIRONMENT "PIXELSCOPE_TEST_LARGE=1;POCL_MEMORY_LIMIT=1;POCL_MAX_WORK_GROUP_SIZE=32")

add_test(NAME devices/oclgrind COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/oclgrind.sh $<TARGET_FILE:devices-tests>)
add_test(NAME devices/oclgrind-reports
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/oclgrind.sh $<TARGET_FILE:devices-tests> readsOutOfBounds)
set_tests_properties(devices/oclgrind devices/oclgrind-reports PROPERTIES LABELS unsanitized SKIP_RETURN_CODE 77)
set_tests_properties(devices/oclgrind-reports PROPERTIES ENVIRONMENT PIXELSCOPE_TEST_FAULT=1
    PASS_REGULAR_EXPRESSION "Invalid read.*has found a fault")
