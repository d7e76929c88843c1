# That of any Qt 6 will do, which spares a cross build the linguist's tools.
find_program(LRELEASE NAMES lrelease-qt6 lrelease6 lrelease REQUIRED NAMES_PER_DIR
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin)

set(catalogues)
foreach(language en ja pt_BR ru sl)
    # Qt has no Slovenian for its own dialogs, so a qtbase file from here joins the language's catalogue.
    file(GLOB sources CONFIGURE_DEPENDS *_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/pixelscope_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND ${LRELEASE} -silent ${sources} -qm ${catalogue}
                       DEPENDS ${sources} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

qt_add_resources(pixelscope-support translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
