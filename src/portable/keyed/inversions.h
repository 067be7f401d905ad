/* The laws of inversion, which share their kernels. A variant picks one while the kernel runs. */
#ifndef PORTRAND_PORTABLE_KEYED_INVERSIONS_H
#define PORTRAND_PORTABLE_KEYED_INVERSIONS_H

#include "portable/keyed/parameters.h"

#define REACH_IF(NAME, name, types, count, ...)                                                    \
    case PORTRAND_DISTRIBUTION_##NAME:                                                             \
        return portrand_##name##_reach(ARGUMENTS_##count(double, given));
PORTRAND_INLINE double inversion_reach(variant kind, portrand_pair_f64 given)
{
    switch (DISTRIBUTION_OF(kind)) {
        INVERSION_LAWS(REACH_IF)
    }
    return 0;
}

#define INVERT_AS(T, real, NAME, name, count)                                                      \
    case PORTRAND_DISTRIBUTION_##NAME:                                                             \
        return portrand_bits_of_##T(                                                               \
            portrand_invert_##name##_##T(digit, ARGUMENTS_##count(real, given)));
#define INVERT_F32(NAME, name, types, count, ...) INVERT_AS(f32, float, NAME, name, count)
#define INVERT_F64(NAME, name, types, count, ...) INVERT_AS(f64, double, NAME, name, count)

PORTRAND_INLINE uint32_t inverted_bits_f32(variant kind, portrand_pair_f32 given, uint32_t digit)
{
    switch (DISTRIBUTION_OF(kind)) {
        INVERSION_LAWS(INVERT_F32)
    }
    return 0;
}

PORTRAND_INLINE uint64_t inverted_bits_f64(variant kind, portrand_pair_f64 given, uint64_t digit)
{
    switch (DISTRIBUTION_OF(kind)) {
        INVERSION_LAWS(INVERT_F64)
    }
    return 0;
}

#endif
