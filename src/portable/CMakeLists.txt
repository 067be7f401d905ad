file(GLOB sources CONFIGURE_DEPENDS *.c cpu/*.c keyed/*.c)
if(PORTRAND_OPENMP)
  target_compile_definitions(portrand_core PRIVATE PORTRAND_THREADS)
else()
  list(FILTER sources EXCLUDE REGEX /threads.c$)
endif()
target_sources(portrand_core PRIVATE ${sources})

# cpu/simd is compiled once for each instruction set.
file(GLOB simd_sources CONFIGURE_DEPENDS cpu/simd/*.c)
# These loops get whole tiles, and narrower loops for their ends would add a third to their size.
set_source_files_properties(cpu/simd/convert_rocrand.c cpu/simd/numbered_blocks.c PROPERTIES
                            COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:--param=vect-epilogues-nomask=0>)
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
