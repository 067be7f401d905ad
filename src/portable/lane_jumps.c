#include "portable/lane_jumps.h"

/* The polynomials multiply, modulo the characteristic one, and the counter's increments add. */
static lane_jump both_xorwow_jumps(const lane_jump *a, const lane_jump *b)
{
    static const uint32_t characteristic[5] = PORTRAND_XORWOW_CHARACTERISTIC;
    lane_jump product = {{0, 0, 0, 0, 0, a->word[5] + b->word[5]}};
    for (int bit = 159; bit >= 0; --bit) {
        const uint32_t overflow = 0u - (product.word[4] >> 31);
        const uint32_t coefficient = 0u - (b->word[bit / 32] >> bit % 32 & 1);
        PORTRAND_UNROLL
        for (int i = 4; i >= 0; --i) {
            const uint32_t times_x = product.word[i] << 1 | (i > 0 ? product.word[i - 1] >> 31 : 0);
            product.word[i] = times_x ^ (characteristic[i] & overflow) ^ (a->word[i] & coefficient);
        }
    }
    return product;
}

static void make_xorwow_jumps(uint64_t steps, size_t count, lane_jump *jumps)
{
    lane_jump first = {{1}};
    lane_jump power = {{2, 0, 0, 0, 0, PORTRAND_XORWOW_WEYL_STEP}};
    for (; steps != 0; steps /= 2, power = both_xorwow_jumps(&power, &power)) {
        if (steps % 2 != 0) {
            first = both_xorwow_jumps(&first, &power);
        }
    }
    for (size_t i = 0; i < count; ++i) {
        jumps[i] = i == 0 ? first : both_xorwow_jumps(&jumps[i - 1], &first);
    }
}

static void make_mrg32k3a_jumps(uint64_t steps, size_t count, lane_jump *jumps)
{
    /* Coefficient j of x^n is value n of the sequence that starts as unit vector j. So after a
     * skip, that state is row j of the matrix that multiplies a polynomial by x^steps. */
    portrand_mrg32k3a rows[3] = {0};
    for (int j = 0; j < 3; ++j) {
        rows[j].first[j] = rows[j].second[j] = 1;
        portrand_mrg32k3a_skip(&rows[j], steps);
    }
    const lane_jump none = {{1, 0, 0, 1, 0, 0}};
    for (size_t i = 0; i < count; ++i) {
        const uint32_t *last = i == 0 ? none.word : jumps[i - 1].word;
        for (int j = 0; j < 3; ++j) {
            jumps[i].word[j] = portrand_mrg32k3a_dot(last, rows[j].first, PORTRAND_MRG32K3A_M1);
            jumps[i].word[3 + j] =
                portrand_mrg32k3a_dot(last + 3, rows[j].second, PORTRAND_MRG32K3A_M2);
        }
    }
}

void make_lane_jumps(word_source source, uint64_t steps, size_t count, lane_jump *jumps)
{
    (source == MRG_OUTPUTS ? make_mrg32k3a_jumps : make_xorwow_jumps)(steps, count, jumps);
}
