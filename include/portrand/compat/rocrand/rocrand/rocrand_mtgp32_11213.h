#include "rocrand_kernel.h"

#include "../../portrand_compat/rocrand_mtgp32_table.h"
