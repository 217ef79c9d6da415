include(GNUInstallDirs)

set(FAIRTEAMS_MAINTAINER "${publisher} <maintainers@fairteams.example>" CACHE STRING "Maintainer named in the .deb")
string(TIMESTAMP day "%Y-%m-%d" UTC)
string(TIMESTAMP moment "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in NAME.in and installs it compressed, as Debian asks for manual pages and change logs.
function(install_compressed name destination)
    configure_file(${name}.in ${name} @ONLY)
    execute_process(COMMAND gzip -9nfk ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS fairteams fairteams-cli)
install(FILES fairteams.desktop DESTINATION ${share}/applications)
install(FILES fairteams.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/fairteams RENAME copyright)
install_compressed(changelog ${share}/doc/fairteams)
install_compressed(fairteams.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(fairteams-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)

configure_file(metainfo.xml.in org.fairteams.fairteams.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.fairteams.fairteams.metainfo.xml DESTINATION ${share}/metainfo)

install(FILES ${icons}/fairteams.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
foreach(size 16 24 32 48 64 128 256)
    install(FILES ${icons}/fairteams-${size}.png
        DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME fairteams.png)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fairteams)
set(CPACK_PACKAGE_CONTACT ${FAIRTEAMS_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turns a list of names into fair teams")
set(CPACK_PACKAGE_DESCRIPTION "\
Fair Teams splits a class or a workshop into teams: equal in number,
balanced by skill or left to chance. It keeps people together or apart,
plans rounds in which people meet someone new, and prints, presents or
exports the result. It works offline.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Each release of Debian has other libraries, so its package gets a version of its own, such as 2.0.0+deb12.
cmake_host_system_information(RESULT system QUERY DISTRIB_INFO)
if(system_ID STREQUAL debian AND system_VERSION_ID)
    set(CPACK_DEBIAN_PACKAGE_VERSION ${PROJECT_VERSION}+deb${system_VERSION_ID})
endif()
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plug-ins at run time, so the linked libraries do not reveal them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, fonts-noto-cjk")
include(CPack)
