if(portrand_gpu_language)
  return()
endif()

# In a build for libFuzzer a test runs for PORTRAND_FUZZ_SECONDS of processor time. In any other it
# takes a fixed number of random inputs.
set(PORTRAND_FUZZ_SECONDS 600 CACHE STRING "How long libFuzzer runs each target")
set(driver seeded.c)
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  set(driver libfuzzer.c)
endif()
add_library(portrand_fuzz_driver OBJECT input.c ${driver})
target_link_libraries(portrand_fuzz_driver PUBLIC portrand_check)
target_compile_definitions(portrand_fuzz_driver PUBLIC _GNU_SOURCE)
portrand_set_warnings(portrand_fuzz_driver)
add_custom_target(portrand_fuzz)

function(add_fuzz_target name inputs)
  set(program portrand_fuzz_${name})
  portrand_add_test_program(${program} ${ARGN})
  target_sources(${program} PRIVATE ${name}.c)
  target_link_libraries(${program} PRIVATE portrand_fuzz_driver)
  add_dependencies(portrand_fuzz ${program})
  if(driver STREQUAL "seeded.c")
    portrand_add_test(fuzz.${name} COMMAND ${program} ${inputs})
  else()
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    portrand_add_test(fuzz.${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/run.sh
                      $<TARGET_FILE:${program}> ${PORTRAND_FUZZ_SECONDS} corpus/${name})
  endif()
endfunction()

# The device is the emulator, if there is one.
set(library portrand)
if(TARGET portrand_emulated)
  set(library portrand_emulated)
endif()
add_library(portrand_fuzz_subject STATIC subject.c)
target_link_libraries(portrand_fuzz_subject PUBLIC portrand_check ${library})
portrand_set_warnings(portrand_fuzz_subject)

add_fuzz_target(checkpoint 400 LIBRARY portrand_fuzz_subject)
add_fuzz_target(calls 150 LIBRARY portrand_fuzz_subject)
add_fuzz_target(fills 2000 SOURCES ../keyed/support.c LIBRARY ${library})
target_include_directories(portrand_fuzz_fills PRIVATE ../keyed)
add_fuzz_target(names 5000)
add_fuzz_target(options 10000 LIBRARY portrand
  SOURCES "$<FILTER:$<TARGET_OBJECTS:portrand_cli_objects>,EXCLUDE,/main\\.c>")
target_link_options(portrand_fuzz_options PRIVATE LINKER:--wrap=exit,--wrap=quick_exit,--wrap=allocate)
