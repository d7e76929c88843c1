pixelscope_add_tests(cli SUITES batch command diff figures)
add_dependencies(cli-tests pixelscope-cli)
