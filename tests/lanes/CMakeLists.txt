portrand_add_test_program(portrand_lanes_engines SOURCES engines.c)
portrand_add_test(lanes.engines COMMAND portrand_lanes_engines)

if(portrand_backend STREQUAL nvidia)
  portrand_add_test_program(portrand_lanes_curand GPU_SOURCES curand_states.cu)
  # nvcc does not treat the toolkit's headers as system headers.
  target_compile_options(portrand_lanes_curand PRIVATE -Xcompiler=-Wno-conversion)
  portrand_add_test(lanes.curand_states COMMAND portrand_lanes_curand)
else()
  portrand_add_skipped_test(lanes.curand_states "it needs cuRAND's headers")
endif()

find_package(Python3 3.10 COMPONENTS Interpreter)
foreach(engine xorwow mrg32k3a)
  if(Python3_FOUND)
    portrand_add_test(lanes.jump_tables.${engine} COMMAND
      ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/tools/make_jump_tables.py ${engine}
      --check ${PROJECT_SOURCE_DIR}/include/portrand/portable/${engine}_jump_tables.h)
  else()
    portrand_add_skipped_test(lanes.jump_tables.${engine} "it needs Python 3.10")
  endif()
endforeach()
