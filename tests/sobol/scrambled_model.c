#include "model.h"

#include <Random123/philox.h>

/* Digit 0 is the highest. */
static unsigned digit(uint64_t fraction, unsigned i)
{
    return (unsigned)(fraction >> (63 - i)) & 1U;
}

static uint64_t random_word(uint64_t seed, unsigned dimension, unsigned i)
{
    const philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    const philox4x32_ctr_t counter = {{i / 2, dimension, 0x6F626F6C, 0x53}};
    const philox4x32_ctr_t block = philox4x32(counter, key);
    return block.v[2 * (i % 2)] + ((uint64_t)block.v[2 * (i % 2) + 1] << 32);
}

model scrambled_model(unsigned dimension, uint64_t seed)
{
    unsigned matrix[64][64] = {{0}};
    for (unsigned j = 0; j < 64; ++j) {
        const uint64_t word = random_word(seed, dimension, j + 1);
        matrix[j][j] = 1;
        for (unsigned i = j + 1; i < 64; ++i) {
            matrix[i][j] = digit(word, i - j - 1);
        }
    }
    const model plain = plain_model(dimension);
    model scrambled = {.shift = random_word(seed, dimension, 0)};
    for (unsigned b = 0; b < 64; ++b) {
        for (unsigned i = 0; i < 64; ++i) {
            unsigned sum = 0;
            for (unsigned j = 0; j <= i; ++j) {
                sum += matrix[i][j] * digit(plain.vectors[b], j);
            }
            scrambled.vectors[b] = 2 * scrambled.vectors[b] + sum % 2;
        }
    }
    return scrambled;
}
