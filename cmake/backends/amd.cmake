# HIP and rocRAND.

find_path(PORTRAND_ROCM_ROOT lib/cmake/hip-lang/hip-lang-config.cmake
          HINTS ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH PATHS /opt/rocm
          DOC "Where AMD's own ROCm is installed" NO_DEFAULT_PATH)
if(CMAKE_HIP_COMPILER OR DEFINED ENV{HIPCXX})
  # The user has chosen.
elseif(PORTRAND_ROCM_ROOT)
  find_program(CMAKE_HIP_COMPILER clang++ HINTS ${PORTRAND_ROCM_ROOT}
               PATH_SUFFIXES llvm/bin lib/llvm/bin REQUIRED)
elseif(EXISTS /etc/debian_version AND EXISTS /usr/bin/hipcc)
  include(${CMAKE_CURRENT_LIST_DIR}/../toolchains/debian-hip.cmake)
endif()

# The GPUs present, else a short list that every supported ROCm knows.
function(portrand_default_hip_architectures)
  find_program(enumerator rocm_agent_enumerator HINTS ${PORTRAND_ROCM_ROOT}/bin NO_CACHE)
  if(enumerator AND EXISTS /dev/kfd)
    execute_process(COMMAND ${enumerator} OUTPUT_VARIABLE agents ERROR_QUIET)
  endif()
  # The CPU is gfx000, and families such as gfx11-generic may be listed too.
  string(REGEX MATCHALL "gfx[1-9][0-9a-f][0-9a-f]+" chosen "${agents}")
  list(REMOVE_DUPLICATES chosen)
  if(NOT chosen)
    set(chosen gfx90a gfx1030)
  endif()
  set(CMAKE_HIP_ARCHITECTURES "${chosen}" CACHE STRING "HIP architectures")
endfunction()
if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)
  portrand_default_hip_architectures()
endif()
enable_language(HIP)
set(portrand_gpu_language HIP)

# AMD's CMake packages need the C++ language and add its flags; the host code here is C.
find_path(PORTRAND_HIP_INCLUDE_DIR hip/hip_runtime_api.h
          HINTS ${PORTRAND_ROCM_ROOT}/include REQUIRED)
find_library(PORTRAND_HIP_LIBRARY amdhip64 HINTS ${PORTRAND_ROCM_ROOT}/lib REQUIRED)
target_include_directories(portrand_gpu_runtime SYSTEM INTERFACE ${PORTRAND_HIP_INCLUDE_DIR})
target_compile_definitions(portrand_gpu_runtime INTERFACE __HIP_PLATFORM_AMD__)
target_link_libraries(portrand_gpu_runtime INTERFACE ${PORTRAND_HIP_LIBRARY})
set_property(GLOBAL APPEND PROPERTY PORTRAND_DEPENDENCIES ${PORTRAND_HIP_LIBRARY} stdc++)

if(PORTRAND_VENDOR)
  find_path(PORTRAND_ROCRAND_INCLUDE_DIR rocrand/rocrand.h HINTS ${PORTRAND_ROCM_ROOT}/include)
  find_library(PORTRAND_ROCRAND_LIBRARY rocrand HINTS ${PORTRAND_ROCM_ROOT}/lib)
  if(NOT PORTRAND_ROCRAND_INCLUDE_DIR OR NOT EXISTS ${PORTRAND_ROCRAND_LIBRARY})
    message(FATAL_ERROR "rocRAND's header or library was not found. "
                        "-DPORTRAND_VENDOR=OFF builds the portable provider without it.")
  endif()
  target_include_directories(portrand_vendor_library SYSTEM INTERFACE
                             ${PORTRAND_ROCRAND_INCLUDE_DIR})
  target_link_libraries(portrand_vendor_library INTERFACE ${PORTRAND_ROCRAND_LIBRARY})
  set_property(GLOBAL APPEND PROPERTY PORTRAND_DEPENDENCIES ${PORTRAND_ROCRAND_LIBRARY})
endif()
