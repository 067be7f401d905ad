find_package(Threads REQUIRED)
portrand_add_test_program(portrand_conformance SOURCES
  concurrency.c construction.c dialects.c fit.c huge.c main.c mixed_calls.c names.c outputs.c
  portable.c refusals.c restarts.c runtime.c shards.c sobol.c subject.c tables.c)
target_link_libraries(portrand_conformance PRIVATE portrand Threads::Threads)
target_compile_definitions(portrand_conformance PRIVATE _POSIX_C_SOURCE=200809L
                           HAS_VENDOR=$<BOOL:${portrand_vendor}>)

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

  if(generator MATCHES sobol OR ("${subject}" MATCHES "^portable;host" AND NOT generator MATCHES mt19937))
    add_conformance_test("${labels}" ${subject})
    return()
  endif()
  # rocRAND's takes a minute to start.
  if("${subject};${portrand_backend}" STREQUAL "vendor;host;mt19937;nvidia")
    add_conformance_test("${labels}" ${subject} smoke)
  endif()

  # Apart, because some start slowly, above all under compute-sanitizer and on the AMD emulator.
  set(slow "vendor.host.mt19937|portable.host.mt19937.restarts|vendor.host.mrg32k3a.(restarts|shards)")
  if(portrand_backend STREQUAL nvidia)
    string(APPEND slow "|vendor.host.philox.repeats")
  endif()
  set(large "device.mt19937|portable.device.mrg32k3a.repeats|vendor.*(repeats|xorwow.restarts|xorwow.shards)")
  # The further generators share their code, so the emulator gives most of them only `calls`.
  string(APPEND large "|vendor.*(lfsr113|mrg31k3p).(restarts|shards)|device.lfsr113.(restarts|shards)"
                      "|vendor.host.(lfsr113|threefry2x|threefry4x32)|vendor.device.threefry(2x32|4x64)"
                      "|threefry(2x32|4x..).restarts")
  foreach(part calls restarts shards repeats)
    set(name ${provider}.${memory}.${generator}.${part})
    set(weight "")
    if(name MATCHES "${slow}")
      set(weight slow)
    elseif(name MATCHES "${large}" AND labels)
      set(weight large)
    endif()
    if(NOT name MATCHES "mt.*shards")
      add_conformance_test("${labels};${weight}" ${subject} ${part})
    endif()
  endforeach()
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
  if(portrand_vendor)
    add_subject(vendor host ${generator})
    add_subject(vendor device ${generator})
  endif()
endforeach()
foreach(generator IN LISTS further_generators)
  add_subject(portable host ${generator})
  if(gpu)
    add_subject(portable device ${generator})
  endif()
  if(ROCRAND_HAS_THREEFRY)
    add_subject(vendor host ${generator})
    add_subject(vendor device ${generator})
  endif()
endforeach()
if(NOT portrand_vendor)
  # Here all four constructors lead to the same code, so one run stands for the other three.
  add_conformance_test("${gpu}" vendor device philox)
endif()
