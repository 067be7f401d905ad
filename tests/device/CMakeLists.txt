portrand_add_test_program(portrand_device_from_c SOURCES from_c.c)
portrand_add_test(device.from-c COMMAND portrand_device_from_c)

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  portrand_add_skipped_test(device "there is no C++ compiler")
  return()
endif()
enable_language(CXX)
set(CMAKE_CXX_EXTENSIONS OFF) # so that the standard is always named, as clang-tidy needs

# The vendor's own device API, in kernels or on the CPU.
add_library(portrand_device_direct INTERFACE)
target_link_libraries(portrand_device_direct INTERFACE portrand)
if(portrand_gpu_language)
  target_link_libraries(portrand_device_direct INTERFACE portrand_gpu_runtime portrand_vendor_library)
endif()
if(portrand_vendor)
  target_include_directories(portrand_device_direct INTERFACE ${portrand_backend})
  target_compile_definitions(portrand_device_direct INTERFACE TEST_VENDOR)
endif()

add_library(portrand_device_checks STATIC
  contract.cpp equality.cpp plain_data.cpp script.cpp subjects_cpu.cpp)
target_link_libraries(portrand_device_checks PUBLIC portrand_check portrand_device_direct)
portrand_set_warnings(portrand_device_checks)
# These take longer to optimise than to run.
set_source_files_properties(contract.cpp equality.cpp script.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(subjects_cpu.cpp PROPERTIES COMPILE_OPTIONS -O1)

portrand_add_test_program(portrand_device_on_cpu SOURCES main_cpu.cpp
                          LIBRARY portrand_device_checks)
portrand_add_test(device.cpu.contract COMMAND portrand_device_on_cpu contract)
portrand_add_test(device.cpu.equality COMMAND portrand_device_on_cpu equality)

portrand_add_test_program(portrand_device_portable_mtgp32 SOURCES portable_mtgp32.cpp)
portrand_add_test(device.mtgp32.portable COMMAND portrand_device_portable_mtgp32)

if(portrand_gpu_language)
  portrand_add_test_program(portrand_device_on_gpu GPU_SOURCES subjects_gpu.cu
                            LIBRARY portrand_device_checks)
  portrand_add_test(device.gpu.contract COMMAND portrand_device_on_gpu contract LABELS gpu)
  portrand_add_test(device.gpu.equality COMMAND portrand_device_on_gpu equality LABELS gpu)
endif()

if(portrand_gpu_language)
  portrand_add_test_program(portrand_device_further GPU_SOURCES further_states.cu)
  portrand_add_test(device.further.gpu COMMAND portrand_device_further gpu LABELS gpu)
else()
  portrand_add_test_program(portrand_device_further SOURCES further_states.cu)
  set_source_files_properties(further_states.cu PROPERTIES LANGUAGE CXX COMPILE_OPTIONS -Og)
endif()
portrand_add_test(device.further.cpu COMMAND portrand_device_further)

if(ROCRAND_HAS_HOST_GENERATORS)
  portrand_add_test_program(portrand_device_rocrand SOURCES rocrand_states.cpp
                            LIBRARY portrand_device_checks)
  set_source_files_properties(rocrand_states.cpp PROPERTIES COMPILE_OPTIONS -Og)
  portrand_add_test(device.rocrand COMMAND portrand_device_rocrand)
elseif(portrand_vendor STREQUAL "amd")
  portrand_add_skipped_test(device.rocrand "it needs ROCm 6.4")
endif()

if(portrand_vendor)
  portrand_add_test_program(portrand_device_mtgp32 GPU_SOURCES mtgp32.cu
                            LIBRARY portrand_device_direct)
  portrand_add_test(device.mtgp32.refusals COMMAND portrand_device_mtgp32 refusals)
  portrand_add_test(device.mtgp32.blocks COMMAND portrand_device_mtgp32 LABELS gpu)
endif()

set(compile ${CMAKE_CXX_COMPILER} -I${PROJECT_SOURCE_DIR}/include)
if(portrand_gpu_language)
  set(folders $<TARGET_PROPERTY:portrand_device_checks,INCLUDE_DIRECTORIES>)
  set(macros $<TARGET_PROPERTY:portrand_device_checks,COMPILE_DEFINITIONS>)
  list(APPEND compile -I$<JOIN:${folders},$<SEMICOLON>-I> -D$<JOIN:${macros},$<SEMICOLON>-D>)
endif()
add_test(NAME device.misuse
         COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${compile}"
                 -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp.in
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cmake)

# Each checks its own answer.
set(monte_carlo_labels large)
foreach(example monte_carlo mtgp32)
  if(TARGET ${example})
    portrand_add_test(examples.${example} COMMAND ${example} LABELS gpu ${${example}_labels})
    set_tests_properties(examples.${example} PROPERTIES
                         SKIP_REGULAR_EXPRESSION "INITIALIZATION_FAILED: .*no usable GPU")
  endif()
endforeach()

add_subdirectory(flags)
