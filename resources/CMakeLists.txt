# What is installed beside the programs, and the Debian package that `cpack` makes of it all.

# All that `cmake --install` needs.
add_custom_target(installed-files)
add_dependencies(installed-files pixelscope-cli)
if(PIXELSCOPE_WINDOW)
    add_dependencies(installed-files pixelscope)
endif()

if(WIN32)
    set(documents .)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
else()
    set(documents ${CMAKE_INSTALL_DATADIR}/doc/pixelscope)
    install(FILES copyright DESTINATION ${documents})
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/kernels/kernel/examples DESTINATION ${documents} FILES_MATCHING PATTERN *.cl)
if(NOT LINUX)
    return()
endif()

# With the commands filled in from their declarations.
function(pixelscope_install_help program)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
    set(completion ${CMAKE_CURRENT_BINARY_DIR}/${program}.bash)
    configure_file(man/${program}.1.in ${page}.in @ONLY)
    add_custom_command(OUTPUT ${page}.gz ${completion}
        COMMAND pixelscope-documents ${page}.in ${page}
        COMMAND gzip --best --force --no-name ${page}
        COMMAND pixelscope-documents ${CMAKE_CURRENT_SOURCE_DIR}/completion/${program}.bash ${completion}
        DEPENDS pixelscope-documents ${page}.in completion/${program}.bash VERBATIM)
    add_custom_target(${program}-help ALL DEPENDS ${page}.gz ${completion})
    add_dependencies(installed-files ${program}-help)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endfunction()

pixelscope_install_help(pixelscope-cli)

# dpkg-shlibdeps finds what is linked. These lists name what is loaded at run time.
set(depends qt6-translations-l10n)
set(recommends "ocl-icd-libopencl1 | libopencl1" "pocl-opencl-icd | opencl-icd")
# Newer versions of libheif keep their decoders in packages of their own.
if(HEIC_VERSION VERSION_GREATER_EQUAL 1.16)
    list(APPEND depends libheif-plugin-libde265)
endif()

if(PIXELSCOPE_WINDOW)
    pixelscope_install_help(pixelscope)
    install(FILES pixelscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES pixelscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES invalid.pixelscope.pixelscope.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    # The SVG plugins come with libqt6svg6, which is linked.
    list(APPEND depends qt6-qpa-plugins hicolor-icon-theme)
    list(APPEND recommends qt6-wayland)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pixelscope)
set(CPACK_PACKAGE_CONTACT "The Pixelscope maintainers <maintainers@pixelscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Pixelscope gives histograms, scopes and measurements of every stored sample,
corrects flat fields and backgrounds, and compares files and folders. For 8-
and 16-bit images every device gives the same bits. It also times OpenCL
devices against each other, and says why one is missing. It works without
OpenCL too.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
