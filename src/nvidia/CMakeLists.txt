portrand_add_gpu_backend(nvidia adapter.c generate.c mtgp32.cu status.c tables.c)
