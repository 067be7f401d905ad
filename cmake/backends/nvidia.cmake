# CUDA and cuRAND.

# This also finds a toolkit whose nvcc is not on the PATH.
if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(CMAKE_CUDA_COMPILER nvcc HINTS ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT ENV CUDA_PATH
               PATHS /usr/local/cuda /opt/cuda PATH_SUFFIXES bin REQUIRED)
endif()

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND "$ENV{CUDAARCHS}" STREQUAL "")
  set(portrand_choose_cuda_architectures TRUE)
endif()
enable_language(CUDA)
set(portrand_nvidia_language CUDA)

# The GPUs present, else those of a short list that this nvcc knows. The last gets PTX as well,
# which newer GPUs compile when they load it.
function(portrand_default_cuda_architectures)
  execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-code OUTPUT_VARIABLE known ERROR_QUIET)
  string(REGEX MATCHALL "[0-9]+" known "${known}")
  string(REGEX MATCHALL "[0-9]+" present "${CMAKE_CUDA_ARCHITECTURES_NATIVE}")
  set(chosen ${present})
  foreach(architecture IN LISTS present)
    if(NOT architecture IN_LIST known)
      set(chosen "")
    endif()
  endforeach()
  if(NOT chosen)
    foreach(architecture 75 80 90 100 120)
      if(architecture IN_LIST known)
        list(APPEND chosen ${architecture})
      endif()
    endforeach()
  endif()
  if(chosen)
    list(SORT chosen COMPARE NATURAL)
    list(JOIN chosen "-real;" chosen)
    set(PORTRAND_CUDA_CHOICE "${chosen}" CACHE INTERNAL "")
    set(PORTRAND_CUDA_CHOICE_REPLACES "${CMAKE_CUDA_ARCHITECTURES}" CACHE INTERNAL "")
    if(PROJECT_IS_TOP_LEVEL)
      set(CMAKE_CUDA_ARCHITECTURES "${chosen}" CACHE STRING "CUDA architectures" FORCE)
    endif()
  endif()
endfunction()
if(portrand_choose_cuda_architectures)
  portrand_default_cuda_architectures()
endif()
# A parent project keeps CMake's default. Our targets take our choice until someone changes that.
if(NOT PROJECT_IS_TOP_LEVEL AND PORTRAND_CUDA_CHOICE
   AND CMAKE_CUDA_ARCHITECTURES STREQUAL PORTRAND_CUDA_CHOICE_REPLACES)
  set(CMAKE_CUDA_ARCHITECTURES ${PORTRAND_CUDA_CHOICE})
endif()

find_package(CUDAToolkit 11.8 REQUIRED)
if(PORTRAND_VENDOR)
  if(NOT TARGET CUDA::curand OR NOT EXISTS ${CUDA_curand_LIBRARY})
    message(FATAL_ERROR "The CUDA toolkit at ${CUDAToolkit_LIBRARY_ROOT} has no cuRAND. "
                        "-DPORTRAND_VENDOR=OFF builds the portable provider without it.")
  endif()
  target_link_libraries(portrand_nvidia_vendor INTERFACE CUDA::curand)
  set(portrand_nvidia_vendor_file ${CUDA_curand_LIBRARY})
endif()

# The same runtime that CMake links .cu files with: the static one, unless the user says otherwise.
string(TOLOWER "${CMAKE_CUDA_RUNTIME_LIBRARY}" portrand_cuda_runtime)
if(portrand_cuda_runtime STREQUAL "shared")
  set(portrand_cuda_runtime cudart)
else()
  set(portrand_cuda_runtime cudart_static)
endif()
target_link_libraries(portrand_nvidia_runtime INTERFACE CUDA::${portrand_cuda_runtime})
set_property(GLOBAL APPEND PROPERTY PORTRAND_DEPENDENCIES
             ${CUDA_${portrand_cuda_runtime}_LIBRARY} stdc++ pthread dl rt)
