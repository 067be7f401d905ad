target_sources(portrand_adapter PRIVATE adapter.c generate.c status.c tables.c)
portrand_gpu_sources(portrand_adapter mtgp32.cu)
