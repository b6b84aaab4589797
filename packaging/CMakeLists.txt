# What `cmake --install` puts beside the programs on a freedesktop.org system, and the Debian package.
include(GNUInstallDirs)
set(CPACK_PACKAGE_CONTACT "The Vivarium contributors <maintainers@vivarium.example>")
string(TIMESTAMP RELEASE_DAY "%Y-%m-%d" UTC) # Both follow SOURCE_DATE_EPOCH.
string(TIMESTAMP RELEASE_TIME "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(data ${CMAKE_INSTALL_DATADIR})

function(vivarium_install_gzipped template name destination)
    configure_file(${template} ${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${made}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${made}/${name}.gz DESTINATION ${destination} ${ARGN})
endfunction()

# The prefix is known only when installing, and need not be on the desktop's PATH.
install(CODE "
    set(VIVARIUM_ID ${VIVARIUM_ID})
    set(EDITOR_COMMAND [[${CMAKE_INSTALL_BINDIR}/vivarium]])
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    cmake_path(ABSOLUTE_PATH EDITOR_COMMAND BASE_DIRECTORY \"\${prefix}\" NORMALIZE)
    configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/desktop/vivarium.desktop.in]] [[${made}/${VIVARIUM_ID}.desktop]] @ONLY)")
install(FILES ${made}/${VIVARIUM_ID}.desktop DESTINATION ${data}/applications)
configure_file(desktop/metainfo.xml.in ${VIVARIUM_ID}.metainfo.xml @ONLY)
install(FILES ${made}/${VIVARIUM_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/mime.xml DESTINATION ${data}/mime/packages RENAME ${VIVARIUM_ID}.xml)
install(FILES ../resources/icons/vivarium.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${VIVARIUM_ID}.svg)

foreach(program vivarium vivarium-cli)
    vivarium_install_gzipped(man/${program}.1.in ${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE LICENCE)
configure_file(debian/copyright.in copyright @ONLY)
install(FILES ${made}/copyright DESTINATION ${data}/doc/vivarium)
vivarium_install_gzipped(debian/changelog.in changelog ${data}/doc/vivarium)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vivarium)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for Conway's Game of Life and its relatives")
set(CPACK_PACKAGE_DESCRIPTION "Vivarium draws, runs and examines patterns of cellular automata. It opens RLE,
macrocell and plaintext files, leaps far ahead with HashLife, and exports
pictures and films. vivarium-cli does the same jobs without a window.")
set(CPACK_SET_DESTDIR ON) # Keeps the staging folder out of the desktop file.
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. The X11 plugin is in libqt6gui6.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hicolor-icon-theme, shared-mime-info, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, golly, python3, qt6-wayland")
include(CPack)
