# Installs the headers, the command, the notices, and the files that let CMake and pkg-config find
# the library. None of them holds the prefix, so it may be moved.

install(DIRECTORY include/portrand TYPE INCLUDE)
install(FILES ${portrand_rtc_header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/portrand)

file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(portrand_cli PROPERTIES
  INSTALL_RPATH "$ORIGIN/${to_library}" INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS portrand_cli)

# The published tables in the library ask that their notices go with it.
file(GLOB notices CONFIGURE_DEPENDS src/portable/data/*.LICENSE)
install(FILES LICENSE ${notices} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/portrand)

# What the user of a static library links too, and where this build found it.
set(dependency_names "")
set(dependency_folders "")
if(NOT BUILD_SHARED_LIBS)
  get_property(dependencies GLOBAL PROPERTY PORTRAND_DEPENDENCIES)
  foreach(dependency IN LISTS dependencies)
    if(dependency MATCHES "^(.*)/lib([^/.]+)[^/]*$")
      list(APPEND dependency_folders ${CMAKE_MATCH_1})
      set(dependency ${CMAKE_MATCH_2})
    endif()
    list(APPEND dependency_names ${dependency})
  endforeach()
  list(REMOVE_DUPLICATES dependency_folders)
endif()

set(portrand_has_vendor FALSE)
if(PORTRAND_VENDOR AND portrand_gpu_backends)
  set(portrand_has_vendor TRUE)
endif()
include(CMakePackageConfigHelpers)
set(generated ${PROJECT_BINARY_DIR}/package)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/portrand)
configure_package_config_file(cmake/portrand-config.cmake.in ${generated}/portrand-config.cmake
                              INSTALL_DESTINATION ${package_folder} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(${generated}/portrand-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/portrand-config.cmake ${generated}/portrand-config-version.cmake
              cmake/portrand-include-order.cmake DESTINATION ${package_folder})
install(DIRECTORY bindings/fortran DESTINATION ${package_folder})
install(EXPORT portrand-targets NAMESPACE portrand:: DESTINATION ${package_folder})

file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(REMOVE_ITEM dependency_folders ${CMAKE_C_IMPLICIT_LINK_DIRECTORIES})
list(TRANSFORM dependency_folders PREPEND -L)
list(TRANSFORM dependency_names PREPEND -l)
string(JOIN " " dependency_flags ${dependency_folders} ${dependency_names} -lm)
configure_file(cmake/portrand.pc.in ${generated}/portrand.pc @ONLY)
install(FILES ${generated}/portrand.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
foreach(name curand hiprand rocrand)
  get_property(flags TARGET portrand_${name} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
  list(TRANSFORM flags PREPEND -D)
  if(name STREQUAL "hiprand")
    string(APPEND flags " -I\${compat}")
  elseif(name STREQUAL "rocrand")
    string(APPEND flags " -I\${compat}/rocrand/rocrand")
  endif()
  configure_file(cmake/portrand-drop-in.pc.in ${generated}/portrand-${name}.pc @ONLY)
  install(FILES ${generated}/portrand-${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
