/* One step of an MTGP32 lane. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_MTGP32_STEP_H
#define PORTRAND_PORTABLE_CPU_SIMD_MTGP32_STEP_H

#include "portable/cpu/simd.h"
#include "portable/mtgp32.h"

/* Gives the step's outputs, and moves the lane's words past it if `advance` is set. */
SIMD_DECLARE(void, mtgp32_step,
             (const mtgp32_parameters *set, uint32_t *words, bool advance, uint32_t *outputs));

#endif
