/* Doubles whose square roots are the hardest to round. */
#ifndef PORTRAND_TESTS_HARD_ROOTS_H
#define PORTRAND_TESTS_HARD_ROOTS_H

#include <portrand/portable/math/exact.h>

/* An odd m of 54 bits lies halfway between two doubles. If m^2 is a small k modulo 2^54 or 2^55,
 * m^2 - k is a double whose root is all but m. Such an m is found a bit at a time. */
PORTRAND_INLINE double hard_square(portrand_u32 number)
{
    const portrand_u64 size = 8 * (portrand_u64)(number >> 3);
    const portrand_u64 k = number & 1 ? 1 + size : 1 - size;
    portrand_u64 m = 1;
    for (int bit = 3; bit < 56; ++bit) {
        m += ((m * m - k) >> bit & 1) << (bit - 1);
    }
    m = (number & 2 ? 0 - m : m) & ((1ull << 54) - 1);
    m |= 1ull << 53;
    /* m^2, rounded once, from the two doubles beside m. */
    return portrand_mul_f64(portrand_fma_f64((double)(m - 1), (double)(m + 1), 1.0),
                            number & 4 ? 0x1p-106 : 0x1p-200);
}

#endif
