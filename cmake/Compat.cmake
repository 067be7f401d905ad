# portrand::curand and portrand::hiprand: the library behind another's header names.

function(portrand_add_drop_in name)
  set(target portrand_${name})
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE portrand)
  foreach(folder IN LISTS ARGN)
    target_include_directories(${target} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/portrand/${folder}>
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/portrand/${folder}>)
  endforeach()
  if(NOT "nvidia" IN_LIST portrand_backends)
    target_compile_definitions(${target} INTERFACE PORTRAND_COMPAT_NO_CUDA)
  endif()
  # nvcc's own include folder beats -isystem, and would give the real headers without a word.
  set_target_properties(${target} PROPERTIES SYSTEM OFF EXPORT_NO_SYSTEM ON IMPORTED_NO_SYSTEM ON)
  portrand_export(${target} ${name})
endfunction()

portrand_add_drop_in(curand compat/curand)
portrand_add_drop_in(hiprand compat compat/hiprand)
