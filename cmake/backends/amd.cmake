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

function(portrand_find_amd_gpus result)
  find_program(enumerator rocm_agent_enumerator HINTS ${PORTRAND_ROCM_ROOT}/bin NO_CACHE)
  if(enumerator AND EXISTS /dev/kfd)
    execute_process(COMMAND ${enumerator} OUTPUT_VARIABLE agents ERROR_QUIET)
  endif()
  # The CPU is gfx000, and families such as gfx11-generic may be listed too.
  string(REGEX MATCHALL "gfx[1-9][0-9a-f][0-9a-f]+" present "${agents}")
  list(REMOVE_DUPLICATES present)
  set(${result} "${present}" PARENT_SCOPE)
endfunction()

# Instinct MI200 to MI350 and RDNA2 to RDNA4, as far as this ROCm knows them. One generic target serves
# a whole family, where the runtime can load it; else its members, which follow it here, do.
function(portrand_find_hip_architectures result)
  include(CheckSourceCompiles)
  set(CMAKE_REQUIRED_QUIET TRUE)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(known "")
  foreach(family gfx90a gfx942 gfx950 "gfx10-3-generic;gfx1030" "gfx11-generic;gfx1100;gfx1101;gfx1102"
                 "gfx12-generic;gfx1200;gfx1201")
    foreach(CMAKE_HIP_ARCHITECTURES IN LISTS family)
      string(MAKE_C_IDENTIFIER PORTRAND_HIP_KNOWS_${CMAKE_HIP_ARCHITECTURES} works)
      string(REGEX MATCH generic is_generic ${CMAKE_HIP_ARCHITECTURES})
      check_source_compiles(HIP "#include <hip/hip_version.h>
        static_assert(sizeof \"${is_generic}\" == 1 || HIP_VERSION >= 60400000, \"\");" ${works})
      if(${works})
        list(APPEND known ${CMAKE_HIP_ARCHITECTURES})
        if(is_generic)
          break()
        endif()
      endif()
    endforeach()
  endforeach()
  set(${result} "${known}" PARENT_SCOPE)
endfunction()

if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)
  set(portrand_choose_hip_architectures TRUE)
  set(CMAKE_HIP_ARCHITECTURES gfx90a) # the language cannot be enabled without one
endif()
enable_language(HIP)
set(portrand_amd_language HIP)

# All must come from the compiler's own ROCm. clang looks there only after /usr/include, where the
# system may have another.
set(rocm ${CMAKE_HIP_COMPILER_ROCM_ROOT})
set(in_rocm "")
if(EXISTS ${rocm}/include/hip AND NOT rocm STREQUAL "/usr")
  set(in_rocm HINTS ${rocm} PATH_SUFFIXES include lib lib64
              NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
  string(APPEND CMAKE_HIP_FLAGS " -isystem \"${rocm}/include\"")
endif()

if(portrand_choose_hip_architectures)
  portrand_find_amd_gpus(architectures)
  if(NOT architectures)
    portrand_find_hip_architectures(architectures)
  endif()
  unset(CMAKE_HIP_ARCHITECTURES)
  set(CMAKE_HIP_ARCHITECTURES "${architectures}" CACHE STRING "HIP architectures" FORCE)
endif()

# AMD's CMake packages need the C++ language and add its flags; the host code here is C.
find_path(PORTRAND_HIP_INCLUDE_DIR hip/hip_runtime_api.h ${in_rocm} REQUIRED)
find_library(PORTRAND_HIP_LIBRARY amdhip64 ${in_rocm} REQUIRED)
target_include_directories(portrand_amd_runtime SYSTEM INTERFACE ${PORTRAND_HIP_INCLUDE_DIR})
target_compile_definitions(portrand_amd_runtime INTERFACE __HIP_PLATFORM_AMD__)
target_link_libraries(portrand_amd_runtime INTERFACE ${PORTRAND_HIP_LIBRARY})
set_property(GLOBAL APPEND PROPERTY PORTRAND_DEPENDENCIES ${PORTRAND_HIP_LIBRARY} stdc++)

if(PORTRAND_VENDOR)
  find_path(PORTRAND_ROCRAND_INCLUDE_DIR rocrand/rocrand.h ${in_rocm})
  find_library(PORTRAND_ROCRAND_LIBRARY rocrand ${in_rocm})
  if(NOT PORTRAND_ROCRAND_INCLUDE_DIR OR NOT EXISTS ${PORTRAND_ROCRAND_LIBRARY})
    message(FATAL_ERROR "rocRAND's header or library was not found. "
                        "-DPORTRAND_VENDOR=OFF builds the portable provider without it.")
  endif()
  target_include_directories(portrand_amd_vendor SYSTEM INTERFACE
                             ${PORTRAND_ROCRAND_INCLUDE_DIR})
  target_link_libraries(portrand_amd_vendor INTERFACE ${PORTRAND_ROCRAND_LIBRARY})
  set(portrand_amd_vendor_file ${PORTRAND_ROCRAND_LIBRARY})
endif()
