pixelscope_add_tests(ops SUITES histogram metrics subtraction text)
