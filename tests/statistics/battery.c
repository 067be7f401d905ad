/* usage: portrand_battery SmallCrush|Crush SOURCE TEST [REPLICATE]
 *
 * Runs one test of a TestU01 battery on a new source with the seed 1000 * REPLICATE + TEST, so that
 * a result does not depend on which other tests run, or where. After TestU01's own report it prints
 * a line for each p-value:  result BATTERY SOURCE TEST REPLICATE P NAME
 */
#include "sources.h"

#include <testu01/bbattery.h>
#include <testu01/swrite.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL_CRUSH_TESTS = 10,
    CRUSH_TESTS = 96
};

static unsigned long next_bits(void *parameters, void *from)
{
    (void)parameters;
    return source_next(from);
}

static double next_uniform(void *parameters, void *from)
{
    return (double)next_bits(parameters, from) * 0x1p-32;
}

static void write_nothing(void *from)
{
    (void)from;
}

static long test_count(const char *battery)
{
    if (strcmp(battery, "Crush") == 0) {
        return CRUSH_TESTS;
    }
    return strcmp(battery, "SmallCrush") == 0 ? SMALL_CRUSH_TESTS : 0;
}

int main(int argc, char **argv)
{
    const long test = argc > 3 ? strtol(argv[3], NULL, 10) : 0;
    if (test < 1 || test > test_count(argv[1])) {
        fprintf(stderr, "usage: portrand_battery SmallCrush SOURCE 1..10 [REPLICATE]\n"
                        "       portrand_battery Crush SOURCE 1..96 [REPLICATE]\n");
        return 2;
    }
    const unsigned long replicate = argc > 4 ? strtoul(argv[4], NULL, 10) : 0;
    source *from = source_open(argv[2], 1000 * replicate + (unsigned long)test);
    if (!from) {
        return 2;
    }

    unif01_Gen generator = {from, NULL, argv[2], next_uniform, next_bits, write_nothing};
    int repeats[CRUSH_TESTS + 1] = {0};
    repeats[test] = 1;
    swrite_Basic = FALSE;
    if (test_count(argv[1]) == CRUSH_TESTS) {
        bbattery_RepeatCrush(&generator, repeats);
    } else {
        bbattery_RepeatSmallCrush(&generator, repeats);
    }
    for (int i = 0; i < bbattery_NTests; ++i) {
        printf("result %s %s %ld %lu %.17g %s\n", argv[1], argv[2], test, replicate,
               bbattery_pVal[i], bbattery_TestNames[i]);
    }
    source_close(from);
    return 0;
}
