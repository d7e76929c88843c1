pixelscope_add_tests(cli SUITES batch command diff figures formats kernel recipe scope stacks streaming)
add_dependencies(cli-tests pixelscope-cli)
