portrand_add_gpu_backend(amd
  adapter.c generate.c mrg32k3a.cu mtgp32.cu pending_error.c status.c tables.c)
if(NOT PORTRAND_VENDOR)
  return()
endif()

# Without this, older rocRAND's device headers warn on the GPUs that their assembly does not suit.
target_compile_definitions(portrand_amd_vendor INTERFACE ROCRAND_DISABLE_INLINE_ASM)

include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_INCLUDES ${PORTRAND_ROCRAND_INCLUDE_DIR} ${PORTRAND_HIP_INCLUDE_DIR})
set(CMAKE_REQUIRED_DEFINITIONS -D__HIP_PLATFORM_AMD__)

# Defines ROCRAND_HAS_<feature> if rocRAND's header declares `name`.
function(portrand_check_rocrand feature name)
  check_c_source_compiles("#include <rocrand/rocrand.h>\nint main(void) { (void)${name}; }"
                          ROCRAND_HAS_${feature})
  if(ROCRAND_HAS_${feature})
    target_compile_definitions(portrand_amd_vendor INTERFACE ROCRAND_HAS_${feature})
  endif()
endfunction()

portrand_check_rocrand(HALF_IN_C rocrand_generate_normal_half)
if(NOT ROCRAND_HAS_HALF_IN_C)
  list(APPEND CMAKE_REQUIRED_DEFINITIONS -D__half=short)
endif()
portrand_check_rocrand(HOST_GENERATORS rocrand_create_generator_host_blocking)
portrand_check_rocrand(LONG_LONG rocrand_generate_long_long)
portrand_check_rocrand(MT19937 ROCRAND_RNG_PSEUDO_MT19937)
portrand_check_rocrand(ORDERINGS rocrand_set_ordering)
portrand_check_rocrand(SCRAMBLED_SOBOL ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64)
portrand_check_rocrand(TABLES rocrand_get_scramble_constants64)
portrand_check_rocrand(THREEFRY ROCRAND_RNG_PSEUDO_THREEFRY4_64_20) # and so MRG31k3p and LFSR113
