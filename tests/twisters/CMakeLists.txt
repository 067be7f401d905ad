portrand_add_test_program(portrand_twisters_known SOURCES known.c)
foreach(simd plain avx2 avx512)
  portrand_add_test(twisters.known.up-to-${simd} COMMAND portrand_twisters_known)
  set_tests_properties(twisters.known.up-to-${simd} PROPERTIES ENVIRONMENT PORTRAND_SIMD=${simd})
endforeach()

portrand_add_test_program(portrand_twisters_saved SOURCES saved.c
                          LIBRARY portrand_parts portrand_internal)
portrand_add_test(twisters.saved COMMAND portrand_twisters_saved)

if(portrand_gpu_language)
  portrand_add_test_program(portrand_twisters_kernels SOURCES kernels.c)
  portrand_add_test(twisters.kernels COMMAND portrand_twisters_kernels all LABELS gpu large)
  portrand_add_test(twisters.kernels.short COMMAND portrand_twisters_kernels short LABELS gpu)
  portrand_add_test_program(portrand_twisters_seeding SOURCES seeding.c
                            LIBRARY portrand_parts portrand_internal)
  portrand_add_test(twisters.seeding COMMAND portrand_twisters_seeding LABELS gpu)
elseif(TARGET portrand_emulated)
  portrand_add_test_program(portrand_twisters_kernels SOURCES kernels.c
                            LIBRARY portrand_emulated)
  portrand_add_test(twisters.kernels COMMAND portrand_twisters_kernels some)
  portrand_add_test(twisters.kernels.all COMMAND portrand_twisters_kernels all LABELS slow)
else()
  portrand_add_skipped_test(twisters.kernels "it needs a GPU build or a C++ compiler")
endif()

if(portrand_vendor STREQUAL "amd")
  portrand_add_test_program(portrand_twisters_rocrand SOURCES rocrand.c LIBRARY portrand_direct)
  portrand_add_test(twisters.rocrand COMMAND portrand_twisters_rocrand LABELS gpu)
  portrand_add_test_program(portrand_twisters_rocrand_ends SOURCES rocrand_ends.c)
  # rocRAND's MT19937 takes a minute to start on the host.
  portrand_add_test(twisters.rocrand.host-ends COMMAND portrand_twisters_rocrand_ends LABELS gpu slow)
endif()

set(data ${PROJECT_SOURCE_DIR}/src/portable/data)
portrand_add_tool_test(twisters.mt19937_jumps make_mt19937_jumps.py NEEDS sys
                       ARGUMENTS --check ${data}/mt19937_jumps.inc)
find_file(PORTRAND_MTGP32_HEADER rocrand/rocrand_mtgp32_11213.h)
if(PORTRAND_MTGP32_HEADER)
  portrand_add_tool_test(twisters.mtgp32_parameters make_mtgp32_data.py NEEDS sys
                         ARGUMENTS ${PORTRAND_MTGP32_HEADER}
    --check ${PROJECT_SOURCE_DIR}/include/portrand/portable/engines/mtgp32_rocrand_sets.inc)
else()
  portrand_add_skipped_test(twisters.mtgp32_parameters "it needs rocRAND's headers")
endif()
if(portrand_vendor STREQUAL "nvidia")
  find_file(PORTRAND_CURAND_MTGP32_HEADER curand_mtgp32dc_p_11213.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
  portrand_add_tool_test(twisters.mtgp32_sets make_mtgp32_data.py NEEDS sys
    ARGUMENTS ${PORTRAND_CURAND_MTGP32_HEADER}
              --check ${PROJECT_SOURCE_DIR}/include/portrand/portable/engines/mtgp32_sets.inc)
endif()
