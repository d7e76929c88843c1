pixelscope_add_tests(compare SUITES comparison verdict)
