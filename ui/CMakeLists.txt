find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)

add_library(pixelscope-ui STATIC)
set_target_properties(pixelscope-ui PROPERTIES AUTOMOC ON)
target_link_libraries(pixelscope-ui PUBLIC pixelscope-core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
                                    PRIVATE Qt6::Svg)
# Nothing here loops over pixels, so the time that -O3 takes to compile buys nothing.
target_compile_options(pixelscope-ui PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
# Without it, the signals of a DLL have another address outside it, and do not connect.
target_compile_definitions(pixelscope-ui PUBLIC $<$<BOOL:${WIN32}>:QCUSTOMPLOT_USE_LIBRARY>)
# The header of QCustomPlot needs the keywords of Qt.
target_compile_options(pixelscope-ui PUBLIC -UQT_NO_KEYWORDS)
pixelscope_precompile(pixelscope-ui <qcustomplot.h>)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
# The header has no source file, so moc would not find it.
target_sources(pixelscope-ui PRIVATE ${sources} session/session.h)

pixelscope_limit_includes(pixelscope-ui ui/jobs core/support)
pixelscope_limit_includes(pixelscope-ui ui/widgets core/operations)
pixelscope_limit_includes(pixelscope-ui ui/doctor core/doctor ui/jobs ui/widgets)
pixelscope_limit_includes(pixelscope-ui ui/session core/jobs core/view ui/jobs ui/widgets)
pixelscope_limit_includes(pixelscope-ui ui/batch ui/session)
pixelscope_limit_includes(pixelscope-ui ui/histogram ui/session)
pixelscope_limit_includes(pixelscope-ui ui/kernel ui/session)
pixelscope_limit_includes(pixelscope-ui ui/measure ui/session)
pixelscope_limit_includes(pixelscope-ui ui/operations ui/session)
pixelscope_limit_includes(pixelscope-ui ui/scopes ui/session)
pixelscope_limit_includes(pixelscope-ui ui/viewer ui/session)
pixelscope_limit_includes(pixelscope-ui ui/compare ui/histogram)
pixelscope_limit_includes(pixelscope-ui ui/diff ui/viewer)
pixelscope_limit_includes(pixelscope-ui ui/subtraction ui/histogram)
pixelscope_limit_includes(pixelscope-ui ui/window ui/batch ui/compare ui/diff ui/doctor ui/kernel ui/measure
                          ui/operations ui/scopes ui/subtraction)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(pixelscope-ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/pixelscope.svg ${icons})
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(pixelscope-ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
