target_sources(portrand_core PRIVATE cpu.c fill.c kernel_names.c launch.c law.c table.c)
if(portrand_gpu_language)
  portrand_gpu_sources(portrand_backend ${CMAKE_CURRENT_SOURCE_DIR}/kernels.cu)
endif()
