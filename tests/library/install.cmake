# Installs BUILD, moves the prefix, and uses its headers, library and command as a user would.
cmake_minimum_required(VERSION 3.25)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(prefix ${WORK}/moved)
file(REMOVE_RECURSE ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --prefix ${WORK}/installed)
file(RENAME ${WORK}/installed ${prefix})

separate_arguments(compile UNIX_COMMAND "${C_FLAGS} -std=c99 -pedantic -Wall -Wextra -Werror")
list(PREPEND compile ${CC} -I${prefix}/${INCLUDEDIR})

file(GLOB headers RELATIVE ${prefix}/${INCLUDEDIR} ${prefix}/${INCLUDEDIR}/portrand/*.h)
foreach(header IN LISTS headers)
  file(WRITE ${WORK}/alone.c "#include <${header}>\n#include <${header}>\n")
  run(${compile} -fsyntax-only ${WORK}/alone.c)
  # A vendor's headers may lie on the compiler's own path.
  execute_process(COMMAND ${compile} -M ${WORK}/alone.c OUTPUT_VARIABLE included)
  string(REPLACE ${WORK} "" included "${included}")
  if(included MATCHES "/(hip/|rocrand|cuda_|curand)")
    message(FATAL_ERROR "${header} includes a vendor's header:\n${included}")
  endif()
endforeach()

run(${compile} ${CMAKE_CURRENT_LIST_DIR}/user.c -o ${WORK}/user
    -L${prefix}/${LIBDIR} -Wl,-rpath,${prefix}/${LIBDIR} -lportrand ${DEPENDENCIES})
run(${WORK}/user)
run(${prefix}/${BINDIR}/portrand info)
