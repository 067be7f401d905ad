portrand_add_test_program(portrand_lanes_engines SOURCES engines.c)
portrand_add_test(lanes.engines COMMAND portrand_lanes_engines)

portrand_add_test_program(portrand_lanes_chunks SOURCES chunks.c
                          LIBRARY portrand_parts portrand_internal)
portrand_add_test(lanes.chunks COMMAND portrand_lanes_chunks)

if(portrand_vendor STREQUAL "nvidia")
  enable_language(CXX)
  set(CMAKE_CXX_EXTENSIONS OFF) # so that the standard is always named, as clang-tidy needs
  portrand_add_test_program(portrand_lanes_curand SOURCES curand_states.cpp
                            LIBRARY portrand CUDA::toolkit)
  portrand_add_test(lanes.curand_states COMMAND portrand_lanes_curand)
else()
  portrand_add_skipped_test(lanes.curand_states "it needs cuRAND's headers")
endif()

foreach(engine xorwow mrg32k3a)
  portrand_add_tool_test(lanes.jump_tables.${engine} make_jump_tables.py NEEDS sys ARGUMENTS
    ${engine} --check ${PROJECT_SOURCE_DIR}/include/portrand/portable/engines/${engine}_jump_tables.h)
endforeach()

# Adds lanes.<where>, whose generators are those of `library`.
function(add_lanes_test where library memory)
  if(NOT TARGET ${library}_lanes)
    portrand_add_test_program(${library}_lanes SOURCES streams.c LIBRARY ${library})
  endif()
  portrand_add_test(lanes.${where} COMMAND ${library}_lanes ${memory} LABELS ${ARGN})
endfunction()

add_lanes_test(host portrand host)
if(portrand_gpu_language)
  add_lanes_test(gpu portrand device gpu)
elseif(TARGET portrand_emulated)
  add_lanes_test(emulator portrand_emulated device)
endif()
