pixelscope_add_tests(operations SUITES histogram metrics subtraction text)
