target_sources(portrand_backend PRIVATE no_gpu.c no_vendor.c runtime.c)
