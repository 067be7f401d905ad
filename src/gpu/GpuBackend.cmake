# Adds the objects portrand_NAME_objects: a whole GPU backend, which needs nothing of portrand_core.
# The other arguments are the sources of its adapter.
function(portrand_add_gpu_backend name)
  set(target portrand_${name}_objects)
  set(portrand_gpu_language ${portrand_${name}_language})
  set(sources gpu.c ../common/buffer.c ../common/names.c ../gpu/backend.c ../gpu/runtime.c
              ../portable/gpu/box_shapes.c ../portable/gpu/keyed_shapes.c)
  portrand_add_objects(${target} ${sources})
  portrand_gpu_sources(${target} ${portrand_kernel_sources})
  target_link_libraries(${target} PUBLIC portrand_${name}_runtime ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
  if(NOT PORTRAND_VENDOR)
    return()
  endif()

  # These have a target of their own, so that PORTRAND_VENDOR leaves the kernels as they are.
  set(adapter portrand_${name}_adapter)
  set(sources ${ARGN} ../gpu/vendor_convert.cu ../gpu/vendor_library.c)
  portrand_add_objects(${adapter} ${sources})
  list(FILTER sources INCLUDE REGEX "[.]cu$")
  portrand_gpu_sources(${adapter} ${sources})
  target_link_libraries(${adapter} PRIVATE portrand_${name}_runtime portrand_${name}_vendor)
  target_sources(${target} INTERFACE $<TARGET_OBJECTS:${adapter}>)

  # The vendor's library is loaded by its soname, when it is first needed.
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C
                          ${CMAKE_OBJDUMP} --private-headers ${portrand_${name}_vendor_file}
                  OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  if(NOT headers MATCHES "SONAME +([^ \n]+)")
    message(FATAL_ERROR "${portrand_${name}_vendor_file} is not a shared library")
  endif()
  cmake_path(GET portrand_${name}_vendor_file PARENT_PATH folder)
  set_source_files_properties(../gpu/backend.c ../gpu/vendor_library.c PROPERTIES COMPILE_DEFINITIONS
    "VENDOR_LIBRARY_NAME=\"${CMAKE_MATCH_1}\";VENDOR_LIBRARY_FOLDER=\"${folder}\"")
endfunction()
