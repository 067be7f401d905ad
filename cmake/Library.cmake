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

# Gives a target the list of the build's backends, each as FORM(name).
function(portrand_list_backends target form)
  list(TRANSFORM ARGN REPLACE ".+" "${form}(\\0)")
  list(TRANSFORM ARGN REPLACE "LINKED.cpu." "MODULE(cpu)")
  list(JOIN ARGN " " list)
  portrand_add_objects(${target}_list ${PROJECT_SOURCE_DIR}/src/api/backend_list.c)
  target_compile_definitions(${target}_list PRIVATE "BACKENDS=${list}")
  target_link_libraries(${target} PRIVATE ${target}_list portrand_core)
endfunction()

# Visibility hides nothing in an archive, so its objects are linked into one, in which only the
# symbols that match `pattern` stay global. Its section groups go, or a linker could discard one that
# it now needs.
function(portrand_link_in_advance archive pattern object)
  set_target_properties(${archive} PROPERTIES
    LINKER_LANGUAGE C ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${archive}-$<CONFIG>.o)
  add_custom_command(OUTPUT ${file} DEPENDS ${archive} VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:${archive}> -o ${file}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=${pattern} --remove-section=.group ${file})
  set(${object} ${file} PARENT_SCOPE)
endfunction()

# portrand_parts is the same with its insides showing, which some tests link.
function(portrand_add_static_library target)
  add_library(portrand_parts STATIC EXCLUDE_FROM_ALL)
  portrand_list_backends(portrand_parts LINKED ${portrand_backends})
  set(needs $<TARGET_PROPERTY:portrand_core,INTERFACE_LINK_LIBRARIES>)
  foreach(backend IN LISTS portrand_gpu_backends)
    add_library(portrand_${backend}_parts STATIC EXCLUDE_FROM_ALL)
    target_link_libraries(portrand_${backend}_parts PRIVATE portrand_${backend}_objects)
    portrand_link_in_advance(portrand_${backend}_parts portrand_open_${backend} object)
    target_sources(portrand_parts PRIVATE ${object})
    list(APPEND needs portrand_${backend}_runtime stdc++)
  endforeach()
  target_link_libraries(portrand_parts INTERFACE ${needs})
  portrand_link_in_advance(portrand_parts portrand[A-Z]* object)
  portrand_add_library(${target} STATIC ${object})
  target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:${needs}>")
endfunction()

if(BUILD_SHARED_LIBS)
  portrand_add_library(portrand SHARED)
  portrand_list_backends(portrand MODULE ${portrand_backends})
  # The tables that it has handed out, and the kernels that it has queued, outlast dlclose().
  target_link_options(portrand PRIVATE LINKER:-z,nodelete
    LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
  # No release breaks a built program, so the soname does not follow the version.
  set_target_properties(portrand PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)

  foreach(backend IN LISTS portrand_gpu_backends)
    set(module portrand-${backend})
    add_library(${module} MODULE)
    target_link_libraries(${module} PRIVATE portrand_${backend}_objects)
    target_link_options(${module} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/module.map)
    # Once installed, it still finds the toolkit that it was built with.
    set_target_properties(${module} PROPERTIES LINKER_LANGUAGE C INSTALL_RPATH_USE_LINK_PATH ON)
    add_dependencies(portrand ${module})
    if(PORTRAND_INSTALL)
      install(TARGETS ${module} DESTINATION ${CMAKE_INSTALL_LIBDIR})
    endif()
  endforeach()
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
