/* The Sobol tables that rocRAND hands out, under the contracts of portrand's own getters. */
#ifndef PORTRAND_DROPIN_ROCRAND_SOBOL_H
#define PORTRAND_DROPIN_ROCRAND_SOBOL_H

#include <portrand/portrand.h>

portrandStatus_t getRocrandDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                              portrandDirectionVectorSet_t set);
portrandStatus_t getRocrandDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                              portrandDirectionVectorSet_t set);
portrandStatus_t getRocrandScrambleConstants32(const unsigned int **constants);
portrandStatus_t getRocrandScrambleConstants64(const unsigned long long **constants);

#endif
