# The portable states give the strict build's bits, whatever flags a user compiles them with.

add_executable(portrand_strict_fingerprints print.c)
target_link_libraries(portrand_strict_fingerprints PRIVATE portrand_internal)
portrand_set_warnings(portrand_strict_fingerprints)
portrand_set_strict_floats(portrand_strict_fingerprints)

function(add_comparison name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "BUILD;RUN;LABELS")
  add_test(NAME device.flags.${name}
    COMMAND ${CMAKE_COMMAND} "-DBUILD=${arg_BUILD}" "-DRUN=${arg_RUN}"
            -DSTRICT=$<TARGET_FILE:portrand_strict_fingerprints>
            -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
  set_tests_properties(device.flags.${name} PROPERTIES
                       SKIP_REGULAR_EXPRESSION SKIPPED LABELS "${arg_LABELS}")
endfunction()

set(headers -I${PROJECT_SOURCE_DIR}/include)

function(add_host_comparisons name)
  find_program(PORTRAND_TEST_${name} NAMES ${ARGN})
  if(NOT PORTRAND_TEST_${name})
    portrand_add_skipped_test(device.flags.${name} "${name} is not installed")
    return()
  endif()
  # The first three have no FMA instruction on x86-64.
  set(unoptimised -std=c99 -O0 -ffast-math)
  set(fast-math -std=c99 -O2 -ffast-math)
  set(unsafe-math -O1 -funsafe-math-optimizations -ffp-contract=fast)
  set(native -O2 -march=native -ffp-contract=fast)
  set(native-c++11 -x c++ -std=c++11 -O3 -march=native -ffast-math -ffp-contract=fast)
  foreach(flags unoptimised fast-math unsafe-math native native-c++11)
    set(program ${CMAKE_CURRENT_BINARY_DIR}/${name}-${flags})
    add_comparison(${name}.${flags} RUN ${program}
      BUILD ${PORTRAND_TEST_${name}} ${${flags}} -pedantic -Wall -Wextra -Wconversion -Werror
            ${headers} ${CMAKE_CURRENT_SOURCE_DIR}/print.c -o ${program} -lm)
  endforeach()
endfunction()

# These compile for themselves, so one build of the library is enough to hold them.
if(portrand_backend STREQUAL "cpu" AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_host_comparisons(gcc gcc)
  add_host_comparisons(clang clang-15 clang)
endif()

# Without a GPU the region falls back to the host, but the GPU's code is still compiled and linked.
function(add_offloading target)
  find_program(PORTRAND_TEST_gcc gcc)
  execute_process(COMMAND ${PORTRAND_TEST_gcc} -print-prog-name=accel/${target}/mkoffload
                  OUTPUT_VARIABLE linker OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT IS_ABSOLUTE "${linker}")
    portrand_add_skipped_test(device.flags.${target} "gcc cannot offload to it")
    return()
  endif()
  foreach(model openmp openacc)
    set(program ${CMAKE_CURRENT_BINARY_DIR}/${target}-${model})
    add_comparison(${target}.${model} RUN ${program}
      BUILD ${PORTRAND_TEST_gcc} -f${model} -O2 -no-pie -fcf-protection=none -fno-stack-protector
            -foffload=${target} -foffload-options=${ARGN} ${headers}
            ${CMAKE_CURRENT_SOURCE_DIR}/print_offloaded.c -o ${program} -lm)
  endforeach()
endfunction()

add_library(portrand_offloaded_source OBJECT print_offloaded.c) # for the warnings and the linter
target_link_libraries(portrand_offloaded_source PRIVATE portrand_headers)
portrand_set_warnings(portrand_offloaded_source)
if(portrand_backend STREQUAL "cpu" AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_offloading(nvptx-none -misa=sm_80)
  add_offloading(amdgcn-amdhsa -march=gfx906)
endif()

if(portrand_gpu_language)
  portrand_add_test_program(portrand_fast_math_fingerprints GPU_SOURCES print_gpu.cu)
  target_compile_options(portrand_fast_math_fingerprints PRIVATE
    $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math> $<$<COMPILE_LANGUAGE:HIP>:-ffast-math>)
  add_comparison(gpu RUN $<TARGET_FILE:portrand_fast_math_fingerprints> LABELS gpu)
endif()

if(portrand_backend STREQUAL "nvidia")
  # Before 12.8 only the driver's library can load code, and machines without a GPU lack it.
  if(TARGET CUDA::nvrtc AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
    portrand_add_test_program(portrand_device_nvrtc SOURCES ../nvidia/print_nvrtc.cpp
                              LIBRARY portrand portrand_gpu_runtime CUDA::nvrtc)
    portrand_add_test(device.flags.nvrtc.compile
                      COMMAND portrand_device_nvrtc compile ${portrand_rtc_header} ${CMAKE_CURRENT_SOURCE_DIR})
    add_comparison(nvrtc.run RUN $<TARGET_FILE:portrand_device_nvrtc> run ${portrand_rtc_header}
                   ${CMAKE_CURRENT_SOURCE_DIR} LABELS gpu)
  else()
    portrand_add_skipped_test(device.flags.nvrtc "it needs the NVRTC of CUDA 12.8 or later")
  endif()
elseif(portrand_backend STREQUAL "amd")
  separate_arguments(hip_flags NATIVE_COMMAND "${CMAKE_HIP_FLAGS}")
  foreach(architecture IN LISTS CMAKE_HIP_ARCHITECTURES)
    set(compile ${CMAKE_HIP_COMPILER} ${hip_flags} --offload-arch=${architecture} -std=c++11
                ${headers} -x hip ${CMAKE_CURRENT_SOURCE_DIR}/kernel.cuh)
    add_test(NAME device.flags.${architecture} COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${compile}"
             -P ${CMAKE_CURRENT_SOURCE_DIR}/amdgcn.cmake)
  endforeach()

  add_library(portrand_device_hiprtc_source OBJECT ../amd/compile_hiprtc.cpp)
  target_link_libraries(portrand_device_hiprtc_source PUBLIC portrand_gpu_runtime)
  portrand_set_warnings(portrand_device_hiprtc_source)
  find_library(PORTRAND_TEST_HIPRTC hiprtc HINTS ${PORTRAND_ROCM_ROOT}/lib)
  if(PORTRAND_TEST_HIPRTC)
    portrand_add_test_program(portrand_device_hiprtc
                              LIBRARY portrand_device_hiprtc_source ${PORTRAND_TEST_HIPRTC})
    list(GET CMAKE_HIP_ARCHITECTURES 0 architecture)
    portrand_add_test(device.flags.hiprtc COMMAND portrand_device_hiprtc ${portrand_rtc_header}
                      ${CMAKE_CURRENT_SOURCE_DIR} ${architecture})
  else()
    portrand_add_skipped_test(device.flags.hiprtc "it needs libhiprtc")
  endif()
endif()
