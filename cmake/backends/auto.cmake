# Chooses the vendor whose GPU is present, then one whose toolkit is installed, then the CPU.
# For `all`, it takes every one of these.

# Whether a backend's toolkit is complete. It is configured in a project of its own, because a
# failure to enable a language cannot be caught. Only success is remembered.
function(portrand_probe_toolkit backend result)
  set(${result} ${PORTRAND_TOOLKIT_WORKS_${backend}} PARENT_SCOPE)
  if(PORTRAND_TOOLKIT_WORKS_${backend})
    return()
  endif()
  set(folder ${PROJECT_BINARY_DIR}/CMakeFiles/probe-${backend})
  get_cmake_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX "^CMAKE_(PREFIX_PATH|TOOLCHAIN_FILE|MAKE_PROGRAM|C_COMPILER)$|\
^CMAKE_(CUDA|HIP)_(COMPILER|HOST_COMPILER|COMPILER_ROCM_ROOT|FLAGS|ARCHITECTURES)$|\
^CUDAToolkit_ROOT$|^PORTRAND_VENDOR$|^PORTRAND_(ROCM|HIP|ROCRAND)_")
  set(settings "")
  foreach(name IN LISTS names)
    string(APPEND settings "set(${name} [==[${${name}}]==] CACHE STRING \"\")\n")
  endforeach()
  file(REMOVE_RECURSE ${folder})
  file(WRITE ${folder}/settings.cmake "${settings}")
  execute_process(
    COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/probe -B ${folder}
            -G ${CMAKE_GENERATOR} -C ${folder}/settings.cmake -Dbackend=${backend}
    RESULT_VARIABLE failed OUTPUT_FILE ${folder}/log ERROR_FILE ${folder}/log)
  if(NOT failed)
    set(PORTRAND_TOOLKIT_WORKS_${backend} TRUE CACHE INTERNAL "")
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

function(portrand_choose_backend)
  # Each vendor's compute driver makes its device file.
  set(nvidia_device /dev/nvidiactl)
  set(amd_device /dev/kfd)
  set(nvidia_toolkit CUDA)
  set(amd_toolkit HIP)
  if(PORTRAND_VENDOR)
    string(APPEND nvidia_toolkit " with cuRAND")
    string(APPEND amd_toolkit " with rocRAND")
  endif()

  set(found "")
  set(present "")
  foreach(backend nvidia amd)
    if(EXISTS ${${backend}_device} AND NOT CMAKE_CROSSCOMPILING)
      list(APPEND present ${backend})
    endif()
  endforeach()
  set(candidates ${present} nvidia amd)
  list(REMOVE_DUPLICATES candidates)

  foreach(backend IN LISTS candidates)
    string(TOUPPER ${backend} vendor)
    portrand_probe_toolkit(${backend} works)
    if(works AND portrand_backends STREQUAL "all")
      list(APPEND found ${backend})
    elseif(works)
      set(reason "${${backend}_toolkit} is installed")
      if(backend IN_LIST present)
        string(APPEND reason " and an ${vendor} GPU is present")
      else()
        string(APPEND reason ", though no ${vendor} GPU was found")
      endif()
      set(portrand_backends ${backend} PARENT_SCOPE)
      set(portrand_backend_reason "${reason}" PARENT_SCOPE)
      return()
    elseif(backend IN_LIST present)
      message(WARNING "An ${vendor} GPU is present, but ${${backend}_toolkit} is missing or "
        "incomplete, so this build will not use it. docs/building.md lists what to install, and "
        "${PROJECT_BINARY_DIR}/CMakeFiles/probe-${backend}/log has the error.")
    endif()
  endforeach()
  set(reason "neither ${nvidia_toolkit} nor ${amd_toolkit} is installed in full")
  if(found)
    set(reason "those toolkits are installed")
  endif()
  set(portrand_backends ${found} cpu PARENT_SCOPE)
  set(portrand_backend_reason "${reason}" PARENT_SCOPE)
endfunction()

portrand_choose_backend()
