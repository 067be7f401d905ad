# The inline math as the library compiles it. tests/device covers users' flags.
function(add_math_program name)
  portrand_add_test_program(portrand_math_${name} SOURCES ${name}.c LIBRARY portrand_sweep)
  portrand_set_strict_floats(portrand_math_${name})
  portrand_add_test(math.${name} COMMAND portrand_math_${name})
endfunction()

add_library(portrand_sweep STATIC sweep.c)
target_link_libraries(portrand_sweep PUBLIC portrand_check portrand)
portrand_set_warnings(portrand_sweep)
find_package(OpenMP QUIET COMPONENTS C)
if(PORTRAND_OPENMP AND OpenMP_C_FOUND)
  target_link_libraries(portrand_sweep PRIVATE OpenMP::OpenMP_C)
endif()

foreach(name accuracy_f32 converters narrow)
  add_math_program(${name})
  portrand_add_test(math.${name}.every-input COMMAND portrand_math_${name} 1 LABELS slow)
endforeach()
add_math_program(sqrt)

if(portrand_backend STREQUAL "cpu")
  portrand_add_tool_test(math.coefficients make_coefficients.py NEEDS mpmath
    ARGUMENTS --check ${PROJECT_SOURCE_DIR}/include/portrand/portable/math/coefficients.h)
  portrand_add_tool_test(math.quantile_nodes make_quantile_nodes.py NEEDS mpmath
    ARGUMENTS --check ${PROJECT_SOURCE_DIR}/include/portrand/portable/math/quantile_nodes.h)
endif()

find_library(PORTRAND_MPFR_LIBRARY mpfr)
find_path(PORTRAND_MPFR_INCLUDE mpfr.h)
if(PORTRAND_MPFR_LIBRARY AND PORTRAND_MPFR_INCLUDE)
  foreach(name accuracy_f64 functions)
    add_math_program(${name})
    target_include_directories(portrand_math_${name} SYSTEM PRIVATE ${PORTRAND_MPFR_INCLUDE})
    target_link_libraries(portrand_math_${name} PRIVATE ${PORTRAND_MPFR_LIBRARY})
    portrand_add_test(math.${name}.dense COMMAND portrand_math_${name} 4093 LABELS slow)
  endforeach()
else()
  portrand_add_skipped_test(math.accuracy_f64 "MPFR is not installed")
  portrand_add_skipped_test(math.functions "MPFR is not installed")
endif()

if(portrand_gpu_language)
  portrand_add_test_program(portrand_math_on_gpu GPU_SOURCES on_gpu.cu
                            LIBRARY portrand portrand_gpu_runtime)
  portrand_set_strict_floats(portrand_math_on_gpu)
  if(PORTRAND_X86_64)
    # Vectorised, the CPU's half takes seconds rather than minutes.
    target_compile_options(portrand_math_on_gpu PRIVATE
      "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-mavx2,-mfma,-fno-math-errno,-fno-trapping-math>"
      "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_host -mavx2 -Xarch_host -mfma>")
  endif()
  find_package(Threads REQUIRED)
  target_link_libraries(portrand_math_on_gpu PRIVATE Threads::Threads)
  portrand_add_test(math.on_gpu COMMAND portrand_math_on_gpu LABELS gpu large)
endif()

if(portrand_backend STREQUAL "amd")
  add_library(portrand_math_approximate OBJECT)
  portrand_gpu_sources(portrand_math_approximate approximate.cu)
  target_link_libraries(portrand_math_approximate PRIVATE portrand_internal portrand_gpu_runtime)
endif()
