# What `cpack` makes: portrand-<backend> as a .tar.gz and, with Debian's tools, as a .deb.

set(CPACK_PACKAGE_NAME portrand-${portrand_backend})
if(portrand_gpu_language AND NOT portrand_has_vendor)
  string(APPEND CPACK_PACKAGE_NAME -portable)
endif()
set(CPACK_PACKAGE_FILE_NAME
    ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The portrand authors")
set(CPACK_PACKAGE_DESCRIPTION "The library, its headers and the portrand command, built for the \
${portrand_backend} backend.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME portrand-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES /\\.git/ ${PROJECT_SOURCE_DIR}/build/ ${PROJECT_BINARY_DIR}/)

set(CPACK_GENERATOR TGZ)
find_program(PORTRAND_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(PORTRAND_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
# The backends install the same files, and each stands in for the others.
set(CPACK_DEBIAN_PACKAGE_PROVIDES "portrand (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_PACKAGE_CONFLICTS portrand)
set(CPACK_DEBIAN_PACKAGE_REPLACES portrand)

include(CPack)
