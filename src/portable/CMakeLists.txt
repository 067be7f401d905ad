target_sources(portrand_core PRIVATE
  buffer.c
  cdf.c
  checkpoint.c
  checkpoint_format.c
  cpu/float_mode.c
  cpu/lanes.c
  cpu/mt19937.c
  cpu/mt19937_jump.c
  cpu/mtgp32.c
  cpu/parallel.c
  cpu/philox.c
  cpu/simd.c
  cpu/sobol.c
  lane_chunks.c
  lane_jumps.c
  lanes.c
  mt19937.c
  mtgp32.c
  philox.c
  provider.c
  sobol.c
  sobol_tables.c
  sobol_vectors.c
  twister.c)

if(PORTRAND_OPENMP)
  find_package(Threads REQUIRED)
  target_sources(portrand_core PRIVATE cpu/threads.c)
  target_compile_definitions(portrand_core PRIVATE PORTRAND_THREADS)
  target_link_libraries(portrand_core PUBLIC ${CMAKE_THREAD_LIBS_INIT})
  if(CMAKE_THREAD_LIBS_INIT)
    set_property(GLOBAL APPEND PROPERTY PORTRAND_DEPENDENCIES pthread)
  endif()
endif()

# cpu/simd is compiled once for each instruction set.
file(GLOB simd_sources CONFIGURE_DEPENDS cpu/simd/*.c)
function(portrand_add_simd_level level)
  portrand_add_objects(portrand_${level} ${simd_sources})
  target_compile_definitions(portrand_${level} PRIVATE SIMD_SUFFIX=${level})
  # The loops rely on the vectoriser, which -O2 holds back.
  target_compile_options(portrand_${level} PRIVATE ${ARGN} $<$<CONFIG:RelWithDebInfo>:-O3>)
  # Unoptimised, their inlined switches stay whole and take ten times as long to compile.
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(portrand_${level} PRIVATE $<$<CONFIG:Debug>:-O1>)
  endif()
  target_sources(portrand_core INTERFACE $<TARGET_OBJECTS:portrand_${level}>)
endfunction()
portrand_add_simd_level(plain)
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" PORTRAND_X86_64)
if(PORTRAND_X86_64)
  portrand_add_simd_level(avx2 -mavx2 -mfma)
  portrand_add_simd_level(avx512 -mfma -mavx512f -mavx512dq -mavx512bw -mavx512vl
                          -mprefer-vector-width=512)
endif()

file(GLOB kernel_sources CONFIGURE_DEPENDS gpu/*.cu)
if(portrand_gpu_language)
  target_sources(portrand_backend PRIVATE gpu/kernels.c)
  portrand_gpu_sources(portrand_backend ${kernel_sources})
endif()
