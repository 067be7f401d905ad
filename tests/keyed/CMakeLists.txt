add_library(portrand_keyed_support OBJECT support.c)
target_link_libraries(portrand_keyed_support PUBLIC portrand_check)
portrand_set_warnings(portrand_keyed_support)

function(add_keyed_program name library)
  portrand_add_test_program(portrand_keyed_${name} SOURCES ${name}.c
                            LIBRARY portrand_keyed_support ${library} ${ARGN})
endfunction()

foreach(name arithmetic bounds fit layout names permutations refusals shard_refusals sobol_sources)
  add_keyed_program(${name} portrand)
  portrand_add_test(keyed.${name} COMMAND portrand_keyed_${name})
endforeach()
portrand_add_test(keyed.fit-large COMMAND portrand_keyed_fit 50 LABELS slow)
portrand_add_test(keyed.permutations-large COMMAND portrand_keyed_permutations 100 LABELS slow)
portrand_add_python_test(keyed.fit.scipy ${CMAKE_CURRENT_SOURCE_DIR}/scipy_fit.py NEEDS scipy
                         ARGUMENTS $<TARGET_FILE:portrand_cli>)

find_path(PORTRAND_RANDOM123_INCLUDE Random123/philox.h)
if(PORTRAND_RANDOM123_INCLUDE)
  target_include_directories(portrand_keyed_layout SYSTEM PRIVATE ${PORTRAND_RANDOM123_INCLUDE})
  target_compile_definitions(portrand_keyed_layout PRIVATE HAVE_RANDOM123)
endif()

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
  enable_language(CXX)
  portrand_add_test_program(portrand_keyed_states SOURCES states.cpp
                            LIBRARY portrand_keyed_support portrand)
  target_compile_options(portrand_keyed_states PRIVATE -O1)
  portrand_add_test(keyed.states COMMAND portrand_keyed_states)
else()
  portrand_add_skipped_test(keyed.states "there is no C++ compiler")
endif()

foreach(name boxes choices shards)
  add_keyed_program(${name} $<IF:$<TARGET_EXISTS:portrand_emulated>,portrand_emulated,portrand>)
endforeach()
if(TARGET portrand_emulated)
  portrand_add_test(keyed.boxes.emulator COMMAND portrand_keyed_boxes device 12 10)
  portrand_add_test(keyed.choices.emulator COMMAND portrand_keyed_choices device)
  portrand_add_test(keyed.shards.emulator COMMAND portrand_keyed_shards device 6 15)
endif()
portrand_add_test(keyed.boxes.host COMMAND portrand_keyed_boxes host 24 11)
portrand_add_test(keyed.boxes.host-large COMMAND portrand_keyed_boxes host 20 19 LABELS slow)
portrand_add_test(keyed.choices.host COMMAND portrand_keyed_choices host)
portrand_add_test(keyed.shards.host COMMAND portrand_keyed_shards host 4 18)

if(portrand_gpu_language)
  portrand_add_test(keyed.shards.gpu COMMAND portrand_keyed_shards device 15 22 LABELS gpu large)
  # Short enough for compute-sanitizer.
  portrand_add_test(keyed.shards.gpu-short COMMAND portrand_keyed_shards device 2 21 LABELS gpu large)
  portrand_add_test(keyed.shards.gpu-shortest COMMAND portrand_keyed_shards device 12 15 LABELS gpu)
  portrand_add_test(keyed.shards.gpu-huge COMMAND portrand_keyed_shards huge LABELS gpu large)
  portrand_add_test(keyed.boxes.gpu COMMAND portrand_keyed_boxes device 40 14 LABELS gpu large)
  portrand_add_test(keyed.boxes.gpu-long COMMAND portrand_keyed_boxes device 2 22 LABELS gpu large)
  portrand_add_test(keyed.boxes.gpu-shortest COMMAND portrand_keyed_boxes device 6 9 LABELS gpu)
  portrand_add_test(keyed.choices.gpu COMMAND portrand_keyed_choices device LABELS gpu)
  portrand_add_test(keyed.choices.gpu-huge COMMAND portrand_keyed_choices huge LABELS gpu large)
  set_tests_properties(keyed.shards.gpu-huge keyed.choices.gpu-huge
                       PROPERTIES RESOURCE_LOCK portable_gigabytes)
  portrand_add_test_program(portrand_keyed_in_kernels GPU_SOURCES in_kernels.cu
                            LIBRARY portrand_keyed_support portrand portrand_gpu_runtime)
  target_compile_options(portrand_keyed_in_kernels PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>
                         "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_device -ffast-math>")
  portrand_add_test(keyed.in-kernels COMMAND portrand_keyed_in_kernels LABELS gpu)
  add_keyed_program(graph portrand portrand_gpu_runtime)
  portrand_add_test(keyed.graph COMMAND portrand_keyed_graph LABELS gpu)
endif()

if(portrand_backend STREQUAL "nvidia")
  find_program(PORTRAND_CUOBJDUMP cuobjdump HINTS ${CUDAToolkit_BIN_DIR})
endif()
if(PORTRAND_CUOBJDUMP OR portrand_backend STREQUAL "amd")
  portrand_add_test(keyed.entries COMMAND ${CMAKE_COMMAND} -DPORTRAND=$<TARGET_FILE:portrand_cli>
                    -DLIBRARY=${portrand_kernel_file} -DCUOBJDUMP=${PORTRAND_CUOBJDUMP}
                    -P ${CMAKE_CURRENT_SOURCE_DIR}/entries.cmake)
elseif(portrand_gpu_language)
  portrand_add_skipped_test(keyed.entries "it needs cuobjdump")
endif()

if(TARGET mpi_shards AND MPIEXEC_EXECUTABLE)
  portrand_add_test(examples.mpi_shards COMMAND ${CMAKE_COMMAND} -DMPIEXEC=${MPIEXEC_EXECUTABLE}
                    -DPROGRAM=$<TARGET_FILE:mpi_shards> -P ${CMAKE_CURRENT_SOURCE_DIR}/mpi.cmake)
else()
  portrand_add_skipped_test(examples.mpi_shards "it needs MPI, and the examples")
endif()
