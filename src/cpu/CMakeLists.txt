target_sources(portrand_backend PRIVATE no_gpu.c runtime.c)
