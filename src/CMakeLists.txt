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
  foreach(language C CUDA HIP)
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

# portrand_core is the same in every build, and holds the CPU's backend.
file(GLOB core_sources CONFIGURE_DEPENDS api/*.c common/*.c cpu/*.c)
list(FILTER core_sources EXCLUDE REGEX /backend_list.c$)
portrand_add_objects(portrand_core ${core_sources})
find_package(Threads REQUIRED)
target_link_libraries(portrand_core PUBLIC ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
set_property(GLOBAL APPEND PROPERTY PORTRAND_DEPENDENCIES pthread ${CMAKE_DL_LIBS})
add_subdirectory(portable)

# What the drop-in headers declare. cmake/Compat.cmake builds it again under the plain names.
portrand_add_objects(portrand_as_others dropin/curand.c dropin/hiprand.c
                     dropin/rocrand.c dropin/rocrand_sobol.c dropin/rocrand_tables.c)
portrand_add_objects(portrand_as_portable_hiprand dropin/hiprand.c)
target_compile_definitions(portrand_as_portable_hiprand PRIVATE PORTRAND_COMPAT_PORTABLE)
portrand_add_objects(portrand_as_hiprand_on_rocrand dropin/hiprand.c)
target_compile_definitions(portrand_as_hiprand_on_rocrand PRIVATE PORTRAND_COMPAT_ROCRAND)
foreach(target portrand_as_others portrand_as_portable_hiprand portrand_as_hiprand_on_rocrand)
  target_compile_definitions(${target} PRIVATE PORTRAND_COMPAT_NO_CUDA)
  target_sources(portrand_core INTERFACE $<TARGET_OBJECTS:${target}>)
endforeach()

# A file has one language in a folder, so each GPU backend's objects are added in its own.
file(GLOB portrand_kernel_sources CONFIGURE_DEPENDS portable/gpu/*.cu)
include(gpu/GpuBackend.cmake)
foreach(backend IN LISTS portrand_gpu_backends)
  add_subdirectory(${backend})
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Library.cmake)
