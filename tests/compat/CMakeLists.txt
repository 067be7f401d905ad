# The programs here use no name of portrand's for random numbers. Each is built against ours, and
# against the real cuRAND or hipRAND if the backend has it.

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  portrand_add_skipped_test(compat "there is no C++ compiler")
  return()
endif()
enable_language(CXX)

# These programs take longer to optimise than to run. At -O0 the inlined switches would stay whole,
# which takes longer still.
set(CMAKE_C_FLAGS_RELEASE "")
set(CMAKE_CXX_FLAGS_RELEASE -Og)
set(CMAKE_CUDA_FLAGS_RELEASE -Xcompiler=-Og)
set(CMAKE_HIP_FLAGS_RELEASE -O1)
if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA" AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  string(APPEND CMAKE_CUDA_FLAGS_RELEASE " --Ofast-compile=max")
endif()

# A flavour is an interface target that says whose headers a program gets.
function(add_flavour flavour)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;DEFINE")
  add_library(compat_${flavour} INTERFACE)
  target_link_libraries(compat_${flavour} INTERFACE ${arg_LINK})
  target_compile_definitions(compat_${flavour} INTERFACE PORTRAND_COMPAT_WARNINGS ${arg_DEFINE})
  target_include_directories(compat_${flavour} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# Builds portrand_compat_<program>_<flavour>. For hipRAND the source is renamed, as hipify would.
function(add_program source flavour)
  cmake_path(GET source STEM program)
  set(target portrand_compat_${program}_${flavour})
  set(file ${source})
  if(flavour MATCHES hiprand AND NOT program STREQUAL "wrapper")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} text)
    string(REPLACE curand hiprand text "${text}")
    string(REPLACE CURAND HIPRAND text "${text}")
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${flavour}_${source})
    if(flavour STREQUAL "real_hiprand")
      # Its headers are C++, and the old include layout is gone.
      string(REPLACE "include <hiprand" "include <hiprand/hiprand" text "${text}")
      string(REGEX REPLACE "[.]c$" .cpp file ${file})
    endif()
    file(GENERATE OUTPUT ${file} CONTENT "${text}")
  endif()
  if(source MATCHES "[.]cu$" AND portrand_gpu_language)
    portrand_add_test_program(${target} GPU_SOURCES ${file} LIBRARY compat_${flavour})
  else()
    portrand_add_test_program(${target} SOURCES ${file} LIBRARY compat_${flavour})
    if(source MATCHES "[.]cu$")
      set_source_files_properties(${file} PROPERTIES LANGUAGE CXX)
    endif()
  endif()
endfunction()

if(portrand_gpu_language)
  set(device_label gpu)
  set(brief_label gpu)
endif()

