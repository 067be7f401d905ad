function(add_script_test name script)
  list(TRANSFORM ARGN PREPEND -D)
  add_test(NAME library.${name}
           COMMAND ${CMAKE_COMMAND} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()

set(exports exports.cmake NM=${CMAKE_NM} INCLUDE=${PROJECT_SOURCE_DIR}/include)
add_script_test(static.exports ${exports} LIBRARY=$<TARGET_FILE:portrand_static>)
portrand_add_test_program(portrand_static_user SOURCES user.c LIBRARY portrand_static)
portrand_add_test(library.static.user COMMAND portrand_static_user)

if(BUILD_SHARED_LIBS)
  add_script_test(shared.exports ${exports} LIBRARY=$<TARGET_FILE:portrand>)
else()
  # What docs/building.md tells the user of a static library to add.
  set(dependencies ${OpenMP_C_FLAGS})
  if(portrand_backend STREQUAL "nvidia")
    list(APPEND dependencies -L${CUDAToolkit_LIBRARY_DIR} -Wl,-rpath,${CUDAToolkit_LIBRARY_DIR}
         -lcurand -lcudart_static -lstdc++ -lpthread -ldl -lrt)
  elseif(portrand_backend STREQUAL "amd")
    cmake_path(GET PORTRAND_ROCRAND_LIBRARY PARENT_PATH rocm)
    list(APPEND dependencies -L${rocm} -Wl,-rpath,${rocm} -lrocrand -lamdhip64 -lstdc++)
  endif()
  list(APPEND dependencies -lm)
  list(JOIN dependencies $<SEMICOLON> dependencies)
endif()

add_script_test(install install.cmake BUILD=${PROJECT_BINARY_DIR} CONFIG=$<CONFIG>
  WORK=${CMAKE_CURRENT_BINARY_DIR}/install CC=${CMAKE_C_COMPILER} "C_FLAGS=${CMAKE_C_FLAGS}"
  DEPENDENCIES=${dependencies} BINDIR=${CMAKE_INSTALL_BINDIR} LIBDIR=${CMAKE_INSTALL_LIBDIR}
  INCLUDEDIR=${CMAKE_INSTALL_INCLUDEDIR})
