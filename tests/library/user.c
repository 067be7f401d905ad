/* A user's program in plain C99, with names of its own that the library uses inside. */
#include <portrand/portrand.h>

#include <string.h>

int runtime_backend;

void set_error_message(void)
{
    ++runtime_backend;
}

int main(void)
{
    /* cuRAND's Philox with seed 0. */
    const unsigned expected[] = {1713891541u, 3781805453u};
    unsigned words[2] = {0};
    portrandGenerator_t generator = NULL;
    const int failed =
        portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10) ||
        portrandGenerate(generator, words, 2) || memcmp(words, expected, sizeof words) != 0 ||
        portrandGenerate(generator, NULL, 2) != PORTRAND_STATUS_OUT_OF_RANGE ||
        !strstr(portrandGetLastErrorMessage(), "null") || runtime_backend != 0;
    return portrandDestroyGenerator(generator) || failed;
}
