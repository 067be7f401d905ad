target_sources(portrand_backend PRIVATE adapter.c status.c tables.c)
