target_sources(portrand_backend PRIVATE adapter.c status.c tables.c)
portrand_gpu_sources(portrand_backend mtgp32.cu)
