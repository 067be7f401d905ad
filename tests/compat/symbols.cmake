# Checks that the library OURS has every function that REAL exports for NAME, at the same version.
cmake_minimum_required(VERSION 3.25)

foreach(library REAL OURS)
  execute_process(COMMAND ${NM} --dynamic --defined-only ${${library}} OUTPUT_VARIABLE symbols
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " T ${NAME}[^\n]+" ${library}_functions "${symbols}")
endforeach()
list(LENGTH REAL_functions count)
list(REMOVE_ITEM REAL_functions ${OURS_functions})
if(REAL_functions OR count EQUAL 0)
  message(FATAL_ERROR "Of ${count} functions, ${OURS} lacks: ${REAL_functions}")
endif()