# Builds a program, and compares what it prints in each mode with what cuRAND prints, or else
# with what the program does in the flavour `real_flavour`.
function(add_comparison source flavour)
  add_program(${source} ${flavour})
  cmake_path(GET source STEM program)
  foreach(mode IN LISTS ARGN)
    set(test compat.${program}.${flavour}.${mode})
    set(labels ${${mode}_label})
    if("${program}.${mode}" STREQUAL "generators.device")
      list(APPEND labels large)
    endif()
    if(real_flavour)
      set(real -DREAL=$<TARGET_FILE:portrand_compat_${program}_${real_flavour}>)
    endif()
    portrand_add_test(${test} LABELS ${labels} COMMAND ${CMAKE_COMMAND} -DMODE=${mode}
      -DBACKEND=${portrand_backend} ${real}
      -DPROGRAM=$<TARGET_FILE:portrand_compat_${program}_${flavour}>
      -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/${program}.txt -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
    set_tests_properties(${test} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
  endforeach()
endfunction()

# Builds and runs a program that checks itself.
function(add_check source flavour)
  add_program(${source} ${flavour})
  cmake_path(GET source STEM program)
  portrand_add_test(compat.${program}.${flavour} COMMAND portrand_compat_${program}_${flavour}
                    LABELS ${device_label})
endfunction()

function(add_names_test library folder)
  portrand_add_tool_test(compat.names.${library} ../tests/compat/names.py NEEDS sys
                         ARGUMENTS ${library} ${folder} ${CMAKE_CXX_COMPILER})
endfunction()

# What cannot be offered stops the compiler, and says why.
function(add_refusal library name pattern)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(GENERATE OUTPUT ${file} CONTENT "#include <${library}_kernel.h>\nint size = sizeof(${name});\n")
  add_test(NAME compat.refusal.${name} COMMAND ${CMAKE_CXX_COMPILER} -E -o ${name}.ii ${file}
           -DPORTRAND_COMPAT_PORTABLE -I${PROJECT_SOURCE_DIR}/include/portrand/compat/${library})
  set_tests_properties(compat.refusal.${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: portrand: ${pattern}")
endfunction()

add_refusal(curand curandStateMtgp32_t "no portable MTGP32")
add_refusal(curand curandGenerateBinomial ".*binomial")
add_refusal(hiprand hiprandStateMtgp32_t "no portable MTGP32")

add_flavour(curand LINK portrand::curand)
add_flavour(portable_hiprand LINK portrand::hiprand DEFINE PORTRAND_COMPAT_PORTABLE)
if(portrand_backend STREQUAL "amd")
  set(brief brief)
endif()
add_comparison(generators.c curand host device ${brief})
if(NOT portrand_backend STREQUAL "amd")
  add_comparison(states.cu curand host device)
endif()

if(NOT portrand_gpu_language)
  add_flavour(hiprand LINK portrand::hiprand)
  add_comparison(generators.c hiprand device)
  add_comparison(states.cu hiprand device)
  add_check(wrapper.cpp portable_hiprand)
else()
  add_comparison(generators.c portable_hiprand host device ${brief})
  add_check(counts.cu curand)
endif()

if(portrand_gpu_language AND PORTRAND_VENDOR)
  add_flavour(hiprand LINK portrand::hiprand portrand_gpu_runtime
              DEFINE KERNELS_ONLY $<$<STREQUAL:${portrand_backend},nvidia>:VENDOR_IS_NVIDIA>)
  add_check(wrapper.cpp hiprand)
  add_check(counts.cu hiprand)
endif()

if(portrand_backend STREQUAL "nvidia" AND PORTRAND_VENDOR)
  add_flavour(real_curand LINK portrand CUDA::curand DEFINE REAL_LIBRARY)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  add_names_test(curand ${cuda_headers})
  add_comparison(generators.c real_curand host device)
  add_comparison(generators.c hiprand host device)
  add_comparison(states.cu real_curand host device)
  add_comparison(states.cu hiprand device)
  add_check(counts.cu portable_hiprand)
elseif(portrand_backend STREQUAL "amd" AND PORTRAND_VENDOR)
  find_library(PORTRAND_TEST_HIPRAND hiprand HINTS ${PORTRAND_ROCM_ROOT}/lib)
  if(PORTRAND_TEST_HIPRAND)
    add_names_test(hiprand ${PORTRAND_ROCRAND_INCLUDE_DIR}/hiprand)
    add_flavour(real_hiprand DEFINE REAL_LIBRARY KERNELS_ONLY OLD_HIPRAND ROCRAND_DISABLE_INLINE_ASM
                LINK portrand portrand_gpu_runtime portrand_vendor_library ${PORTRAND_TEST_HIPRAND})
    foreach(source generators.c states.cu counts.cu wrapper.cpp)
      add_program(${source} real_hiprand)
    endforeach()
    add_flavour(old_hiprand LINK compat_hiprand DEFINE OLD_HIPRAND)
    set(real_flavour real_hiprand)
    add_comparison(states.cu old_hiprand device)
    add_comparison(generators.c old_hiprand brief)
  else()
    portrand_add_skipped_test(compat.real_hiprand "hipRAND is not installed")
  endif()
endif()
