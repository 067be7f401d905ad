target_sources(portrand_core PRIVATE provider.c sobol_tables.c)
