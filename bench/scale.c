/* Whether the time of a call grows in step with its count, from 2^28 to 2^33 values.
 * usage: portrand_bench_scale host|device [vendor] */
#include "draw.h"
#include "subject.h"
#include "timing.h"

#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    LEAST_BITS = 28,
    MOST_BITS = 33
};

static bool on_device, vendor;
static void *output;

/* On the host it is the processor time of all threads, which other programs disturb less. */
static double now(void)
{
    if (!on_device) {
        return (double)clock() / CLOCKS_PER_SEC;
    }
    struct timespec time;
    must(portrandDeviceSynchronize());
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* Of uniform halves, which every generator has. Without a generator it times a keyed fill. */
static double seconds(portrandGenerator_t generator, bool quasi, size_t n)
{
    const portrandLaw_t law = portrandUniformLaw(PORTRAND_TYPE_F16, 0, 1, PORTRAND_INTERVAL_OPEN);
    const portrandKeyOptions_t options = {.host = !on_device};
    double least = 0;
    for (int repeat = 0; repeat < (on_device ? 3 : 1); ++repeat) {
        if (quasi) {
            /* This restarts it, and two dimensions let 32-bit Sobol reach 2^33 values. */
            must(portrandSetQuasiRandomGeneratorDimensions(generator, 2));
        }
        must(generator ? portrandGenerateSeeds(generator) : PORTRAND_STATUS_SUCCESS);
        const double start = now();
        must(generator
                 ? portrandGenerateUniformHalf(generator, output, n)
                 : portrandKeyFill(portrandFromKey(portrandKey(1)), law, output, 0, n, &options));
        const double taken = now() - start;
        least = repeat == 0 || taken < least ? taken : least;
    }
    return least;
}

static void print_row(const char *name, portrandGenerator_t generator, bool quasi)
{
    double first = 0;
    double last = 0;
    printf("| %s |", name);
    for (int bits = LEAST_BITS; bits <= MOST_BITS; ++bits) {
        last = seconds(generator, quasi, (size_t)1 << bits);
        first = bits == LEAST_BITS ? last : first;
        printf(" %.3g |", 1e3 * last);
    }
    printf(" %.1f |\n", last / first);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    const size_t bytes = sizeof(portrandHalf) << MOST_BITS;
    on_device = argc > 1 && strcmp(argv[1], "device") == 0;
    vendor = argc > 2;
    if (on_device) {
        must(portrandMalloc(&output, bytes));
    } else {
        output = malloc(bytes);
    }
    if (!output) {
        fputs("there is no room for 16 GiB\n", stderr);
        return EXIT_FAILURE;
    }
    /* This touches every page. */
    seconds(NULL, false, (size_t)1 << MOST_BITS);
    printf("| ms |");
    for (int bits = LEAST_BITS; bits <= MOST_BITS; ++bits) {
        printf(" 2^%d |", bits);
    }
    puts(" Last over first |\n|---|---|---|---|---|---|---|---|");
    print_row("keyed", NULL, false);
    for (size_t i = 0; i < COUNT_OF(generator_names); ++i) {
        const portrandRngType_t type = generator_names[i].type;
        portrandGenerator_t generator = NULL;
        must(construct((subject){vendor, on_device, type}, &generator));
        print_row(generator_names[i].name, generator, type >= PORTRAND_RNG_QUASI_DEFAULT);
        must(portrandDestroyGenerator(generator));
    }
    return EXIT_SUCCESS;
}
