portrand_add_test_program(portrand_philox_test SOURCES philox.c LIBRARY portrand_draw)
find_path(PORTRAND_RANDOM123_INCLUDE Random123/philox.h)
if(PORTRAND_RANDOM123_INCLUDE)
  target_include_directories(portrand_philox_test SYSTEM PRIVATE ${PORTRAND_RANDOM123_INCLUDE})
  target_compile_definitions(portrand_philox_test PRIVATE HAVE_RANDOM123)
endif()
foreach(simd plain avx2 avx512)
  portrand_add_test(portable.philox.up-to-${simd} COMMAND portrand_philox_test)
  set_tests_properties(portable.philox.up-to-${simd} PROPERTIES ENVIRONMENT PORTRAND_SIMD=${simd})
endforeach()

portrand_add_test_program(portrand_poisson_test SOURCES poisson.c LIBRARY portrand_draw)
portrand_add_test(portable.poisson COMMAND portrand_poisson_test)

portrand_add_test_program(portrand_old_checkpoint SOURCES old_checkpoint.c)
portrand_add_test(checkpoints.format-1
  COMMAND portrand_old_checkpoint ${CMAKE_CURRENT_SOURCE_DIR}/philox-format-1.checkpoint)

# In a cpu build the device is the emulator, if there is one.
set(device "")
if(portrand_gpu_language)
  set(device gpu)
  set(gpu_label gpu)
  set(library portrand_draw)
elseif(TARGET portrand_emulated)
  set(device emulator)
  set(library portrand_emulated_draw)
  add_library(${library} STATIC ${PROJECT_SOURCE_DIR}/src/cli/draw.c)
  target_include_directories(${library} PUBLIC ${PROJECT_SOURCE_DIR}/src/cli)
  target_link_libraries(${library} PUBLIC portrand_emulated m)
else()
  set(library portrand_draw)
endif()

portrand_add_test_program(portrand_differential SOURCES differential.c reference.c
                          LIBRARY ${library})
target_include_directories(portrand_differential PRIVATE ../vendor)
if(portrand_backend STREQUAL "nvidia")
  target_sources(portrand_differential PRIVATE curand_reference.c)
  target_link_libraries(portrand_differential PRIVATE portrand_direct)
  target_compile_definitions(portrand_differential PRIVATE HAVE_CURAND)
endif()

portrand_add_test_program(portrand_checkpoints SOURCES checkpoints.c reference.c LIBRARY ${library})
target_include_directories(portrand_checkpoints PRIVATE ../vendor)

# Adds differential.<where>.<reference>.<generator>; the rest are the program's numbers.
function(add_differential_test where reference generator)
  set(name differential.${where}.${reference}.${generator})
  set(memory device)
  set(labels "")
  if(where STREQUAL "host")
    set(memory host)
  elseif(where MATCHES "^gpu")
    set(labels gpu)
  endif()
  portrand_add_test(${name} LABELS ${labels}
                    COMMAND portrand_differential ${memory} ${reference} ${generator} ${ARGN})
  if(where STREQUAL "gpu-huge")
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK portable_gigabytes)
  elseif(where STREQUAL "emulator-small")
    # Other launch shapes, and the plain loops as the reference.
    set_tests_properties(${name} PROPERTIES
                         ENVIRONMENT "PORTRAND_EMULATED_MULTIPROCESSORS=5;PORTRAND_SIMD=plain")
  endif()
endfunction()

set(curands philox xorwow mrg32k3a mt19937 sobol32 sobol64)
foreach(generator philox xorwow mrg32k3a mtgp32 mt19937
                  sobol32 scrambled-sobol32 sobol64 scrambled-sobol64)
  portrand_add_test(checkpoints.${generator} COMMAND portrand_checkpoints ${generator}
                    LABELS ${gpu_label})

  # These take seconds to start on the host.
  set(sequences 6)
  if(generator STREQUAL "mt19937")
    set(sequences 1)
  elseif(generator STREQUAL "mrg32k3a")
    set(sequences 2)
  endif()
  math(EXPR calls "48 / ${sequences}")

  if(device STREQUAL "emulator")
    add_differential_test(emulator cpu ${generator} ${sequences} ${calls} 18)
    add_differential_test(emulator-small cpu ${generator} 1 6 22 2)
  elseif(device STREQUAL "gpu")
    add_differential_test(gpu cpu ${generator} 12 20 24)
  else()
    portrand_add_skipped_test(differential.emulator.cpu.${generator} "there is no emulator")
  endif()
  if(portrand_backend STREQUAL "nvidia" AND generator IN_LIST curands)
    add_differential_test(host curand ${generator} ${sequences} ${calls} 20)
    add_differential_test(gpu curand ${generator} 12 20 24)
    add_differential_test(gpu-huge curand ${generator} 2 4 32)
  endif()
endforeach()
