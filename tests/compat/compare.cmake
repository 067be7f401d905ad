# Runs PROGRAM in MODE, host or device, and compares what it prints with the file EXPECTED, which
# holds what cuRAND 10.4 or rocRAND 4.2 prints. Lines marked "<what> alone:" apply only to that.
# With REAL, the same program on the real hipRAND says what is expected.
# With DROP_IN, that folder of libraries is put on the program's search path.
cmake_minimum_required(VERSION 3.25)

if(DROP_IN)
  set(moved ${CMAKE_COMMAND} -E env --modify LD_LIBRARY_PATH=path_list_prepend:${DROP_IN} PORTRAND_LOG=1)
endif()
execute_process(COMMAND ${moved} ${PROGRAM} ${MODE} OUTPUT_VARIABLE actual ERROR_VARIABLE log
                ECHO_ERROR_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
if(DROP_IN AND NOT log MATCHES "portrand: standing in for")
  message(FATAL_ERROR "The drop-in library was not used")
endif()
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
