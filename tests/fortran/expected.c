/* Writes what C gives for the calls of calls.f90, in their order. */
#include "check.h"

#include <portrand/portrand_key.h>

#include <stdio.h>
#include <string.h>

enum {
    N = 24
};

static uint64_t values[N];

static void put(portrandStatus_t status, size_t size)
{
    fwrite(values, size, status == PORTRAND_STATUS_SUCCESS ? N : 0, stdout);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "device") == 0 && !check_have_device()) {
        return check_finish();
    }
    portrandGenerator_t generator = NULL;
    portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_XORWOW);
    portrandSetGeneratorDialect(generator, PORTRAND_DIALECT_CURAND);
    portrandSetPseudoRandomGeneratorSeed(generator, 1ull << 40);
    portrandSetGeneratorOffset(generator, 5);
    put(portrandGenerateUniform(generator, (void *)values, N), 4);
    put(portrandGenerateNormalDouble(generator, (void *)values, N, 1, 0.1), 8);
    put(portrandGeneratePoisson(generator, (void *)values, N, 7), 4);

    const portrandKeySource_t key = portrandFromKey(portrand_key_fold_in(portrandKey(42), 3));
    const portrandKeyOptions_t host = {.host = 1};
    put(portrandKeyFill(key, portrandBetaLaw(PORTRAND_TYPE_F64, 2, 0.5), values, 0, N, &host), 8);
    put(portrandKeyFill(key, portrandIntegerLaw(PORTRAND_TYPE_I32, -5, 5), values, 0, N, &host), 4);
    put(portrandKeyFill(key, portrandMultinomialLaw(PORTRAND_TYPE_I64, 4000000000, 0.25, 4), values,
                        0, N, &host),
        8);
    put(portrandKeyFill(key, portrandBernoulliLaw(0.5), values, 0, N, &host), 1);
    return (int)portrandDestroyGenerator(generator);
}
