/** @file
 * Choice by weights, by inversion of 64 bits. The weights have become whole numbers that add up to
 * between 2^58 and 2^63, so their sums are the same in any order.
 */
#ifndef PORTRAND_PORTABLE_LAWS_CHOICE_H
#define PORTRAND_PORTABLE_LAWS_CHOICE_H

#include "../../portrand_law.h"
#include "integer.h"

/** The start of the table that portrandTabulateWeights() makes. The running sums of the weights
 * follow it, as 64-bit numbers, and then a guide of words: the choice at the start of each bucket
 * of digits, and that of the greatest digit.
 *
 * Built programs read the tables of later libraries, so this format never changes. */
struct portrandWeightTable_st {
    portrand_u64 count;        /**< Of the weights. */
    portrand_u64 total;        /**< Their sum; 0 if they were bad. */
    portrand_u64 bucket_shift; /**< A digit's bucket is the digit shifted down by this. */
};

/** floor(digit / 2^64 * total). */
PORTRAND_INLINE portrand_u64 portrand_part_of_total(const portrandWeightTable_t *table,
                                                    portrand_u64 digit)
{
    return portrand_scale_digit(digit, table->total - 1, 64).whole;
}

/** The first choice from `first` to `last` whose running sum exceeds the digit's part of the total.
 */
PORTRAND_INLINE portrand_u32 portrand_search_weights(const portrandWeightTable_t *table,
                                                     portrand_u64 digit, portrand_u32 first,
                                                     portrand_u32 last)
{
    const portrand_u64 *sums = (const portrand_u64 *)(table + 1);
    const portrand_u64 part = portrand_part_of_total(table, digit);
    while (first < last) {
        const portrand_u32 middle = first + (last - first) / 2;
        if (sums[middle] > part) {
            last = middle;
        } else {
            first = middle + 1;
        }
    }
    return first;
}

/** The choice that 64 bits give, from a table of good weights. */
PORTRAND_INLINE portrand_u32 portrand_invert_choice(const portrandWeightTable_t *table,
                                                    portrand_u64 digit)
{
    const portrand_u32 *guide =
        (const portrand_u32 *)((const portrand_u64 *)(table + 1) + table->count) +
        (digit >> table->bucket_shift);
    return portrand_search_weights(table, digit, guide[0], guide[1]);
}

#endif
