# What every part of the library compiles with. Tests of its insides link this too.
add_library(portrand_internal INTERFACE)
target_include_directories(portrand_internal INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(portrand_internal INTERFACE m)

function(portrand_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  target_link_libraries(${target} PUBLIC portrand_internal)
  portrand_set_warnings(${target})
  portrand_set_strict_floats(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
    CUDA_VISIBILITY_PRESET hidden HIP_VISIBILITY_PRESET hidden)
  # A parent project often has no build type. Its own -O, if it gives one, stands.
  foreach(language C ${portrand_gpu_language})
    if(NOT CMAKE_${language}_FLAGS MATCHES "(^| )-O")
      target_compile_options(${target} BEFORE PRIVATE
                             $<$<AND:$<CONFIG:>,$<COMPILE_LANGUAGE:${language}>>:-O3>)
    endif()
  endforeach()
  # The static library is linked in advance, which takes machine code.
  if(NOT BUILD_SHARED_LIBS OR PORTRAND_BUILD_TESTS)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:C>:-fno-lto>)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
      string(TOUPPER ${configuration} configuration)
      set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_${configuration} OFF)
    endforeach()
  endif()
endfunction()

# portrand_core is the same on every backend; portrand_backend has the runtime and the kernels, and
# portrand_adapter all that needs cuRAND or rocRAND.
portrand_add_objects(portrand_core
  common/about.c
  common/dialect.c
  common/distribution.c
  common/error.c
  common/generate.c
  common/generator.c
  common/mtgp32_host.c
  common/names.c
  common/overflow.c
  common/runtime.c
  common/settings.c
  common/sobol_tables.c)
portrand_add_objects(portrand_backend)
if(portrand_gpu_language)
  target_sources(portrand_backend PRIVATE common/gpu_runtime.c ${portrand_backend}/gpu.c)
  target_link_libraries(portrand_backend PUBLIC portrand_gpu_runtime)
else()
  add_subdirectory(cpu)
endif()
if(portrand_has_vendor)
  portrand_add_objects(portrand_adapter common/vendor_provider.c common/vendor_staging.c)
  portrand_gpu_sources(portrand_adapter common/vendor_convert.cu)
  target_link_libraries(portrand_adapter PUBLIC portrand_gpu_runtime portrand_vendor_library)
  add_subdirectory(${portrand_backend})
else()
  portrand_add_objects(portrand_adapter common/no_vendor.c)
endif()
add_subdirectory(portable)
add_subdirectory(keyed)

include(${PROJECT_SOURCE_DIR}/cmake/Library.cmake)
