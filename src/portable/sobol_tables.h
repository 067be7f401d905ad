/* The portable Sobol tables for all dimensions, as the table getters give them. */
#ifndef PORTRAND_PORTABLE_SOBOL_TABLES_H
#define PORTRAND_PORTABLE_SOBOL_TABLES_H

#include <portrand/portrand_types.h>

#include <stdbool.h>

portrandStatus_t portable_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors);
portrandStatus_t portable_scramble_constants(bool wide, const void **constants);

#endif
