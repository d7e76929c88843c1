pixelscope_add_tests(operations SUITES declaration histogram metrics subtraction text)
