#include <rocrand/rocrand.h>

#ifndef PORTRAND_COMPAT
#error "The real rocrand/rocrand.h was found"
#endif

#include <rocrand.h>

int main(void)
{
    rocrand_generator philox = NULL;
    unsigned int word = 0;
    rocrand_create_generator_host_blocking(&philox, ROCRAND_RNG_PSEUDO_PHILOX4_32_10);
    const rocrand_status status = rocrand_generate(philox, &word, 1);
    rocrand_destroy_generator(philox);
    return status != ROCRAND_STATUS_SUCCESS || word != 0x6627E8D5;
}
