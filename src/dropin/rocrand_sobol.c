/* Its scrambled vectors are the plain ones plus their count. Its constants are the words of MT19937
 * with the authors' default seed. */
#include "rocrand_sobol.h"

#include <pthread.h>
#include <stdint.h>

enum {
    DIMENSIONS = PORTRAND_MAX_DIMENSIONS,
    TWISTER_WORDS = 624
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

#define DEFINE_VECTORS(bits)                                                                       \
    portrandStatus_t getRocrandDirectionVectors##bits(                                             \
        portrandDirectionVectors##bits##_t **vectors, portrandDirectionVectorSet_t set)            \
    {                                                                                              \
        static portrandDirectionVectors##bits##_t scrambled[DIMENSIONS];                           \
        if (set != PORTRAND_SCRAMBLED_DIRECTION_VECTORS_##bits##_JOEKUO6) {                        \
            return portrandGetPortableDirectionVectors##bits(vectors, set);                        \
        }                                                                                          \
        const portrandStatus_t status = portrandGetPortableDirectionVectors##bits(                 \
            vectors, PORTRAND_DIRECTION_VECTORS_##bits##_JOEKUO6);                                 \
        if (status != PORTRAND_STATUS_SUCCESS) {                                                   \
            return status;                                                                         \
        }                                                                                          \
        pthread_mutex_lock(&lock);                                                                 \
        for (int d = scrambled[0][0] == 0 ? 0 : DIMENSIONS; d < DIMENSIONS; ++d) {                 \
            for (int bit = 0; bit < (bits); ++bit) {                                               \
                scrambled[d][bit] = (*vectors)[d][bit] + (unsigned)(DIMENSIONS * (bits));          \
            }                                                                                      \
        }                                                                                          \
        pthread_mutex_unlock(&lock);                                                               \
        *vectors = scrambled;                                                                      \
        return PORTRAND_STATUS_SUCCESS;                                                            \
    }
DEFINE_VECTORS(32)
DEFINE_VECTORS(64)

static unsigned int constants32[DIMENSIONS];
static unsigned long long constants64[DIMENSIONS];

static void make_constants(void)
{
    uint32_t x[TWISTER_WORDS] = {5489};
    for (uint32_t i = 1; i < TWISTER_WORDS; ++i) {
        x[i] = 1812433253u * (x[i - 1] ^ x[i - 1] >> 30) + i;
    }
    for (uint32_t n = 0; n < 2 * DIMENSIONS; ++n) {
        uint32_t word =
            (x[n % TWISTER_WORDS] & 0x80000000u) | (x[(n + 1) % TWISTER_WORDS] & 0x7FFFFFFFu);
        word = x[(n + 397) % TWISTER_WORDS] ^ word >> 1 ^ word % 2 * 0x9908B0DFu;
        x[n % TWISTER_WORDS] = word;
        word ^= word >> 11;
        word ^= word << 7 & 0x9D2C5680u;
        word ^= word << 15 & 0xEFC60000u;
        word ^= word >> 18;
        if (n < DIMENSIONS) {
            constants32[n] = word;
        }
        constants64[n / 2] = constants64[n / 2] << 32 | word;
    }
}

static pthread_once_t constants_once = PTHREAD_ONCE_INIT;

#define DEFINE_CONSTANTS(bits, word)                                                               \
    portrandStatus_t getRocrandScrambleConstants##bits(const word **constants)                     \
    {                                                                                              \
        if (!constants) {                                                                          \
            return PORTRAND_STATUS_OUT_OF_RANGE;                                                   \
        }                                                                                          \
        pthread_once(&constants_once, make_constants);                                             \
        *constants = constants##bits;                                                              \
        return PORTRAND_STATUS_SUCCESS;                                                            \
    }
DEFINE_CONSTANTS(32, unsigned int)
DEFINE_CONSTANTS(64, unsigned long long)
