/* Times portrand's generators beside the vendor's library. docs/performance.md has the method. */
#include "tables.h"

#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PSEUDO(type)                                                                               \
    PORTRAND_DIALECT_OWN, PORTRAND_RNG_PSEUDO_##type, PORTRAND_ORDERING_PSEUDO_DEFAULT, 1
#define QUASI(type) PORTRAND_DIALECT_OWN, PORTRAND_RNG_QUASI_##type, PORTRAND_ORDERING_QUASI_DEFAULT

static const variant variants[] = {
    {"philox", PSEUDO(PHILOX4_32_10), true},
    {"xorwow", PSEUDO(XORWOW), true},
    {"mrg32k3a", PSEUDO(MRG32K3A), true},
    {"mrg32k3a-legacy", PORTRAND_DIALECT_OWN, PORTRAND_RNG_PSEUDO_MRG32K3A,
     PORTRAND_ORDERING_PSEUDO_LEGACY, 1, false},
    {"mtgp32", PSEUDO(MTGP32), true},
    {"mt19937", PSEUDO(MT19937), true},
    {"sobol32", QUASI(SOBOL32), 1, true},
    {"sobol32-128d", QUASI(SOBOL32), 128, false},
    {"sobol64", QUASI(SOBOL64), 1, false},
};

static const struct {
    const char *name;
    table *print;
} tables[] = {
#ifdef HAVE_VENDOR
    {"fills", print_fills}, {"other-fills", print_other_fills}, {"dialects", print_dialects},
    {"calls", print_calls}, {"overhead", print_overhead},
#endif
    {"cpu", print_cpu},
};

static int usage(void)
{
    fprintf(stderr, "usage: portrand_bench TABLE... [GENERATOR...]\ntables:");
    for (size_t i = 0; i < COUNT_OF(tables); ++i) {
        fprintf(stderr, " %s", tables[i].name);
    }
    fprintf(stderr, "\ngenerators:");
    for (size_t i = 0; i < COUNT_OF(variants); ++i) {
        fprintf(stderr, " %s", variants[i].name);
    }
    fprintf(stderr, "\n");
    return 2;
}

static void print_machine(void)
{
    int devices = 0;
    int version = 0;
    char name[256] = "no GPU";
    must(portrandGetDeviceCount(&devices));
    must(portrandGetVendorVersion(&version));
    if (devices > 0) {
        must(portrandGetDeviceName(0, name, sizeof name));
    }
    printf("%s; vendor library version %d\n", name, version);
}

static bool wanted[COUNT_OF(tables)];
static variant chosen[COUNT_OF(variants)];
static size_t chosen_count;

static bool choose_table(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(tables); ++i) {
        if (strcmp(name, tables[i].name) == 0) {
            wanted[i] = true;
            return true;
        }
    }
    return false;
}

static bool choose_generator(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(variants) && chosen_count < COUNT_OF(chosen); ++i) {
        if (strcmp(name, variants[i].name) == 0) {
            chosen[chosen_count++] = variants[i];
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    if (argc < 2 || !choose_table(argv[1])) {
        return usage();
    }
    for (int word = 2; word < argc; ++word) {
        if (!choose_table(argv[word]) && !choose_generator(argv[word])) {
            fprintf(stderr, "There is no table or generator \"%s\".\n", argv[word]);
            return usage();
        }
    }
    const char *threads = getenv("OMP_NUM_THREADS");
    if (wanted[COUNT_OF(tables) - 1] && (!threads || strcmp(threads, "1") != 0)) {
        fprintf(stderr, "The cpu table is of one core: set OMP_NUM_THREADS=1.\n");
        return 2;
    }

    setvbuf(stdout, NULL, _IOLBF, 0);
    print_machine();
    for (size_t i = 0; i < COUNT_OF(tables); ++i) {
        if (wanted[i]) {
            printf("\n");
            tables[i].print(chosen_count ? chosen : variants,
                            chosen_count ? chosen_count : COUNT_OF(variants));
        }
    }
    return 0;
}
