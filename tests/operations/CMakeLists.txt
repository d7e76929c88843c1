pixelscope_add_tests(operations SUITES declaration diff flat_field histogram measure metrics subtraction text)
add_dependencies(operations-tests pixelscope-cli)
