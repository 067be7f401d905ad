/* Making a table of weights, in passes that the GPU's kernel and the CPU's loop share. The greatest
 * weight gives a scale at which the sum fits 62 bits. That sum gives the scale at which the weights
 * become whole numbers. All sums are of integers, so their order does not matter. */
#ifndef PORTRAND_PORTABLE_KEYED_WEIGHTS_H
#define PORTRAND_PORTABLE_KEYED_WEIGHTS_H

#include "portable/keyed/box.h"

enum {
    MOST_WEIGHT_PARTS = 1024,
    MOST_BUCKET_BITS = 26
};

/* What a GPU's blocks of threads tell each other, each of its part of the weights. */
typedef struct weight_parts {
    uint64_t greatest[MOST_WEIGHT_PARTS];
    uint64_t rough[MOST_WEIGHT_PARTS];
    uint64_t whole[MOST_WEIGHT_PARTS];
} weight_parts;

typedef struct weights_job {
    const char *weights;
    portrandDataType_t type;
    int64_t step; /* in bytes */
    uint64_t count;
    unsigned bucket_bits;
    portrandWeightTable_t *table;
    uint64_t *sums;
    uint32_t *guide;
    weight_parts *parts;
    unsigned *bad; /* or NULL */
} weights_job;

/* A good weight's bits rise with it, and a bad one's are greater still. */
PORTRAND_INLINE uint64_t weight_bits(const weights_job *job, uint64_t i)
{
    const uint64_t bits =
        portrand_bits_of_f64(load_real(job->weights + (int64_t)i * job->step, job->type));
    return bits << 1 == 0 ? 0 : bits;
}

PORTRAND_INLINE bool are_good(uint64_t greatest_bits)
{
    return greatest_bits != 0 && greatest_bits < 0x7FF0000000000000;
}

/* Two powers of two, as one might not reach far enough. */
typedef portrand_pair_f64 weight_scale;

/* Puts the greatest weight between 2^29 and 2^30. */
PORTRAND_INLINE weight_scale rough_scale(uint64_t greatest_bits)
{
    const double lift = greatest_bits >> 52 < 500 ? 0x1p600 : 1;
    const uint64_t exponent =
        portrand_bits_of_f64(portrand_mul_f64(portrand_f64_from_bits(greatest_bits), lift)) >> 52;
    const weight_scale scale = {lift, portrand_f64_from_bits((2 * 1023 + 29 - exponent) << 52)};
    return scale;
}

PORTRAND_INLINE uint64_t scaled_weight(const weights_job *job, uint64_t i, weight_scale scale,
                                       double bias)
{
    return (uint64_t)portrand_fma_f64(
        portrand_mul_f64(portrand_f64_from_bits(weight_bits(job, i)), scale.x), scale.y, bias);
}

/* More than the weight. */
PORTRAND_INLINE uint64_t rough_weight(const weights_job *job, uint64_t i, weight_scale scale)
{
    return scaled_weight(job, i, scale, 1);
}

PORTRAND_INLINE weight_scale whole_scale(weight_scale rough, uint64_t rough_sum)
{
    for (; rough_sum >> 62 == 0; rough_sum *= 2) {
        rough.y = portrand_add_f64(rough.y, rough.y);
    }
    return rough;
}

PORTRAND_INLINE uint64_t whole_weight(const weights_job *job, uint64_t i, weight_scale scale)
{
    return scaled_weight(job, i, scale, 0.5);
}

PORTRAND_INLINE void write_header(const weights_job *job, uint64_t total)
{
    job->table->count = job->count;
    job->table->total = total;
    job->table->bucket_shift = 64 - job->bucket_bits;
    if (total == 0) {
        raise_flag(job->bad);
    }
}

/* The digit of an entry of the guide. The one past the last bucket has the greatest. */
PORTRAND_INLINE uint64_t digit_of_bucket(const weights_job *job, uint64_t bucket)
{
    return bucket >> job->bucket_bits ? UINT64_MAX : bucket << (64 - job->bucket_bits);
}

#endif
