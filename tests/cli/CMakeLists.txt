pixelscope_add_tests(cli SUITES batch command)
add_dependencies(cli-tests pixelscope-cli)
