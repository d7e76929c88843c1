find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(catalogues)
foreach(language en ja pt_BR ru sl)
    # Qt has no Slovenian for its own dialogs, so a qtbase file from here joins the language's catalogue.
    file(GLOB sources CONFIGURE_DEPENDS *_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/pixelscope_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${sources} -qm ${catalogue}
                       DEPENDS ${sources} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

qt_add_resources(pixelscope-support translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
