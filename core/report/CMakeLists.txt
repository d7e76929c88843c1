target_sources(pixelscope-core PRIVATE comparison_report.cpp histogram_report.cpp subtraction_report.cpp table.cpp)
