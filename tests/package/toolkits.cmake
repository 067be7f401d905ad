# Configures portrand afresh, and looks at what it takes from the toolkit. WAY names the check.
cmake_minimum_required(VERSION 3.25)

include(${CMAKE_CURRENT_BINARY_DIR}/settings.cmake)
set(work ${CMAKE_CURRENT_BINARY_DIR}/${WAY})
file(REMOVE_RECURSE ${work})
separate_arguments(hip_flags NATIVE_COMMAND "${CMAKE_HIP_FLAGS}")

function(configure)
  execute_process(COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${work}/build
    -G ${CMAKE_GENERATOR} -DPORTRAND_BACKEND=${portrand_backend} -DPORTRAND_VENDOR=${PORTRAND_VENDOR}
    -DPORTRAND_BUILD_TESTS=OFF -DPORTRAND_BUILD_EXAMPLES=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    -DCMAKE_CUDA_COMPILER=${CMAKE_CUDA_COMPILER} --no-warn-unused-cli ${ARGN}
    COMMAND_ERROR_IS_FATAL ANY)
  file(READ ${work}/build/compile_commands.json commands)
  set(commands "${commands}" PARENT_SCOPE)
endfunction()

# Each is a pattern that the compile commands must have if the compiler is at least of that version.
function(expect_from version compiler_version)
  foreach(pattern IN LISTS ARGN)
    if(compiler_version VERSION_GREATER_EQUAL version AND NOT commands MATCHES "${pattern}")
      message(FATAL_ERROR "The default architectures lack ${pattern}")
    endif()
  endforeach()
endfunction()

if(WAY STREQUAL "architectures")
  if(EXISTS /dev/nvidiactl OR EXISTS /dev/kfd)
    message("SKIPPED: with a GPU present, the default is that GPU")
    return()
  endif()
  unset(ENV{CUDAARCHS})
  configure()
  expect_from(11.8 "${CMAKE_CUDA_COMPILER_VERSION}" sm_75 sm_80 sm_90)
  expect_from(12.8 "${CMAKE_CUDA_COMPILER_VERSION}" sm_100 sm_120)
  expect_from(15 "${CMAKE_HIP_COMPILER_VERSION}" gfx90a "gfx1030|gfx10-3-generic")
  expect_from(20 "${CMAKE_HIP_COMPILER_VERSION}" gfx942 gfx950 gfx11-generic gfx12-generic)

elseif(WAY STREQUAL "all")
  configure(-DPORTRAND_BACKEND=all)
  if(NOT commands MATCHES "MODULE\\(${portrand_backend}\\)[^\"]* MODULE\\(cpu\\)")
    message(FATAL_ERROR "The backends of `all` lack ${portrand_backend}, or the CPU after it")
  endif()

elseif(WAY STREQUAL "one-rocm")
  # A second ROCm from the system's own, laid out as AMD's is. gcc sees through links to headers.
  set(rocm ${work}/rocm)
  file(MAKE_DIRECTORY ${rocm}/include ${rocm}/lib)
  file(COPY /usr/include/hip /usr/include/rocrand DESTINATION ${rocm}/include)
  foreach(part ${PORTRAND_HIP_LIBRARY} ${PORTRAND_ROCRAND_LIBRARY} ${CMAKE_HIP_COMPILER_ROCM_ROOT}/lib/cmake)
    cmake_path(GET part FILENAME name)
    file(CREATE_LINK ${part} ${rocm}/lib/${name} SYMBOLIC)
  endforeach()
  list(TRANSFORM hip_flags REPLACE "^--rocm-path=.*" --rocm-path=${rocm})
  list(JOIN hip_flags " " hip_flags)
  set(ENV{ROCM_PATH} ${rocm})
  set(options -DCMAKE_HIP_COMPILER=${CMAKE_HIP_COMPILER} -DCMAKE_HIP_FLAGS=${hip_flags}
              -DCMAKE_HIP_ARCHITECTURES=gfx90a)
  configure(${options})

  string(JSON last LENGTH "${commands}")
  math(EXPR last "${last} - 1")
  foreach(index RANGE ${last})
    string(JSON command GET "${commands}" ${index} command)
    if(command MATCHES "src/amd/")
      string(REGEX REPLACE " -o [^ ]+" "" command "${command}")
      execute_process(COMMAND sh -c "${command} -M" OUTPUT_VARIABLE more ERROR_QUIET
                      COMMAND_ERROR_IS_FATAL ANY)
      string(APPEND headers "${more}")
    endif()
  endforeach()
  if(NOT headers MATCHES "rocm/include/hip/" OR headers MATCHES "/usr/include/(hip|rocrand)/[^ ]*")
    message(FATAL_ERROR "The build takes headers from outside its ROCm: ${CMAKE_MATCH_0}")
  endif()

  # The system's rocRAND must not stand in for a missing one.
  file(REMOVE ${rocm}/lib/librocrand.so)
  execute_process(COMMAND ${CMAKE_COMMAND} ${work}/build -UPORTRAND_ROCRAND_LIBRARY
                  OUTPUT_QUIET ERROR_VARIABLE said)
  if(NOT said MATCHES "rocRAND's header or library was not found")
    message(FATAL_ERROR "The build takes rocRAND from outside its ROCm")
  endif()
endif()
file(REMOVE_RECURSE ${work})
