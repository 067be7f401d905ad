# Sets portrand_backends to a list of nvidia, amd and cpu, and includes each GPU backend's file. That
# enables its language, sets portrand_NAME_language, and fills the targets portrand_NAME_runtime
# (with the backend's gpu.h) and portrand_NAME_vendor.
# The global property PORTRAND_DEPENDENCIES lists what the user of an installed static library must
# link too: files, and bare names for the system's own libraries.

string(TOLOWER "${PORTRAND_BACKEND}" portrand_backends)
string(REGEX REPLACE "[, ;]+" ";" portrand_backends "${portrand_backends}")
list(REMOVE_DUPLICATES portrand_backends)
if(portrand_backends MATCHES "^(auto|all)$")
  include(${CMAKE_CURRENT_LIST_DIR}/backends/auto.cmake)
elseif("${portrand_backends};" MATCHES "^((nvidia|amd|cpu);)+$")
  set(portrand_backend_reason "PORTRAND_BACKEND says so")
else()
  message(FATAL_ERROR "PORTRAND_BACKEND is \"${PORTRAND_BACKEND}\"; it must be auto, all, or "
                      "one or more of nvidia, amd and cpu")
endif()
message(STATUS "portrand: the backend is ${portrand_backends}, because ${portrand_backend_reason}")

set(portrand_gpu_backends ${portrand_backends})
list(REMOVE_ITEM portrand_gpu_backends cpu)
foreach(backend IN LISTS portrand_gpu_backends)
  add_library(portrand_${backend}_runtime INTERFACE)
  add_library(portrand_${backend}_vendor INTERFACE)
  target_include_directories(portrand_${backend}_runtime INTERFACE ${PROJECT_SOURCE_DIR}/src/${backend})
  include(${CMAKE_CURRENT_LIST_DIR}/backends/${backend}.cmake)
  message(STATUS "portrand: GPU architectures: ${CMAKE_${portrand_${backend}_language}_ARCHITECTURES}")
endforeach()

# The tests, examples and benchmarks are for the first backend. portrand_vendor is its name if it has
# cuRAND or rocRAND.
list(GET portrand_backends 0 portrand_backend)
set(portrand_gpu_language ${portrand_${portrand_backend}_language})
set(portrand_vendor "")
if(portrand_gpu_language)
  add_library(portrand_gpu_runtime ALIAS portrand_${portrand_backend}_runtime)
  add_library(portrand_vendor_library ALIAS portrand_${portrand_backend}_vendor)
  if(PORTRAND_VENDOR)
    set(portrand_vendor ${portrand_backend})
  endif()
endif()

# Compiles .cu files as portrand_gpu_language, which is CUDA or HIP.
function(portrand_gpu_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target}
                              PROPERTIES LANGUAGE ${portrand_gpu_language})
endfunction()
