# Lists the kernels of LIBRARY that have no line in the emulator's counts, and fails if there is one.
cmake_minimum_required(VERSION 3.25)

if(NOT EXISTS "$ENV{PORTRAND_EMULATED_COUNTS}")
  message("SKIPPED: it needs the counts that portrand-emulate keeps of the other tests")
  return()
endif()
file(STRINGS $ENV{PORTRAND_EMULATED_COUNTS} executed)
list(TRANSFORM executed REPLACE "^.* " "")

# Each kernel has a descriptor NAME.kd among the symbols of its code object.
file(STRINGS ${LIBRARY} kernels REGEX "^(_Z|portrand_)[A-Za-z0-9_]+\\.kd$")
list(TRANSFORM kernels REPLACE "\\.kd$" "")
list(REMOVE_DUPLICATES kernels)
list(LENGTH kernels count)

list(REMOVE_ITEM kernels ${executed})
if(kernels OR count EQUAL 0)
  list(JOIN kernels "\n  " kernels)
  message(FATAL_ERROR "Of ${count} kernels, these have not executed:\n  ${kernels}")
endif()
message("All ${count} kernels have executed")
