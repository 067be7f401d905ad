find_package(Threads REQUIRED)
portrand_add_test_program(portrand_conformance SOURCES
  concurrency.c construction.c fit.c huge.c main.c names.c outputs.c portable.c refusals.c
  restarts.c runtime.c sobol.c subject.c tables.c)
target_link_libraries(portrand_conformance PRIVATE portrand_draw Threads::Threads)
target_compile_definitions(portrand_conformance PRIVATE _POSIX_C_SOURCE=200809L
                           HAS_VENDOR=$<BOOL:${portrand_has_vendor}>)

# Adds conformance.<arguments joined by dots>.
function(add_conformance_test labels)
  list(JOIN ARGN . name)
  portrand_add_test(conformance.${name} COMMAND portrand_conformance ${ARGN} LABELS ${labels})
endfunction()

function(add_subject provider memory generator)
  set(subject ${provider} ${memory} ${generator})
  set(labels "")
  if(memory STREQUAL device OR "${provider}.${portrand_backend}" STREQUAL vendor.amd)
    set(labels ${gpu})
  endif()

  if(memory STREQUAL device AND gpu)
    add_conformance_test("gpu;large" ${subject} huge)
  else()
    add_conformance_test("${labels};slow" ${subject} huge)
  endif()
  # Gigabytes each, so that only two run at once.
  set_tests_properties(conformance.${provider}.${memory}.${generator}.huge
                       PROPERTIES RESOURCE_LOCK ${provider}_gigabytes)

  # These take seconds at each start.
  if("${subject}" STREQUAL "vendor;host;mt19937")
    add_conformance_test("${labels}" ${subject} smoke)
    add_conformance_test("${labels};slow" ${subject})
  elseif("${subject}" MATCHES "^(vendor;host;mrg32k3a|portable;host;mt19937)$")
    add_conformance_test("${labels}" ${subject} calls repeats)
    add_conformance_test("${labels};slow" ${subject} restarts)
  elseif(memory STREQUAL device AND NOT generator MATCHES sobol)
    # Apart, because compute-sanitizer and the AMD emulator take long over some of them.
    foreach(part calls restarts repeats)
      set(name ${provider}.${generator}.${part})
      if(name MATCHES "mt19937|portable.mrg32k3a.repeats|vendor.xorwow.restarts")
        set(large large)
      else()
        set(large "")
      endif()
      if(NOT name MATCHES "vendor.*repeats")
        add_conformance_test("${labels};${large}" ${subject} ${part})
      endif()
    endforeach()
  else()
    add_conformance_test("${labels}" ${subject})
  endif()
endfunction()

set(gpu "")
if(NOT portrand_backend STREQUAL cpu)
  set(gpu gpu)
  add_conformance_test("" no-gpu)
  set_tests_properties(conformance.no-gpu PROPERTIES
                       ENVIRONMENT "CUDA_VISIBLE_DEVICES=-1;HIP_VISIBLE_DEVICES=-1")
endif()
add_conformance_test("" library)
add_conformance_test("" tables)
add_conformance_test("${gpu}" runtime)

foreach(generator philox xorwow mrg32k3a mtgp32 mt19937
                  sobol32 scrambled-sobol32 sobol64 scrambled-sobol64)
  add_subject(portable host ${generator})
  if(gpu)
    add_subject(portable device ${generator})
  endif()
  if(portrand_has_vendor)
    add_subject(vendor host ${generator})
    add_subject(vendor device ${generator})
  endif()
endforeach()
if(NOT portrand_has_vendor)
  # Here all four constructors lead to the same code, so one run stands for the other three.
  add_conformance_test("${gpu}" vendor device philox)
endif()
