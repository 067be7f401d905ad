#include <curand.h>

#ifndef PORTRAND_COMPAT
#error "The real curand.h was found"
#endif

int main(void)
{
    curandGenerator_t generator = NULL;
    unsigned int word = 0;
    return curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) ||
           curandGenerate(generator, &word, 1) || curandDestroyGenerator(generator) ||
           word != 1713891541;
}
