# Links libportrand. Shared or static, it exports the public API alone.

# Makes a target known as portrand::<name>, in this build and in the installed package.
function(portrand_export target name)
  add_library(portrand::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  if(PORTRAND_INSTALL)
    install(TARGETS ${target} EXPORT portrand-targets)
  endif()
endfunction()

# The inline code calls the C math library.
add_library(portrand_headers INTERFACE)
target_include_directories(portrand_headers INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(portrand_headers INTERFACE m)
portrand_export(portrand_headers headers)

function(portrand_add_library target kind)
  add_library(${target} ${kind} ${ARGN})
  target_link_libraries(${target} PUBLIC portrand_headers)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
endfunction()

# Visibility hides nothing in an archive, so the objects are first linked into one, whose inner
# symbols are made local. Its section groups go, or a linker could discard one that it now needs.
function(portrand_add_static_library target)
  add_library(${target}_parts STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(${target}_parts PRIVATE portrand_core portrand_backend portrand_adapter)
  set_target_properties(${target}_parts PROPERTIES
    LINKER_LANGUAGE C ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${target}-$<CONFIG>.o)
  add_custom_command(OUTPUT ${object} DEPENDS ${target}_parts VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:${target}_parts> -o ${object}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=portrand[A-Z]*
            --remove-section=.group ${object})

  portrand_add_library(${target} STATIC ${object})
  target_link_libraries(${target} PRIVATE
    $<BUILD_INTERFACE:$<TARGET_PROPERTY:portrand_core,INTERFACE_LINK_LIBRARIES>>
    $<BUILD_INTERFACE:$<TARGET_PROPERTY:portrand_backend,INTERFACE_LINK_LIBRARIES>>
    $<BUILD_INTERFACE:$<TARGET_PROPERTY:portrand_adapter,INTERFACE_LINK_LIBRARIES>>
    $<$<BOOL:${portrand_gpu_language}>:stdc++>)
endfunction()

if(BUILD_SHARED_LIBS)
  portrand_add_library(portrand SHARED)
  target_link_libraries(portrand PRIVATE portrand_core portrand_backend portrand_adapter)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # The tables that it has handed out, and the kernels that it has queued, outlast dlclose().
    target_link_options(portrand PRIVATE LINKER:-z,nodelete
      LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
  endif()
  # Once installed, it still finds the toolkit that it was built with. No release breaks a built
  # program, so the soname does not follow the version.
  set_target_properties(portrand PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
    VERSION ${PROJECT_VERSION} SOVERSION 1)
else()
  portrand_add_static_library(portrand)
  # The package's configuration file defines this target.
  target_link_libraries(portrand INTERFACE $<INSTALL_INTERFACE:portrand::dependencies>)
endif()
portrand_export(portrand portrand)

# The tests cover the static form in every build. It costs no compilation.
if(NOT BUILD_SHARED_LIBS)
  add_library(portrand_static ALIAS portrand)
elseif(PORTRAND_BUILD_TESTS)
  portrand_add_static_library(portrand_static)
endif()
