# The library in someone else's process: as the shared library, and linked into a plugin.
find_package(Threads REQUIRED)
find_package(OpenMP QUIET COMPONENTS C)
target_compile_options(portrand_check PRIVATE -ffunction-sections)

function(add_guest program)
  portrand_add_test_program(${program} SOURCES guest.c LIBRARY Threads::Threads ${CMAKE_DL_LIBS} ${ARGN})
  target_compile_definitions(${program} PRIVATE _GNU_SOURCE HAS_THREADS=$<BOOL:${PORTRAND_OPENMP}>)
  # It links no portrand, so the parts of the harness that call one are dropped.
  target_link_options(${program} PRIVATE LINKER:--gc-sections)
endfunction()

if(CMAKE_C_FLAGS MATCHES "-fsanitize=thread")
  portrand_add_skipped_test(guest "TSan cannot start threads after a fork")
  return()
endif()
add_library(portrand_plugin MODULE plugin.c)
target_link_libraries(portrand_plugin PRIVATE portrand_static)
portrand_set_warnings(portrand_plugin)

add_guest(portrand_guest)
portrand_add_test(guest.plugin COMMAND portrand_guest $<TARGET_FILE:portrand_plugin>)
if(BUILD_SHARED_LIBS)
  portrand_add_test(guest.shared COMMAND portrand_guest $<TARGET_FILE:portrand>)
endif()

# Apart, because a program with OpenMP keeps it loaded, which hides a crash after dlclose.
if(OpenMP_C_FOUND)
  add_guest(portrand_openmp_guest OpenMP::OpenMP_C)
  portrand_add_test(guest.openmp COMMAND portrand_openmp_guest $<TARGET_FILE:portrand_plugin>)
else()
  portrand_add_skipped_test(guest.openmp "it needs OpenMP")
endif()
