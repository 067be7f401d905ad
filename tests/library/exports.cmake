# Checks that LIBRARY defines, for others to link, exactly what the headers in INCLUDE declare.
cmake_minimum_required(VERSION 3.25)

file(GLOB headers ${INCLUDE}/portrand/*.h)
set(declared "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nPORTRAND_API[^(;]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE "^.*[ *\n]" "")
  list(APPEND declared ${declarations})
endforeach()

if(NOT LIBRARY MATCHES "\\.a$")
  set(table --dynamic)
endif()
execute_process(COMMAND ${NM} ${table} --defined-only --extern-only ${LIBRARY}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [A-Za-z] [^\n]+" exported "${symbols}")
list(TRANSFORM exported REPLACE "^ . " "")

set(missing ${declared})
list(REMOVE_ITEM missing ${exported})
list(REMOVE_ITEM exported ${declared})
if(NOT declared OR missing OR exported)
  message(FATAL_ERROR "Declared but not exported: ${missing}\nExported but not declared: ${exported}")
endif()
