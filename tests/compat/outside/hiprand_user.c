#define PORTRAND_COMPAT_PORTABLE
#include <hiprand/hiprand.h>

#ifndef PORTRAND_COMPAT
#error "The real hiprand/hiprand.h was found"
#endif

#include <hiprand.h>

int main(void)
{
    hiprandGenerator_t xorwow = NULL;
    unsigned int words[2] = {0};
    hiprandCreateGeneratorHost(&xorwow, HIPRAND_RNG_PSEUDO_DEFAULT);
    const hiprandStatus_t status = hiprandGenerate(xorwow, words, 2);
    hiprandDestroyGenerator(xorwow);
    return status != HIPRAND_STATUS_SUCCESS || words[1] != 3955638199;
}
