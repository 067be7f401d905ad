/* The portable generators on the CPU. Each makes a tile of words, which convert() turns into values
 * while it is still in the cache. */
#ifndef PORTRAND_PORTABLE_CPU_LOOPS_H
#define PORTRAND_PORTABLE_CPU_LOOPS_H

#include "portable/lanes.h"
#include "portable/mt19937.h"
#include "portable/mtgp32.h"
#include "portable/philox.h"
#include "portable/sobol.h"

void seed_lanes_on_cpu(const lanes_seeding *job);
void lanes_on_cpu(const lanes_job *job);
void mt19937_on_cpu(const mt19937_job *job);
portrandStatus_t mt19937_jump_on_cpu(const mt19937_jump_job *job);
void mtgp32_on_cpu(const mtgp32_job *job);
void philox_on_cpu(const philox_job *job);
void sobol_on_cpu(const sobol_job *job);

#endif
