# Sets portrand_backend to nvidia, amd or cpu, and includes that backend's file. A GPU backend's
# file enables its language, sets portrand_gpu_language, and defines the targets
# portrand_gpu_runtime (with the backend's gpu.h) and portrand_vendor_library.
# portrand_has_vendor says whether cuRAND or rocRAND is in the build.
# The global property PORTRAND_DEPENDENCIES lists what the user of an installed static library must
# link too: files, and bare names for the system's own libraries.

string(TOLOWER "${PORTRAND_BACKEND}" portrand_backend)
if(portrand_backend STREQUAL "auto")
  include(${CMAKE_CURRENT_LIST_DIR}/backends/auto.cmake)
elseif(portrand_backend MATCHES "^(nvidia|amd|cpu)$")
  set(portrand_backend_reason "PORTRAND_BACKEND says so")
else()
  message(FATAL_ERROR
    "PORTRAND_BACKEND is \"${PORTRAND_BACKEND}\"; it must be auto, nvidia, amd or cpu")
endif()
message(STATUS "portrand: the backend is ${portrand_backend}, because ${portrand_backend_reason}")

set(portrand_has_vendor FALSE)
if(NOT portrand_backend STREQUAL "cpu")
  if(PORTRAND_VENDOR)
    set(portrand_has_vendor TRUE)
  endif()
  add_library(portrand_gpu_runtime INTERFACE)
  add_library(portrand_vendor_library INTERFACE)
  target_include_directories(portrand_gpu_runtime INTERFACE
    ${PROJECT_SOURCE_DIR}/src/${portrand_backend})
  include(${CMAKE_CURRENT_LIST_DIR}/backends/${portrand_backend}.cmake)
  message(STATUS "portrand: GPU architectures: ${CMAKE_${portrand_gpu_language}_ARCHITECTURES}")
endif()

# Compiles .cu files as CUDA or HIP, whichever the backend is.
function(portrand_gpu_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target}
                              PROPERTIES LANGUAGE ${portrand_gpu_language})
endfunction()
