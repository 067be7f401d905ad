#include "portable/cpu/simd/loops.h"

#include <portrand/portable/engines/philox.h>
#include <portrand/portable/math/unit.h>
#include <portrand/portrand_key.h>

#include <stdbool.h>
#include <string.h>

static uint64_t low_half(const philox_run *run, uint64_t i)
{
    return run->low + (i & (((uint64_t)1 << run->low_bits) - 1));
}

static uint64_t high_half(const philox_run *run, uint64_t i)
{
    return run->high + (i >> run->low_bits);
}

/* Stores words, or their uniforms, from element `first` on. */
PORTRAND_INLINE void put(const uint32_t *words, size_t count, bool uniforms, void *output,
                         size_t first)
{
    for (size_t i = 0; i < count; ++i) {
        if (uniforms) {
            ((float *)output)[first + i] = portrand_unit_f32(words[i]);
        } else {
            ((uint32_t *)output)[first + i] = words[i];
        }
    }
}

#if defined(__AVX2__)
#include <immintrin.h>

/* Each word sits in the low half of a 64-bit element, where the widening multiply wants it. What
 * the high halves hold never matters. */
#if defined(__AVX512F__)
typedef __m512i native;
typedef __m512 native_floats;
#define INTRINSIC(name) _mm512_##name
#else
typedef __m256i native;
typedef __m256 native_floats;
#define INTRINSIC(name) _mm256_##name
#endif
typedef uint64_t vector __attribute__((vector_size(sizeof(native))));

enum {
    WIDTH = sizeof(vector) / sizeof(uint64_t),
    IN_FLIGHT = 3, /* vectors of blocks at once: hides the multiply, and fits 16 registers */
    STEP = WIDTH * IN_FLIGHT
};
_Static_assert(PHILOX_GROUP % STEP == 0, "callers leave room for whole groups");

/* A product's high half meets this round's key, and its low half the next round's. So one xor in
 * each even round serves for both. */
static inline vector product(vector word, uint32_t multiplier, int round, vector two_keys)
{
    const vector plain =
        (vector)INTRINSIC(mul_epu32)((native)word, INTRINSIC(set1_epi32)((int)multiplier));
    return round % 2 == 0 ? plain ^ two_keys : plain;
}

static inline void round_of(vector word[4], int round, const vector two_keys[2])
{
    const vector product0 = product(word[0], PORTRAND_PHILOX_MULTIPLIER_0, round, two_keys[1]);
    const vector product1 = product(word[2], PORTRAND_PHILOX_MULTIPLIER_1, round, two_keys[0]);
    word[0] = word[1] ^ product1 >> 32;
    word[2] = word[3] ^ product0 >> 32;
    word[1] = product1;
    word[3] = product0;
}

/* It leaves the words in the products' halves, from where one shuffle takes a whole block. The even
 * elements' blocks come first, and then the odd ones'. */
static inline void last_round(const vector word[4], int round, const vector two_keys[2],
                              uint32_t *blocks)
{
    const vector product0 = product(word[0], PORTRAND_PHILOX_MULTIPLIER_0, round, two_keys[1]);
    const vector product1 = product(word[2], PORTRAND_PHILOX_MULTIPLIER_1, round, two_keys[0]);
    const native_floats first = (native_floats)(product1 ^ word[1] << 32);
    const native_floats second = (native_floats)(product0 ^ word[3] << 32);
    const native_floats even = INTRINSIC(shuffle_ps)(first, second, _MM_SHUFFLE(0, 1, 0, 1));
    const native_floats odd = INTRINSIC(shuffle_ps)(first, second, _MM_SHUFFLE(2, 3, 2, 3));
    memcpy(blocks, &even, sizeof even);
    memcpy(blocks + 2 * WIDTH, &odd, sizeof odd);
}

PORTRAND_INLINE void make_blocks(const philox_run *run, int rounds, bool across_lanes,
                                 bool uniforms, size_t count, void *output)
{
    vector keys[PORTRAND_MAX_ROUNDS / 2][2];
    for (int round = 0; round < rounds; round += 2) {
        const bool last = round + 1 == rounds;
        keys[round / 2][0] =
            (vector){0} + ((uint64_t)portrand_philox_key_0(run->key, round) << 32 |
                           (last ? 0 : portrand_philox_key_0(run->key, round + 1)));
        keys[round / 2][1] =
            (vector){0} + ((uint64_t)portrand_philox_key_1(run->key, round) << 32 |
                           (last ? 0 : portrand_philox_key_1(run->key, round + 1)));
    }
    vector low;
    vector high;
    for (unsigned element = 0; element < WIDTH; ++element) {
        const unsigned block = element / 2 + element % 2 * (WIDTH / 2);
        low[element] = low_half(run, block);
        high[element] = high_half(run, block);
    }
    const vector low_step = (vector){0} + (low_half(run, WIDTH) - run->low);
    const vector high_step = (vector){0} + (high_half(run, WIDTH) - run->high);

    for (size_t done = 0; done < count; done += STEP) {
        vector word[IN_FLIGHT][4];
        PORTRAND_UNROLL
        for (int i = 0; i < IN_FLIGHT; ++i) {
            word[i][0] = low;
            word[i][1] = low >> 32;
            word[i][2] = high;
            word[i][3] = across_lanes ? (vector){0} : high >> 32;
            low += across_lanes ? (vector){0} : low_step;
            high += high_step;
        }
        PORTRAND_UNROLL
        for (int round = 0; round < rounds - 1; ++round) {
            PORTRAND_UNROLL
            for (int i = 0; i < IN_FLIGHT; ++i) {
                round_of(word[i], round, keys[round / 2]);
            }
        }
        PORTRAND_UNROLL
        for (size_t i = 0; i < IN_FLIGHT; ++i) {
            uint32_t blocks[4 * WIDTH];
            last_round(word[i], rounds - 1, keys[(rounds - 1) / 2], blocks);
            put(blocks, 4 * WIDTH, uniforms, output, 4 * (done + i * WIDTH));
        }
    }
}

#else

PORTRAND_INLINE void make_blocks(const philox_run *run, int rounds, bool across_lanes,
                                 bool uniforms, size_t count, void *output)
{
    (void)across_lanes;
    for (size_t i = 0; i < count; ++i) {
        const portrand_block block =
            portrand_philox_block(run->key, low_half(run, i), high_half(run, i), rounds);
        put(block.word, 4, uniforms, output, 4 * i);
    }
}

#endif

void SIMD_NAME(philox_blocks)(const philox_run *run, size_t count, uint32_t *words)
{
    const philox_run local = *run;
    if (local.rounds != PORTRAND_PHILOX_ROUNDS) {
        make_blocks(&local, local.rounds, false, false, count, words);
    } else if (local.low_bits <= 1 && local.high <= UINT16_MAX && count <= UINT16_MAX) {
        /* Only word 2 changes, so half of the first two rounds is done once. */
        make_blocks(&local, PORTRAND_PHILOX_ROUNDS, true, false, count, words);
    } else {
        make_blocks(&local, PORTRAND_PHILOX_ROUNDS, false, false, count, words);
    }
}

void SIMD_NAME(philox_lane_uniforms)(const philox_run *run, size_t count, float *uniforms)
{
    const philox_run local = *run;
    make_blocks(&local, PORTRAND_PHILOX_ROUNDS, true, true, count, uniforms);
}
