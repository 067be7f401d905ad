set(command $<TARGET_FILE:portrand_cli>)

portrand_add_test_program(portrand_cli_values SOURCES values.c)
target_compile_definitions(portrand_cli_values PRIVATE _POSIX_C_SOURCE=200809L)
portrand_add_test(cli.values.portable.cpu COMMAND portrand_cli_values ${command} portable cpu)
if(NOT portrand_backend STREQUAL "cpu")
  portrand_add_test(cli.values.portable.gpu LABELS gpu COMMAND portrand_cli_values ${command} portable gpu)
  set(mt19937_labels large)
  foreach(rng philox xorwow mrg32k3a mtgp32 mt19937 keyed
              sobol32 scrambled-sobol32 sobol64 scrambled-sobol64 ${further_generators})
    portrand_add_test(cli.verify.gpu.${rng} LABELS gpu ${${rng}_labels}
                      COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/verify_gpu.sh ${command} ${rng})
  endforeach()
endif()
if(portrand_vendor)
  portrand_add_test(cli.values.vendor.gpu LABELS gpu COMMAND portrand_cli_values ${command} vendor gpu)
endif()
if(portrand_vendor STREQUAL "nvidia")
  portrand_add_test(cli.values.vendor.cpu COMMAND portrand_cli_values ${command} vendor cpu)
endif()

add_executable(portrand_cli_erring erring_library.c)
target_link_libraries(portrand_cli_erring PRIVATE portrand_cli_objects)
target_link_options(portrand_cli_erring PRIVATE LINKER:--wrap=portrandGeneratorFill)
portrand_set_warnings(portrand_cli_erring)

function(add_script_test name)
  portrand_add_test(cli.${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${command} ${ARGN})
endfunction()
add_script_test(options ${portrand_backend} ${PROJECT_VERSION})
add_script_test(files)
add_script_test(keyed)
add_script_test(verify $<TARGET_FILE:portrand_cli_erring>)

find_program(PORTRAND_PYTHON python3 HINTS /usr/bin DOC "Python for the tests; NumPy is optional")
foreach(name npy process)
  if(PORTRAND_PYTHON)
    portrand_add_test(cli.${name}
                      COMMAND ${PORTRAND_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py ${command})
  else()
    portrand_add_skipped_test(cli.${name} "there is no python3")
  endif()
endforeach()

# The quick start prints a fingerprint that stands in the published table.
if(TARGET quickstart)
  set(table ${PROJECT_SOURCE_DIR}/src/cli/fingerprints.inc)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
  file(STRINGS ${table} row REGEX "philox 2.26 normals")
  string(REGEX REPLACE ".*0x([0-9a-f]+).*" "\\1" fingerprint "${row}")
  portrand_add_test(examples.quickstart COMMAND quickstart)
  set_tests_properties(examples.quickstart PROPERTIES
                       PASS_REGULAR_EXPRESSION "ran on: .*speed: .*fingerprint: ${fingerprint} ")
  if(portrand_gpu_language)
    portrand_add_test(examples.quickstart.gpu COMMAND quickstart LABELS gpu)
    set_tests_properties(examples.quickstart.gpu PROPERTIES SKIP_REGULAR_EXPRESSION "ran on: +CPU"
                         PASS_REGULAR_EXPRESSION "fingerprint: ${fingerprint} ")
  endif()
endif()
