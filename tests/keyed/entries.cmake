# Checks that LIBRARY's device code has a kernel under each entry name that PORTRAND lists. CUOBJDUMP
# reads NVIDIA's code; AMD's lies in the file as it is, with a descriptor NAME.kd for each kernel.
cmake_minimum_required(VERSION 3.25)

set(entry "portrand_kernel_random_[a-z0-9_]+")
execute_process(COMMAND ${PORTRAND} kernels OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "${entry}" listed "${listing}")

if(CUOBJDUMP)
  execute_process(COMMAND ${CUOBJDUMP} --dump-resource-usage ${LIBRARY}
                  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
else()
  file(STRINGS ${LIBRARY} symbols REGEX "${entry}\\.kd")
endif()
string(REGEX MATCHALL "${entry}" built "${symbols}")

set(missing ${listed})
list(REMOVE_ITEM missing ${built})
list(REMOVE_ITEM built ${listed})
if(NOT listed OR missing OR built)
  message(FATAL_ERROR "Listed but not built: ${missing}\nBuilt but not listed: ${built}")
endif()
list(LENGTH listed count)
message(STATUS "The device code has all ${count} entry names")
