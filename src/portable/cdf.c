#include "portable/cdf.h"
#include "common/error.h"
#include "portable/cpu/float_mode.h"

#include <math.h>
#include <stdlib.h>

/* Four buckets a value make searches rare; the limits keep the guide in cache. */
enum {
    SPARE_BUCKET_BITS = 2,
    LEAST_BUCKET_BITS = 11,
    MOST_BUCKET_BITS = 18
};

/* Poisson weights below this, against 1 at the mode, cannot move a boundary by a word. */
static const double negligible_weight = 0x1p-64;

static uint32_t bits_to_count(uint32_t count)
{
    uint32_t bits = 0;
    while ((uint64_t)1 << bits < count) {
        ++bits;
    }
    return bits;
}

static uint32_t clamp(uint32_t value, uint32_t least, uint32_t most)
{
    return value < least ? least : value > most ? most : value;
}

static void fill_guide(uint32_t *guide, const portrand_cdf_table *table, uint32_t count)
{
    const uint32_t buckets = 1u << (32 - table->bucket_shift);
    const uint32_t low_bits = (1u << table->index_shift) - 1;
    const uint32_t *last_words = table->last_words;
    uint32_t index = 0;
    uint32_t place = 0;
    for (uint32_t bucket = 0; bucket < buckets; ++bucket) {
        const uint32_t first_word = bucket << table->bucket_shift;
        const uint32_t last_word = first_word + ((1u << table->bucket_shift) - 1);
        while (last_words[index] < first_word) {
            ++index;
        }
        uint32_t low = low_bits;
        if (last_words[index] >= last_word) {
            low = 0;
        } else if (last_words[index + 1] >= last_word &&
                   table->index_shift == table->bucket_shift) {
            low = low_bits - (last_words[index] & low_bits);
        }
        while (place <= portrand_cdf_guide_place(first_word, table->bucket_shift)) {
            guide[place++] = index << table->index_shift | low;
        }
    }
    guide[place] = (count - 1) << table->index_shift;
}

/* The number of words w for which (w + 1/2) / 2^32 is at most sum / total. */
static uint64_t words_up_to(double sum, double total)
{
    return ((uint64_t)(sum / total * 0x1p33) + 1) / 2;
}

static double add_up(const double *weights, uint32_t count, double unit)
{
    double total = 0;
    for (uint32_t i = 0; i < count; ++i) {
        total += weights[i] * unit;
    }
    return total;
}

static portrandStatus_t tabulate(const double *weights, uint32_t count, uint32_t first,
                                 host_cdf *cdf)
{
    double unit = 1;
    double total = add_up(weights, count, unit);
    if (isinf(total)) {
        unit = 0x1p-32;
        total = add_up(weights, count, unit);
    }
    /* Values at either end that no word gives are left out. */
    uint32_t begin = 0;
    double before = 0;
    while (begin + 1 < count && words_up_to(before + weights[begin] * unit, total) == 0) {
        before += weights[begin++] * unit;
    }
    uint32_t end = begin;
    for (double sum = before; end < count && words_up_to(sum, total) <= UINT32_MAX;) {
        sum += weights[end++] * unit;
    }

    const uint32_t index_bits = bits_to_count(end - begin);
    const uint32_t bucket_bits =
        clamp(index_bits + SPARE_BUCKET_BITS, LEAST_BUCKET_BITS, MOST_BUCKET_BITS);
    const size_t guide_words = portrand_cdf_guide_place(UINT32_MAX, 32 - bucket_bits) + 2;
    const size_t bytes = (guide_words + (end - begin)) * sizeof(uint32_t);
    uint32_t *words = calloc(bytes, 1);
    TRY(require_memory(words, bytes));
    double sum = before;
    for (uint32_t i = begin; i < end; ++i) {
        sum += weights[i] * unit;
        words[guide_words + (i - begin)] = (uint32_t)(words_up_to(sum, total) - 1);
    }
    *cdf = (host_cdf){.table = {.guide = words,
                                .last_words = words + guide_words,
                                .first = first + begin,
                                .bucket_shift = 32 - bucket_bits,
                                .index_shift = 32 - clamp(index_bits, bucket_bits, 32)},
                      .words = words,
                      .bytes = bytes};
    fill_guide(words, &cdf->table, end - begin);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t cdf_from_weights(const double *weights, uint32_t count, uint32_t first,
                                  host_cdf *cdf)
{
    const float_mode callers = enter_ieee_mode();
    const portrandStatus_t status = tabulate(weights, count, first, cdf);
    leave_ieee_mode(callers);
    return status;
}

/* Walks out from the mode by the ratios of neighbours, so that no exponential is needed. */
static portrandStatus_t tabulate_poisson(double rate, host_cdf *cdf)
{
    const uint32_t mode = (uint32_t)rate;
    uint32_t first = mode;
    double first_weight = 1;
    for (; first > 0 && first_weight > negligible_weight; --first) {
        first_weight *= first / rate;
    }
    uint32_t last = mode;
    for (double weight = 1; weight > negligible_weight;) {
        weight *= rate / ++last;
    }

    const uint32_t count = last - first + 1;
    double *weights = malloc(count * sizeof *weights);
    TRY(require_memory(weights, count * sizeof *weights));
    weights[0] = first_weight;
    for (uint32_t i = 1; i < count; ++i) {
        weights[i] = weights[i - 1] * (rate / (first + i));
    }
    const portrandStatus_t status = tabulate(weights, count, first, cdf);
    free(weights);
    return status;
}

portrandStatus_t cdf_of_poisson(double rate, host_cdf *cdf)
{
    const float_mode callers = enter_ieee_mode();
    const portrandStatus_t status = tabulate_poisson(rate, cdf);
    leave_ieee_mode(callers);
    return status;
}

portrand_cdf_table cdf_table_at(const host_cdf *cdf, const void *address)
{
    portrand_cdf_table table = cdf->table;
    table.guide = address;
    table.last_words = table.guide + (cdf->table.last_words - cdf->words);
    return table;
}
