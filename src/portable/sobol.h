/* Where the values of a Sobol call come from, and how a seed scrambles them, for the CPU and the
 * GPU alike. A table's entries have 64 bits if it is `wide`, and otherwise 32. */
#ifndef PORTRAND_PORTABLE_SOBOL_JOB_H
#define PORTRAND_PORTABLE_SOBOL_JOB_H

#include "portable/values.h"

#include <portrand/portable/engines/philox.h>
#include <portrand/portable/engines/sobol.h>

typedef struct sobol_table {
    bool wide;
    uint32_t dimensions;
    void *vectors; /* sobol_bits() for each dimension */
    void *shifts;  /* one for each dimension; NULL if unscrambled */
} sobol_table;

typedef struct sobol_job {
    struct fill fill;
    sobol_table table;
    uint64_t first_point;
    size_t points;
} sobol_job;

/* Fills `table` from the unscrambled vectors. `plain` lacks each dimension's first, which is always
 * one half; so the two together take 1 KiB a dimension. */
typedef struct sobol_scramble_job {
    sobol_table table;
    const void *plain;
    uint64_t seed;
} sobol_scramble_job;

PORTRAND_INLINE unsigned sobol_bits(bool wide)
{
    return wide ? 64 : 32;
}

PORTRAND_INLINE size_t sobol_bytes(bool wide, size_t entries)
{
    return entries * (sobol_bits(wide) / 8);
}

PORTRAND_INLINE uint64_t sobol_entry(bool wide, const void *entries, size_t i)
{
    return wide ? ((const portrand_u64 *)entries)[i] : ((const uint32_t *)entries)[i];
}

/* Stores a 64-bit fraction, or its top half. */
PORTRAND_INLINE void sobol_put_fraction(bool wide, void *entries, size_t i, uint64_t fraction)
{
    if (wide) {
        ((portrand_u64 *)entries)[i] = fraction;
    } else {
        ((uint32_t *)entries)[i] = (uint32_t)(fraction >> 32);
    }
}

/* One dimension of a table. Indices wrap round at the sequence's end. */
typedef struct sobol_dimension {
    bool wide;
    const void *vectors;
    uint64_t shift;
} sobol_dimension;

PORTRAND_INLINE sobol_dimension sobol_dimension_of(bool wide, const sobol_table *table, size_t d)
{
    const sobol_dimension dimension = {
        wide, (const char *)table->vectors + sobol_bytes(wide, d * sobol_bits(wide)),
        table->shifts ? sobol_entry(wide, table->shifts, d) : 0};
    return dimension;
}

PORTRAND_INLINE uint64_t sobol_point(sobol_dimension of, uint64_t index)
{
    return of.wide ? portrand_sobol64_point((const portrand_u64 *)of.vectors, of.shift, index)
                   : portrand_sobol32_point((const uint32_t *)of.vectors, (uint32_t)of.shift,
                                            (uint32_t)index);
}

/* Point `index` xor the next. */
PORTRAND_INLINE uint64_t sobol_step(sobol_dimension of, uint64_t index)
{
    return of.wide ? portrand_sobol64_step((const portrand_u64 *)of.vectors, 0, index)
                   : portrand_sobol32_step((const uint32_t *)of.vectors, 0, (uint32_t)index);
}

/* Point `index` xor point `index + 2^power`, for a power from 1 up. Their Gray codes differ in two
 * bits: the one below `power`, and the one where the carry ends. */
PORTRAND_INLINE uint64_t sobol_leap(sobol_dimension of, uint64_t index, unsigned power)
{
    return sobol_entry(of.wide, of.vectors, power - 1) ^
           sobol_step(of, index | ((1u << power) - 1));
}

/* Stores a point as value `i`'s words. */
PORTRAND_INLINE void sobol_put_words(bool wide, uint32_t *words, size_t i, uint64_t point)
{
    if (wide) {
        words[2 * i] = (uint32_t)point;
        words[2 * i + 1] = (uint32_t)(point >> 32);
    } else {
        words[i] = (uint32_t)point;
    }
}

/* Random word `i` of a dimension's scramble, as docs/streams.md defines it. Word 0 is the shift. */
PORTRAND_INLINE uint64_t sobol_scramble_word(uint64_t seed, uint32_t dimension, unsigned i)
{
    /* "Sobol" in ASCII: far from the counters of a Philox generator with the same seed. */
    const uint64_t subsequence = 0x536F626F6Cu;
    const portrand_block block = portrand_philox_block(seed, (uint64_t)dimension << 32 | i / 2,
                                                       subsequence, PORTRAND_PHILOX_ROUNDS);
    return i % 2 ? wide_word(&block.word[2]) : wide_word(&block.word[0]);
}

/* What the scramble's matrix makes of the fraction's digit `j`, 0 being the highest: that digit,
 * and random ones below it. */
PORTRAND_INLINE uint64_t sobol_scramble_column(uint64_t seed, uint32_t dimension, unsigned j)
{
    return (1ull << 63 | sobol_scramble_word(seed, dimension, j + 1) >> 1) >> j;
}

/* The matrix times a fraction. */
PORTRAND_INLINE uint64_t sobol_scramble(const uint64_t *columns, uint64_t fraction)
{
    uint64_t product = 0;
    for (; fraction != 0; fraction <<= 1, ++columns) {
        product ^= *columns & (0 - (fraction >> 63));
    }
    return product;
}

#endif
