/* The committed checkpoint must load for ever. It is of Philox with seed 1, after three float
 * normals, and was packed from the table in docs/checkpoints.md, with zlib's CRC. */
#include "check.h"

#include <portrand/portrand.h>

#include <stdio.h>

static const char *path;

static void it_continues_in_mid_pair(void)
{
    unsigned char bytes[256];
    FILE *file = fopen(path, "rb");
    CHECK(file);
    if (!file) {
        return;
    }
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    portrandGenerator_t whole = NULL;
    portrandGenerator_t resumed = NULL;
    float expected[1003];
    float actual[1000];
    CHECK_OK(portrandCreatePortableGeneratorHost(&whole, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    CHECK_OK(portrandCreatePortableGeneratorHost(&resumed, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(whole, 1));
    CHECK_OK(portrandGenerateNormal(whole, expected, 1003, 0, 1));
    CHECK_OK(portrandLoadGenerator(resumed, bytes, size));
    CHECK_OK(portrandGenerateNormal(resumed, actual, 1000, 0, 1));
    CHECK_SAME(actual, expected + 3, 1000, sizeof *actual);
    CHECK_OK(portrandDestroyGenerator(resumed));
    CHECK_OK(portrandDestroyGenerator(whole));
}

int main(int argc, char **argv)
{
    path = argc == 2 ? argv[1] : "";
    RUN(it_continues_in_mid_pair);
    return check_finish();
}
