/* The first lanes of MRG31k3p and LFSR113 against L'Ecuyer's own code, which is in TestU01. */
#include "check.h"

#include <portrand/portrand.h>

#include <testu01/ulec.h>

#include <stdlib.h>

enum {
    LANES = 131072,
    ROWS = 40
};

static unsigned *rows_of(portrandGenerator_t generator)
{
    unsigned *words = check_allocate((size_t)LANES * ROWS, sizeof *words);
    CHECK_OK(portrandGenerate(generator, words, (size_t)LANES * ROWS));
    CHECK_OK(portrandDestroyGenerator(generator));
    return words;
}

/* TestU01 gives the output z as z / 2^31. */
static void mrg31k3p_is_the_authors(void)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_MRG31K3P));
    unsigned *words = rows_of(generator);
    unif01_Gen *theirs = ulec_CreateMRG31k3p(12345, 12345, 12345, 12345, 12345, 12345);
    for (size_t row = 0; row < ROWS; ++row) {
        const double z = theirs->GetU01(theirs->param, theirs->state) * 0x1p31;
        CHECK_EQUAL(words[row * LANES] / 2, (unsigned)((z - 1) * 2.000000001396983862) / 2);
        CHECK_EQUAL(__builtin_parity(words[row * LANES]), 0);
    }
    ulec_DeleteGen(theirs);
    free(words);
}

static void lfsr113_is_the_authors(void)
{
    const unsigned seed[] = {12345, 987654321, 0xFEDCBA98, 128};
    portrandGenerator_t generator = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_LFSR113));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeedWords(generator, seed));
    unsigned *words = rows_of(generator);
    unif01_Gen *theirs = ulec_Createlfsr113(seed[0], seed[1], seed[2], seed[3]);
    for (size_t row = 0; row < ROWS; ++row) {
        CHECK_EQUAL(words[row * LANES], theirs->GetBits(theirs->param, theirs->state));
    }
    ulec_DeleteGen(theirs);
    free(words);
}

int main(void)
{
    RUN(mrg31k3p_is_the_authors);
    RUN(lfsr113_is_the_authors);
    return check_finish();
}
