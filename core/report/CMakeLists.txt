target_sources(pixelscope-core PRIVATE
    command_line.cpp comparison_file.cpp comparison_tables.cpp csv.cpp device_table.cpp histogram_report.cpp json.cpp
    subtraction_report.cpp table.cpp)
