# Runs PROGRAM in MODE, host or device, and compares what it prints with the file EXPECTED, which
# holds what cuRAND 10.4 prints on a GPU. Lines marked "<what> alone:" apply only to that.
# With REAL, the same program on the real hipRAND says what is expected.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND ${PROGRAM} ${MODE} OUTPUT_VARIABLE actual COMMAND_ERROR_IS_FATAL ANY)
if(REAL AND NOT actual MATCHES SKIPPED)
  execute_process(COMMAND ${REAL} ${MODE} OUTPUT_VARIABLE expected COMMAND_ERROR_IS_FATAL ANY)
else()
  file(READ ${EXPECTED} expected)
endif()
if(NOT MODE STREQUAL "device")
  string(REGEX REPLACE "device alone:[^\n]*\n" "" expected "${expected}")
endif()
if(PROGRAM MATCHES "hiprand[^/]*$")
  string(REGEX REPLACE "cuRAND alone:[^\n]*\n" "" expected "${expected}")
endif()
if(NOT actual STREQUAL expected)
  message(FATAL_ERROR "It printed\n${actual}in place of\n${expected}")
endif()
