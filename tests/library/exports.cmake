# Checks that exports.txt lists exactly what the headers declare and LIBRARY defines for others.
# Without LIBRARY, it adds the headers' new functions to the list. It never takes one away: programs
# that are already built call it.
cmake_minimum_required(VERSION 3.25)

set(list_file ${CMAKE_CURRENT_LIST_DIR}/exports.txt)
file(STRINGS ${list_file} listed)

file(GLOB headers ${CMAKE_CURRENT_LIST_DIR}/../../include/portrand/*.h)
set(declared "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nPORTRAND_API[^(;]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE "^.*[ *\n]" "")
  list(APPEND declared ${declarations})
endforeach()

if(NOT DEFINED LIBRARY)
  list(APPEND listed ${declared})
  list(REMOVE_DUPLICATES listed)
  list(SORT listed)
  list(JOIN listed "\n" text)
  file(WRITE ${list_file} "${text}\n")
  return()
endif()

if(NOT LIBRARY MATCHES "\\.a$")
  set(table --dynamic)
endif()
execute_process(COMMAND ${NM} ${table} --defined-only --extern-only ${LIBRARY}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [A-Za-z] [^\n]+" exported "${symbols}")
list(TRANSFORM exported REPLACE "^ . " "")

function(require_all these among)
  set(rest ${${these}})
  list(REMOVE_ITEM rest ${${among}})
  if(rest)
    message(SEND_ERROR "These are ${these} but not ${among}: ${rest}\n${ARGN}")
  endif()
endfunction()
require_all(declared listed "To list them, run: cmake -P tests/library/exports.cmake")
# A macro declares those behind the drop-in headers.
set(listed_for_portrand ${listed})
list(FILTER listed_for_portrand EXCLUDE REGEX ^portrandAs)
require_all(listed_for_portrand declared)
require_all(listed exported)
require_all(exported listed)
