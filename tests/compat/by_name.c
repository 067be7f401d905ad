/* A program that loads cuRAND by name, with the drop-in libraries' folder on its search path. */
#define _GNU_SOURCE /* for dlvsym() */
#include "check.h"

#include <portrand/portrand.h>

#include <dlfcn.h>

static void *library;

#define CALL(name, parameters, ...)                                                                \
    ((int(*) parameters)dlvsym(library, name, "libcurand.so.10"))(__VA_ARGS__)

static void it_gives_philox(void)
{
    void *generator = NULL;
    unsigned word = 0;
    CHECK_EQUAL(CALL("curandCreateGeneratorHost", (void **, int), &generator, 161), 0);
    CHECK_EQUAL(CALL("curandGenerate", (void *, unsigned *, size_t), generator, &word, 1), 0);
    CHECK_EQUAL(word, 0x6627E8D5); /* Random123's answer for zeros */
    CHECK_EQUAL(CALL("curandDestroyGenerator", (void *), generator), 0);
    CHECK_EQUAL(CALL("curandDestroyGenerator", (void *), NULL), 101);
}

/* NVIDIA's scrambling is its own. */
static void the_vendor_provider_finds_the_real_one(void)
{
    const unsigned *stand_ins = NULL;
    const unsigned *portable = NULL;
    const unsigned *vendors = NULL;
    CHECK_EQUAL(CALL("curandGetScrambleConstants32", (const unsigned **), &stand_ins), 0);
    CHECK_OK(portrandGetPortableScrambleConstants32(&portable));
    CHECK_EQUAL(stand_ins[0], portable[0]);
    if (CHECK_OK(portrandGetScrambleConstants32(&vendors))) {
        CHECK(vendors[0] != portable[0]);
    }
}

int main(int argc, char **argv)
{
    (void)argv;
    library = dlopen("libcurand.so.10", RTLD_NOW | RTLD_GLOBAL);
    if (CHECK(library && dlsym(library, "portrand_drop_in"))) {
        RUN(it_gives_philox);
        if (argc > 1) {
            RUN(the_vendor_provider_finds_the_real_one);
        }
    }
    return check_finish();
}
