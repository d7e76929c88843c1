pixelscope_add_tests(cli SUITES batch command figures)
add_dependencies(cli-tests pixelscope-cli)
