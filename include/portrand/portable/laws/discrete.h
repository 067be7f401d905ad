/** @file
 * Discrete distributions by inversion: a word w gives the least value whose CDF reaches
 * (w + 1/2) / 2^32. A guide table answers most words with one load.
 */
#ifndef PORTRAND_PORTABLE_LAWS_DISCRETE_H
#define PORTRAND_PORTABLE_LAWS_DISCRETE_H

#include "../math/platform.h"

/** A tabulated CDF. Value `first + i` is given by the words up to `last_words[i]`.
 *
 * The words are cut into buckets by their top bits. A bucket's guide entry holds its first word's i
 * from bit `index_shift` up. The bits below are such that adding a word's low bits carries exactly
 * when the word gives i + 1; if they are all ones, the bucket must be searched instead.
 *
 * Built programs read the tables of later libraries, so this format never changes. */
typedef struct portrand_cdf_table {
    const portrand_u32 *guide;      /**< See portrand_cdf_guide_place(). */
    const portrand_u32 *last_words; /**< Ascending; the last is 2^32 - 1. */
    portrand_u32 first;             /**< The least value. */
    portrand_u32 bucket_shift;      /**< A word's bucket is the word shifted down by this. */
    portrand_u32 index_shift;       /**< Where i stands in a guide entry. */
} portrand_cdf_table;

/** What a portrandDiscreteDistribution_t points at, in device memory. */
struct portrandDiscreteDistribution_st {
    portrand_cdf_table table; /**< For portable states. */
    void *vendor_table;       /**< The vendor's own handle, for its states; NULL if none. */
};

/** Where the guide has the entry of a word's bucket; the next bucket's entry follows it.
 * Neighbouring Sobol points differ only in their top bits, and would all meet in one bank of a
 * GPU's cache. So 128 of the entries stand twice, which shifts the rest. */
PORTRAND_INLINE portrand_u32 portrand_cdf_guide_place(portrand_u32 word, portrand_u32 bucket_shift)
{
    return (word >> bucket_shift) + (word >> 25);
}

/** The value that `word` gives. */
PORTRAND_INLINE portrand_u32 portrand_cdf_invert(const portrand_cdf_table *table, portrand_u32 word)
{
    const portrand_u32 low_bits = (1u << table->index_shift) - 1;
    const portrand_u32 *entries =
        table->guide + portrand_cdf_guide_place(word, table->bucket_shift);
    const portrand_u32 entry = entries[0];
    portrand_u32 index = (entry + (word & low_bits)) >> table->index_shift;
    if ((entry & low_bits) == low_bits) {
        portrand_u32 last = entries[1] >> table->index_shift;
        index = entry >> table->index_shift;
        while (index < last) {
            const portrand_u32 middle = (index + last) / 2;
            if (word <= table->last_words[middle]) {
                last = middle;
            } else {
                index = middle + 1;
            }
        }
    }
    return table->first + index;
}

#endif
