find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)

add_library(pixelscope-ui STATIC)
set_target_properties(pixelscope-ui PROPERTIES AUTOMOC ON)
target_link_libraries(pixelscope-ui PUBLIC pixelscope-core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
                                    PRIVATE Qt6::Svg)
# Nothing here loops over pixels, so the time that -O3 takes to compile buys nothing.
target_compile_options(pixelscope-ui PRIVATE $<$<CONFIG:Release>:-O1>)
# The header of QCustomPlot needs the keywords of Qt.
target_compile_options(pixelscope-ui PUBLIC -UQT_NO_KEYWORDS)
pixelscope_precompile(pixelscope-ui <qcustomplot.h>)

foreach(folder batch compare doctor histogram jobs session subtraction viewer widgets window)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(pixelscope-ui PRIVATE ${sources})
endforeach()
# A header without a source file, which moc would not find.
target_sources(pixelscope-ui PRIVATE session/session.h)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(pixelscope-ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/pixelscope.svg ${icons})
