#include <curand.h>

#ifndef PORTRAND_COMPAT
#error "The real curand.h was found"
#endif

/* C99 forbids such a function to call a static one. */
inline curandStatus_t draw(curandGenerator_t generator, unsigned int *word)
{
    return curandGenerate(generator, word, 1);
}
curandStatus_t draw(curandGenerator_t generator,
                    unsigned int *word); /* NOLINT(readability-redundant-declaration): it makes the
                                            definition external */

int main(void)
{
    curandGenerator_t generator = NULL;
    unsigned int word = 0;
    return curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) ||
           draw(generator, &word) || curandDestroyGenerator(generator) || word != 1713891541;
}
