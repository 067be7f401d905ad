# HIP from Debian's packages (hipcc, libamdhip64-dev), which CMake cannot find by itself. The amd
# backend reads this file when they are the only HIP installed; it also serves as --toolchain.

# hipcc knows the clang and the flags that go with the packages, and CMake wants them without it.
if(NOT PORTRAND_DEBIAN_HIPCC_COMMAND)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env HIPCC_VERBOSE=1
            /usr/bin/hipcc --offload-arch=gfx90a -x hip -c /dev/null "-###"
    OUTPUT_VARIABLE hipcc_says ERROR_QUIET)
  if(NOT hipcc_says MATCHES "hipcc-cmd: *([^\n]+)")
    message(FATAL_ERROR "/usr/bin/hipcc does not run: apt install hipcc libamdhip64-dev")
  endif()
  string(REPLACE "\"" "" hipcc_says "${CMAKE_MATCH_1}")
  set(PORTRAND_DEBIAN_HIPCC_COMMAND "${hipcc_says}" CACHE INTERNAL "")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES PORTRAND_DEBIAN_HIPCC_COMMAND)

string(REGEX MATCH "^[^ ]+" CMAKE_HIP_COMPILER "${PORTRAND_DEBIAN_HIPCC_COMMAND}")
string(REGEX MATCHALL "--(rocm-path|hip-version|hip-device-lib-path)=[^ ]+" hipcc_flags
       "${PORTRAND_DEBIAN_HIPCC_COMMAND}")
list(JOIN hipcc_flags " " CMAKE_HIP_FLAGS_INIT)
if(DEFINED CMAKE_HIP_FLAGS AND NOT CMAKE_HIP_FLAGS MATCHES "--rocm-path")
  string(APPEND CMAKE_HIP_FLAGS " ${CMAKE_HIP_FLAGS_INIT}")
endif()

# CMake 3.25 looks for the package hip-lang in <root>/lib/cmake alone, and Debian's is elsewhere.
set(CMAKE_HIP_COMPILER_ROCM_ROOT ${CMAKE_BINARY_DIR}/CMakeFiles/debian-rocm)
file(CONFIGURE OUTPUT ${CMAKE_HIP_COMPILER_ROCM_ROOT}/lib/cmake/hip-lang/hip-lang-config.cmake
     CONTENT [[
if(NOT TARGET hip-lang::device)
  add_library(hip-lang::device INTERFACE IMPORTED)
  target_link_libraries(hip-lang::device INTERFACE amdhip64)
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
]])
