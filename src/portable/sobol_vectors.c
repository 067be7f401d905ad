#include "portable/sobol_vectors.h"
#include "portable/cpu/parallel.h"

#include "portable/data/joe_kuo.inc"

/* Reads `count` bits of the records, fewer than 64, and moves `position` past them. */
static uint64_t take_bits(size_t *position, unsigned count)
{
    const size_t word = *position / 64;
    const unsigned skipped = *position % 64;
    *position += count;
    uint64_t bits = packed_records[word] >> skipped;
    if (skipped + count > 64) {
        bits |= packed_records[word + 1] << (64 - skipped);
    }
    return bits & ((1ULL << count) - 1);
}

/* Gives the degree of a dimension's polynomial, and where its record starts. */
static unsigned find_record(size_t dimension, size_t *position)
{
    *position = 0;
    for (unsigned degree = 0;; ++degree) {
        const size_t record_bits = degree * (degree + 1) / 2;
        if (dimension < dimensions_of_degree[degree]) {
            *position += dimension * record_bits;
            return degree;
        }
        *position += dimensions_of_degree[degree] * record_bits;
        dimension -= dimensions_of_degree[degree];
    }
}

void sobol_plain_vectors(uint32_t dimension, unsigned count, uint64_t *vectors)
{
    size_t position = 0;
    const unsigned degree = find_record(dimension, &position);
    const uint64_t lower_terms = take_bits(&position, degree);
    for (unsigned b = 0; b < count; ++b) {
        if (degree == 0) {
            vectors[b] = 1ULL << (63 - b);
        } else if (b < degree) {
            vectors[b] = (2 * take_bits(&position, b) + 1) << (63 - b);
        } else {
            const uint64_t *earlier = &vectors[b - degree];
            uint64_t vector = earlier[0] >> degree;
            for (uint64_t terms = lower_terms; terms != 0; terms &= terms - 1) {
                vector ^= earlier[__builtin_ctzll(terms)];
            }
            vectors[b] = vector;
        }
    }
}

/* Vector b has no digit past b, so `count` columns are enough. */
static void scramble(uint64_t seed, uint32_t dimension, unsigned count, uint64_t *vectors)
{
    uint64_t columns[64] = {0};
    for (unsigned b = 0; b < count; ++b) {
        columns[b] = sobol_scramble_column(seed, dimension, b);
        vectors[b] = sobol_scramble(columns, vectors[b]);
    }
}

typedef struct table_job {
    sobol_table table;
    uint32_t first;
    uint64_t seed;
} table_job;

static void fill_dimensions(const void *context, size_t begin, size_t end)
{
    const table_job *job = context;
    const sobol_table *table = &job->table;
    const unsigned bits = sobol_bits(table->wide);
    for (size_t i = begin; i < end; ++i) {
        const uint32_t dimension = job->first + (uint32_t)i;
        uint64_t vectors[64];
        sobol_plain_vectors(dimension, bits, vectors);
        if (table->shifts) {
            scramble(job->seed, dimension, bits, vectors);
            sobol_put_fraction(table->wide, table->shifts, i,
                               sobol_scramble_word(job->seed, dimension, 0));
        }
        for (unsigned b = 0; b < bits; ++b) {
            sobol_put_fraction(table->wide, table->vectors, i * bits + b, vectors[b]);
        }
    }
}

void sobol_fill_table(const sobol_table *table, uint32_t first, uint64_t seed)
{
    const size_t values_per_dimension = 1024; /* that take about as long */
    const table_job job = {*table, first, seed};
    parallel_for(table->dimensions, table->dimensions * values_per_dimension, fill_dimensions,
                 &job);
}

void sobol_fill_as_rocrand(const sobol_table *table)
{
    sobol_fill_table(table, 0, 0);
    const unsigned bits = sobol_bits(table->wide);
    for (size_t i = 0; i < (size_t)table->dimensions * bits; ++i) {
        const uint64_t sum =
            sobol_entry(table->wide, table->vectors, i) + PORTRAND_MAX_DIMENSIONS * bits;
        sobol_put_fraction(table->wide, table->vectors, i, sum << (64 - bits));
    }
}
