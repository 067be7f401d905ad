/* What the three drop-ins' host APIs share. */
#ifndef PORTRAND_DROPIN_COMMON_H
#define PORTRAND_DROPIN_COMMON_H

#include <portrand/portable/math/narrow.h>
#include <portrand/portrand.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A new generator gets the dialect of the library whose numbers it has, unless the environment has
 * named one. */
static inline void stand_in(portrandGenerator_t generator, const char *library,
                            portrandDialect_t if_portable)
{
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    portrandProvider_t provider = PORTRAND_PROVIDER_PORTABLE;
    portrandDialect_t dialect = PORTRAND_DIALECT_OWN;
    portrandRngType_t type = PORTRAND_RNG_TEST;
    (void)portrandGetGeneratorProvider(generator, &provider);
    (void)portrandGetGeneratorDialect(generator, &dialect);
    (void)portrandGetGeneratorType(generator, &type);
    if (dialect == PORTRAND_DIALECT_OWN) {
        dialect = if_portable;
        if (provider == PORTRAND_PROVIDER_VENDOR && !portrandGetBackend(&backend) &&
            backend == PORTRAND_BACKEND_AMD) {
            dialect = PORTRAND_DIALECT_ROCRAND;
        }
        (void)portrandSetGeneratorDialect(generator, dialect);
    }
    const char *log = getenv("PORTRAND_LOG");
    if (log && strcmp(log, "1") == 0) {
        (void)fprintf(stderr, "portrand: standing in for %s with %s, %s and %s\n", library,
                      portrandGetRngTypeName(type), portrandGetProviderName(provider),
                      portrandGetDialectName(dialect));
    }
}

static inline float to_float(portrandHalf value)
{
    if ((value.bits & 0x7C00) == 0x7C00) { /* not finite, and so refused */
        return value.bits >> 15 ? -INFINITY : INFINITY;
    }
    return portrand_f32_from_narrow(PORTRAND_NARROW_F16, value.bits);
}

#endif
