# Graphs, streams, errors and devices, with the real runtime.
if(NOT portrand_gpu_language)
  return()
endif()

# A shared library may have a CUDA runtime of its own, with its own last error. So the errors are
# tested with the static one, where caller and library share one.
add_library(portrand_contract_objects OBJECT contract.c captures.c graphs.c
            queues.c replays.c runtime.c)
target_link_libraries(portrand_contract_objects PUBLIC portrand_check portrand
                      portrand_gpu_runtime)
portrand_set_warnings(portrand_contract_objects)
portrand_add_test_program(portrand_gpu_contract LIBRARY portrand_contract_objects)
portrand_add_test_program(portrand_gpu_contract_in_one_runtime
  LIBRARY portrand_static portrand_contract_objects)

# The rest of the arguments are generators.
function(add_contract_test provider topic suffix labels)
  set(name gpu-contract.${provider}.${topic}${suffix})
  set(program portrand_gpu_contract)
  if(topic STREQUAL "errors")
    set(program portrand_gpu_contract_in_one_runtime)
  endif()
  portrand_add_test(${name} COMMAND ${program} ${provider} ${topic} ${ARGN} LABELS ${labels})
  # Free memory is counted over all processes.
  if(topic STREQUAL "memory")
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()

# On the AMD emulator the long starts take seconds or minutes each.
set(portable_long_starts mt19937)
set(vendor_long_starts xorwow mrg32k3a mt19937)
set(portable_only ${some_further_generators})
set(providers portable)
if(portrand_vendor)
  list(APPEND providers vendor)
endif()
foreach(provider IN LISTS providers)
  set(others xorwow mrg32k3a mtgp32 mt19937 philox
             sobol32 scrambled-sobol32 sobol64 scrambled-sobol64 ${${provider}_only})
  list(REMOVE_ITEM others ${${provider}_long_starts})
  foreach(topic graphs queues errors memory devices)
    add_contract_test(${provider} ${topic} "" gpu ${others})
    add_contract_test(${provider} ${topic} .long-starts "gpu;large" ${${provider}_long_starts})
  endforeach()
  add_contract_test(${provider} captures "" gpu xorwow mtgp32 philox sobol32)
endforeach()
foreach(generator philox xorwow mrg32k3a ${some_further_generators})
  portrand_add_test(replays.${generator} COMMAND portrand_gpu_contract portable replays ${generator} LABELS gpu)
endforeach()
