#include "curand_kernel.h"

#include "../portrand_compat/hide_macros.inc"

#include "../portrand_compat/mtgp32_table.h"

#include "../portrand_compat/restore_macros.inc"
