pixelscope_add_tests(cli SUITES batch command diff figures kernel recipe stacks)
add_dependencies(cli-tests pixelscope-cli)
