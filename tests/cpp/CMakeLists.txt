include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  portrand_add_skipped_test(cpp "there is no C++ compiler")
  return()
endif()
enable_language(CXX)

portrand_add_test_program(portrand_cpp_test SOURCES main.cpp)
# It takes longer to optimise than to run.
target_compile_options(portrand_cpp_test PRIVATE -O0 -pedantic)
set_target_properties(portrand_cpp_test PROPERTIES CXX_STANDARD 14 CXX_EXTENSIONS OFF)
portrand_add_test(cpp.host COMMAND portrand_cpp_test host)
if(portrand_gpu_language)
  portrand_add_test(cpp.device COMMAND portrand_cpp_test device LABELS gpu)

  portrand_add_test_program(portrand_cpp_on_gpu GPU_SOURCES on_gpu.cu
                            LIBRARY portrand portrand_gpu_runtime)
  set(CUDA_half cuda_fp16.h)
  set(HIP_half hip/hip_fp16.h)
  target_compile_definitions(portrand_cpp_on_gpu PRIVATE
                             HALF_HEADER=<${${portrand_gpu_language}_half}>)
  portrand_add_test(cpp.kernel COMMAND portrand_cpp_on_gpu LABELS gpu)
else()
  portrand_add_test(cpp.device COMMAND portrand_cpp_test device)
endif()

add_test(NAME cpp.misuse
         COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${CMAKE_CXX_COMPILER};-I${PROJECT_SOURCE_DIR}/include"
                 -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp.in
                 -P ${PROJECT_SOURCE_DIR}/tests/device/misuse.cmake)
