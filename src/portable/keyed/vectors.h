/* The part of one Dirichlet or multinomial vector that a row of a box holds. It is made from the
 * vector's start, and each element draws from the blocks of its own index. */
#ifndef PORTRAND_PORTABLE_KEYED_VECTORS_H
#define PORTRAND_PORTABLE_KEYED_VECTORS_H

#include "portable/keyed/parameters.h"

/* `row` is that of the box's first column, but for the parameters, which start at the vector's. */
PORTRAND_INLINE bool read_column(const box_job *job, int i, box_place row, uint32_t column,
                                 double *value)
{
    return read_real(job, i, moved(row, &job->row.step, column), value);
}

PORTRAND_INLINE portrand_block words_of_column(const box_job *job, portrandKey_t key, box_place row,
                                               uint32_t column, uint32_t attempt)
{
    const block_place place = {key, row.index - job->first_column + column, job->rounds};
    return words_of_try(VARIANT(BITS, U32), place, attempt);
}

PORTRAND_INLINE void store_column(const box_job *job, box_place row, uint32_t column, uint64_t bits)
{
    if (column >= job->first_column) {
        store_bits(job->output + moved(row, &job->row.step, column - job->first_column).output,
                   value_bytes(job->kind), bits);
    }
}

PORTRAND_INLINE bool read_alpha(const box_job *job, box_place row, uint32_t column, double *alpha)
{
    const bool good = read_column(job, 0, row, column, alpha);
    *alpha = good && HAS_TYPE(job->kind, F32) ? (float)*alpha : *alpha;
    return good;
}

PORTRAND_INLINE bool fill_dirichlet(const box_job *job, portrandKey_t key, box_place row,
                                    uint32_t end)
{
    portrand_stick stick = {1, 0, 0};
    double alpha;
    for (uint32_t column = 0; column < job->length; ++column) {
        if (!read_alpha(job, row, column, &alpha)) {
            return false;
        }
        portrand_add_to_stick(&stick, alpha);
    }
    for (uint32_t column = 0; column < end; ++column) {
        (void)read_alpha(job, row, column, &alpha);
        double value = stick.length;
        portrand_gamma_pair_f64 plan = portrand_plan_break(&stick, alpha);
        bool done = column + 1 == job->length;
        PORTRAND_NO_UNROLL
        for (uint32_t attempt = 0; !done && attempt < PORTRAND_MOST_TRIES; ++attempt) {
            done = portrand_try_break(&stick, &plan,
                                      words_of_column(job, key, row, column, attempt), &value);
        }
        store_column(job, row, column,
                     HAS_TYPE(job->kind, F32) ? portrand_bits_of_f32((float)value)
                                              : portrand_bits_of_f64(value));
    }
    return true;
}

PORTRAND_INLINE bool fill_multinomial(const box_job *job, portrandKey_t key, box_place row,
                                      uint32_t end)
{
    portrand_urn urn = {0, 0, 0, 0};
    double probability;
    for (uint32_t column = 0; column < job->length; ++column) {
        if (!read_column(job, 1, row, column, &probability)) {
            return false;
        }
        portrand_add_to_urn(&urn, probability);
    }
    double trials;
    if (!portrand_close_urn(&urn) || !read_real(job, 0, row, &trials) || !is_whole(trials)) {
        return false;
    }
    uint32_t left = (uint32_t)trials;
    for (uint32_t column = 0; column < end; ++column) {
        (void)read_column(job, 1, row, column, &probability);
        const portrand_count_plan plan = portrand_plan_outcome(&urn, column, probability, left);
        portrand_u32 count = 0;
        bool done = false;
        PORTRAND_NO_UNROLL
        for (uint32_t attempt = 0; !done && attempt < PORTRAND_MOST_TRIES; ++attempt) {
            done =
                portrand_try_count(&plan, words_of_column(job, key, row, column, attempt), &count);
        }
        store_column(job, row, column, count);
        left -= count;
    }
    return true;
}

PORTRAND_INLINE void fill_vector(const box_job *job, portrandKey_t key, box_place row)
{
    const uint32_t end = (uint32_t)(job->first_column + job->row.count);
    if (!(MAKES(job->kind, DIRICHLET) ? fill_dirichlet(job, key, row, end)
                                      : fill_multinomial(job, key, row, end))) {
        raise_flag(job->bad);
        for (uint32_t column = 0; column < end; ++column) {
            store_column(job, row, column, job->bad_bits);
        }
    }
}

#endif
