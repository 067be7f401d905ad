# The drop-ins. Each is a target portrand::NAME for programs that are built again, and a library of
# the real one's name for those that are not.

set(drop_in_folder portrand/drop-in)
set(built_in ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
if(NOT built_in)
  set(built_in ${PROJECT_BINARY_DIR})
endif()

add_custom_target(portrand_drop_ins)

function(portrand_add_drop_in name soversion)
  set(sources ${PROJECT_SOURCE_DIR}/src/dropin)
  file(GLOB own_sources CONFIGURE_DEPENDS ${sources}/${name}*.c)
  portrand_add_objects(portrand_${name}_objects ${own_sources})
  target_compile_definitions(portrand_${name}_objects PRIVATE
                             PORTRAND_COMPAT_NO_CUDA PORTRAND_COMPAT_PLAIN_SYMBOLS)
  set(objects $<TARGET_OBJECTS:portrand_${name}_objects>)

  set(library portrand_${name}_library)
  portrand_add_objects(portrand_${name}_marker ${sources}/marker.c)
  add_library(${library} SHARED ${objects} $<TARGET_OBJECTS:portrand_${name}_marker>)
  target_link_libraries(${library} PRIVATE portrand)
  target_link_options(${library} PRIVATE LINKER:--version-script=${sources}/${name}.map)
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME ${name} SOVERSION ${soversion} LINKER_LANGUAGE C
    LIBRARY_OUTPUT_DIRECTORY ${built_in}/${drop_in_folder}
    INSTALL_RPATH "$ORIGIN/../.." INSTALL_RPATH_USE_LINK_PATH ON)
  if(PORTRAND_INSTALL)
    install(TARGETS ${library} DESTINATION ${CMAKE_INSTALL_LIBDIR}/${drop_in_folder})
  endif()

  # Its archive is for code that declares the functions itself, as Fortran does.
  set(target portrand_${name})
  add_library(${target} STATIC ${objects})
  target_link_libraries(${target} INTERFACE portrand)
  foreach(folder IN LISTS ARGN)
    target_include_directories(${target} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/portrand/${folder}>
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/portrand/${folder}>)
  endforeach()
  if(NOT "nvidia" IN_LIST portrand_backends)
    target_compile_definitions(${target} INTERFACE PORTRAND_COMPAT_NO_CUDA)
  endif()
  # This stops the build if the real header wins even so. It is found from the include folders.
  target_compile_options(${target} INTERFACE
    "$<$<COMPILE_LANGUAGE:C,CXX,CUDA,HIP>:SHELL:-include ../portrand_compat/${name}_first.h>")
  # nvcc's own include folder beats -isystem, and would give the real headers.
  set_target_properties(${target} PROPERTIES OUTPUT_NAME portrand-${name} LINKER_LANGUAGE C
                        SYSTEM OFF EXPORT_NO_SYSTEM ON IMPORTED_NO_SYSTEM ON)
  portrand_export(${target} ${name})
  add_dependencies(portrand_drop_ins ${library} ${target})
endfunction()

portrand_add_drop_in(curand 10 compat/curand)
portrand_add_drop_in(hiprand 1 compat compat/hiprand)
portrand_add_drop_in(rocrand 1 compat/rocrand compat/rocrand/rocrand)

include(${CMAKE_CURRENT_LIST_DIR}/portrand-include-order.cmake)
portrand_put_drop_ins_first(portrand_ ${CMAKE_SOURCE_DIR})
