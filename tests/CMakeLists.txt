# The harness. It calls whichever form of the library a program links after it.
add_library(portrand_check STATIC support/check.c support/draw.c $<TARGET_OBJECTS:portrand_elements>)
target_include_directories(portrand_check PUBLIC
  support ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src/cli)
target_link_libraries(portrand_check PUBLIC m)
portrand_set_warnings(portrand_check)

set(PORTRAND_TEST_GPU_OPTIONS "" CACHE STRING "More compiler options for the tests' own kernels")

# A test program on the harness. LIBRARY replaces libportrand, for the tests of its insides.
function(portrand_add_test_program target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;GPU_SOURCES;LIBRARY")
  if(NOT arg_LIBRARY)
    set(arg_LIBRARY portrand)
  endif()
  add_executable(${target} ${arg_SOURCES})
  if(arg_GPU_SOURCES)
    portrand_gpu_sources(${target} ${arg_GPU_SOURCES})
    target_compile_options(${target} PRIVATE
                           "$<$<COMPILE_LANGUAGE:CUDA,HIP>:${PORTRAND_TEST_GPU_OPTIONS}>")
  endif()
  target_link_libraries(${target} PRIVATE portrand_check ${arg_LIBRARY})
  portrand_set_warnings(${target})
endfunction()

# The label `gpu` marks a test that needs one, `large` one of those that is too much for the AMD
# emulator, and `slow` one that the presets leave out.
function(portrand_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;LABELS")
  add_test(NAME ${name} COMMAND ${arg_COMMAND})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS "${arg_LABELS}")
  if(NOT portrand_backends STREQUAL portrand_backend)
    set_tests_properties(${name} PROPERTIES
                         ENVIRONMENT_MODIFICATION PORTRAND_BACKEND=set:${portrand_backend})
  endif()
endfunction()

# A test that cannot be built here, so that the skip shows.
function(portrand_add_skipped_test name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
endfunction()

# Runs a script with the first python3 that can import NEEDS, or reports a skip.
function(portrand_add_python_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "NEEDS" "ARGUMENTS")
  find_program(PORTRAND_PYTHON_WITH_${arg_NEEDS} python3 VALIDATOR portrand_python_suffices)
  if(PORTRAND_PYTHON_WITH_${arg_NEEDS})
    portrand_add_test(${name} COMMAND ${PORTRAND_PYTHON_WITH_${arg_NEEDS}}
                      ${script} ${arg_ARGUMENTS} LABELS tool)
  else()
    portrand_add_skipped_test(${name} "it needs Python 3.10 with ${arg_NEEDS}")
  endif()
endfunction()
function(portrand_add_tool_test name script)
  portrand_add_python_test(${name} ${PROJECT_SOURCE_DIR}/tools/${script} ${ARGN})
endfunction()
function(portrand_python_suffices suffices python)
  execute_process(COMMAND ${python} -c "import sys, ${arg_NEEDS}; assert sys.version_info >= (3, 10)"
                  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${suffices} FALSE PARENT_SCOPE)
  endif()
endfunction()

# The generators that cuRAND lacks. They share one driver, so a costly test may take one that steps
# and one that makes blocks.
set(further_generators mrg31k3p lfsr113 threefry2x32 threefry2x64 threefry4x32 threefry4x64)
set(some_further_generators mrg31k3p threefry2x64)

include(emulator/Emulator.cmake)

# The file that holds the kernels.
set(portrand_kernel_file $<TARGET_FILE:portrand>)
if(TARGET portrand-${portrand_backend})
  set(portrand_kernel_file $<TARGET_FILE:portrand-${portrand_backend}>)
endif()

set(PORTRAND_SKIP_SUITES "" CACHE STRING "Folders of tests/ to leave unbuilt, and report as skipped")
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH suite)
  cmake_path(GET suite FILENAME name)
  if(name IN_LIST PORTRAND_SKIP_SUITES)
    portrand_add_skipped_test(${name} "PORTRAND_SKIP_SUITES names it")
  else()
    add_subdirectory(${suite})
  endif()
endforeach()
