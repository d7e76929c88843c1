pixelscope_add_tests(operations SUITES background declaration diff flat_field histogram kernel measure metrics
                     projection scope subtraction text)
add_dependencies(operations-tests pixelscope-cli)

if(UNIX)
    add_test(NAME operations/peers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/peers.py $<TARGET_FILE:pixelscope-cli>)
    set_tests_properties(operations/peers PROPERTIES LABELS unsanitized SKIP_RETURN_CODE 77)
endif()
