# The other suites plant drivers as Linux finds them.
if(NOT LINUX)
    pixelscope_add_tests(doctor SUITES rules)
    return()
endif()

add_library(mock-cutting-loader MODULE mock_cutting_loader.cpp)
add_library(mock-dependency SHARED mock_dependency.cpp)
add_library(mock-driver MODULE mock_driver.cpp)
add_library(mock-loader MODULE mock_loader.cpp)
add_library(mock-needy-driver MODULE mock_dependency.cpp)
target_link_libraries(mock-needy-driver PRIVATE -Wl,--no-as-needed mock-dependency)
set_target_properties(mock-cutting-loader mock-dependency mock-driver mock-loader mock-needy-driver PROPERTIES
    AUTOMOC OFF SKIP_BUILD_RPATH ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/mocks)

pixelscope_add_tests(doctor SUITES discovery findings rules survival SOURCES machine.cpp)
add_dependencies(doctor-tests pixelscope-cli mock-cutting-loader mock-driver mock-loader mock-needy-driver)
# AddressSanitizer turns a driver's crash into an exit of its own.
set_tests_properties(doctor/discovery doctor/findings doctor/survival PROPERTIES LABELS unsanitized)

add_test(NAME doctor/windows COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(doctor/windows PROPERTIES LABELS unsanitized SKIP_RETURN_CODE 77)

if(TARGET pixelscope-ui)
    pixelscope_add_tests(doctor-window OWN_MAIN SUITES page SOURCES machine.cpp ../window/main.cpp LIBRARIES pixelscope-ui)
    add_dependencies(doctor-window-tests mock-driver)
endif()
