# Links and installs libportrand. Shared or static, it exports the public API alone.

function(portrand_add_library target kind)
  add_library(${target} ${kind} ${ARGN})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
endfunction()

# Visibility hides nothing in an archive, so the objects are first linked into one, whose inner
# symbols are made local. Its section groups go, or a linker could discard one that it now needs.
function(portrand_add_static_library target)
  add_library(${target}_parts STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(${target}_parts PRIVATE portrand_core portrand_backend)
  set_target_properties(${target}_parts PROPERTIES
    LINKER_LANGUAGE C ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${target}-$<CONFIG>.o)
  add_custom_command(OUTPUT ${object} DEPENDS ${target}_parts VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:${target}_parts> -o ${object}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=portrand[A-Z]*
            --remove-section=.group ${object})

  portrand_add_library(${target} STATIC ${object})
  target_link_libraries(${target} PRIVATE
    $<TARGET_PROPERTY:portrand_core,INTERFACE_LINK_LIBRARIES>
    $<TARGET_PROPERTY:portrand_backend,INTERFACE_LINK_LIBRARIES>
    $<$<BOOL:${portrand_gpu_language}>:stdc++>)
endfunction()

if(BUILD_SHARED_LIBS)
  portrand_add_library(portrand SHARED)
  target_link_libraries(portrand PRIVATE portrand_core portrand_backend)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(portrand PRIVATE
      LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
  endif()
  # Once installed, it still finds the toolkit that it was built with.
  set_target_properties(portrand PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
else()
  portrand_add_static_library(portrand)
endif()
add_library(portrand::portrand ALIAS portrand)

# The tests cover the static form in every build. It costs no compilation.
if(NOT BUILD_SHARED_LIBS)
  add_library(portrand_static ALIAS portrand)
elseif(PORTRAND_BUILD_TESTS)
  portrand_add_static_library(portrand_static)
endif()

install(TARGETS portrand)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/portrand TYPE INCLUDE)
