# Sets portrand_backend to nvidia, amd or cpu, and includes that backend's file. A GPU backend's
# file enables its language, sets portrand_gpu_language, and defines the targets
# portrand_gpu_runtime and portrand_vendor_library.

string(TOLOWER "${PORTRAND_BACKEND}" portrand_backend)
if(portrand_backend STREQUAL auto)
  set(portrand_backend cpu)
endif()

if(portrand_backend STREQUAL nvidia)
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
    set(CMAKE_CUDA_ARCHITECTURES 90)
  endif()
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  set(portrand_gpu_language CUDA)
endif()

# Compiles .cu files as CUDA or HIP, whichever the backend is.
function(portrand_gpu_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target}
                              PROPERTIES LANGUAGE ${portrand_gpu_language})
endfunction()
