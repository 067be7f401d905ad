target_sources(portrand_backend PRIVATE no_vendor.c runtime.c)
