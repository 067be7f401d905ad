/* Arithmetic on counts, for the host and for kernels. */
#ifndef PORTRAND_COMMON_ARITHMETIC_H
#define PORTRAND_COMMON_ARITHMETIC_H

#include <portrand/portable/math/platform.h>

#include <stddef.h>

PORTRAND_INLINE size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

PORTRAND_INLINE size_t greatest(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* In a kernel `divisor` must be a constant: AMD GPUs divide with an approximate instruction. */
PORTRAND_INLINE size_t divide_up(size_t count, size_t divisor)
{
    return (count + divisor - 1) / divisor;
}

#endif
