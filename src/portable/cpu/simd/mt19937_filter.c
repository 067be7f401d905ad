/* A jump is y[n] = xor of x[n + i] over the polynomial's terms i: a filter with those taps. By even
 * and odd indices it splits into three filters of a quarter of the cost, as a product does in
 * Karatsuba's method. Six such splits leave less than a fifth of the work. */
#include "portable/cpu/simd/loops.h"

#include <string.h>

typedef uint32_t vector __attribute__((vector_size(MT19937_FILTER_ALIGNMENT)));

/* A filter of m phases has 64m taps and 10m outputs. Tap im + p is bit i of taps[p]. */
enum {
    PHASE_TAPS = 64,
    PHASE_OUTPUTS = 10, /* they stay in registers */
    PHASE_INPUTS = PHASE_TAPS + PHASE_OUTPUTS,
    PHASES = 64,
    /* The polynomial is applied in passes, so that the inputs stay in the cache. */
    PASS_TAPS = PHASES * PHASE_TAPS,
    PASSES = (32 * MT19937_SIZE + PASS_TAPS - 1) / PASS_TAPS,
    PASS_INPUTS = PHASES * PHASE_INPUTS,
    PASS_OUTPUTS = PHASES * PHASE_OUTPUTS
};
_Static_assert(PASS_OUTPUTS - MT19937_SIZE >= 0, "the outputs cover a lane");
_Static_assert(2 * (PASS_INPUTS + 2 * PASS_OUTPUTS) * sizeof(vector) <= MT19937_FILTER_SCRATCH,
               "each level of splitting takes half the room of the one above");

static inline void filter_directly(uint64_t taps, const vector *x, vector *y)
{
    vector sum[PHASE_OUTPUTS] = {0};
    for (; taps != 0; taps &= taps - 1) {
        const vector *window = x + __builtin_ctzll(taps);
        PORTRAND_UNROLL
        for (size_t n = 0; n < PHASE_OUTPUTS; ++n) {
            sum[n] ^= window[n];
        }
    }
    PORTRAND_UNROLL
    for (size_t n = 0; n < PHASE_OUTPUTS; ++n) {
        y[n] = sum[n];
    }
}

/* With e and o for the even and odd halves, and * for filtering,
 *     y_e = (taps_e ^ taps_o) * x_o ^ taps_e * (x_e ^ x_o),
 *     y_o = (taps_e ^ taps_o) * x_o ^ taps_o * (x_o ^ the next x_e). */
/* NOLINTNEXTLINE(misc-no-recursion): six levels deep */
static void filter(size_t phases, const uint64_t *taps, const vector *restrict x,
                   vector *restrict y, vector *restrict scratch)
{
    if (phases == 1) {
        filter_directly(taps[0], x, y);
        return;
    }
    const size_t half = phases / 2;
    const size_t inputs = half * PHASE_INPUTS - 1;
    const size_t outputs = half * PHASE_OUTPUTS;
    vector *half_x = scratch;
    vector *common = half_x + inputs;
    vector *own = common + outputs;
    uint64_t half_taps[PHASES / 2];

    for (size_t p = 0; p < half; ++p) {
        half_taps[p] = taps[2 * p] ^ taps[2 * p + 1];
    }
#pragma GCC unroll 4
    for (size_t n = 0; n < inputs; ++n) {
        half_x[n] = x[2 * n + 1];
    }
    filter(half, half_taps, half_x, common, own + outputs);

    for (size_t parity = 0; parity < 2; ++parity) {
        for (size_t p = 0; p < half; ++p) {
            half_taps[p] = taps[2 * p + parity];
        }
#pragma GCC unroll 4
        for (size_t n = 0; n < inputs; ++n) {
            half_x[n] = x[2 * n + parity] ^ x[2 * n + parity + 1];
        }
        filter(half, half_taps, half_x, own, own + outputs);
        for (size_t n = 0; n < outputs; ++n) {
            y[2 * n + parity] = common[n] ^ own[n];
        }
    }
}

/* Continues the sequences from their first 624 words. */
static void extend(uint32_t *x)
{
    const size_t step = MT19937_FILTER_LANES;
    for (size_t i = 0; i < (PASS_INPUTS - MT19937_SIZE) * step; ++i) {
        x[i + MT19937_SIZE * step] = mt19937_next(x[i], x[i + step], x[i + MT19937_MIDDLE * step]);
    }
}

static void jump_group(const mt19937_jump_job *job, const uint64_t *taps, size_t first,
                       vector *scratch)
{
    const size_t bytes = least(job->lanes - first, MT19937_FILTER_LANES) * sizeof(uint32_t);
    vector *x = scratch;
    vector *sum = x + PASS_INPUTS;
    vector *y = sum + PASS_OUTPUTS;
    for (size_t n = 0; n < MT19937_SIZE; ++n) {
        x[n] = sum[n] = (vector){0};
        memcpy(&x[n], job->words + n * MT19937_LANES + first, bytes);
    }
    for (size_t pass = 0; pass < PASSES; ++pass) {
        extend((uint32_t *)x);
        filter(PHASES, taps + pass * PHASES, x, y, y + PASS_OUTPUTS);
        for (size_t n = 0; n < MT19937_SIZE; ++n) {
            sum[n] ^= y[n];
            x[n] = x[PASS_TAPS + n];
        }
    }
    for (size_t n = 0; n < MT19937_SIZE; ++n) {
        memcpy(job->words + n * MT19937_LANES + first + job->distance, &sum[n], bytes);
    }
}

void SIMD_NAME(mt19937_filter)(const mt19937_jump_job *job, size_t begin, size_t end, void *scratch)
{
    uint64_t taps[PASSES * PHASES] = {0};
    for (size_t i = 0; i < 32 * MT19937_SIZE; ++i) {
        const uint64_t bit = job->polynomial.bits[i / 32] >> i % 32 & 1;
        taps[i / PASS_TAPS * PHASES + i % PHASES] |= bit << i % PASS_TAPS / PHASES;
    }
    for (size_t group = begin; group < end; ++group) {
        jump_group(job, taps, group * MT19937_FILTER_LANES, scratch);
    }
}
