#include "tables.h"

#include <math.h>
#include <stdio.h>

#ifdef HAVE_RANDOM123
#include <Random123/philox.h>
#endif

enum {
    VALUES = 5 << 18,
    REPEATS = 25
};

static double output[VALUES];

static const portrandLaw_t draws[] = {
    {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F32},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F32, .stddev = 1},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F64, .stddev = 1}};

typedef struct figures {
    double speeds[COUNT_OF(draws)];
    double set_up;
} figures;

static figures measure(library from, const variant *kind)
{
    figures measured = {{NAN, NAN, NAN}, NAN};
    contender self = contender_open(from, kind, false);
    if (self.generator) {
        self.what = draws[0];
        self.output = output;
        self.n = 1024;
        measured.set_up = cpu_seconds(contender_fill, &self, 1) * 1e3;
    }
    for (size_t i = 0; i < COUNT_OF(draws); ++i) {
        if (contender_try(&self, &draws[i], output, VALUES)) {
            measured.speeds[i] = VALUES / cpu_seconds(contender_fill, &self, REPEATS) / 1e6;
        }
    }
    contender_close(&self);
    return measured;
}

#ifdef HAVE_RANDOM123
static void fill_by_random123(void *context)
{
    philox4x32_ctr_t *blocks = context;
    const philox4x32_key_t key = {{blocks[0].v[0], blocks[0].v[1]}};
    for (uint32_t i = 0; i < VALUES / 4; ++i) {
        const philox4x32_ctr_t counter = {{i, 0, 0, 0}};
        blocks[i] = philox4x32(counter, key);
    }
}
#endif

void print_cpu(const variant *kinds, size_t count)
{
    printf("Million values a second on one core, portable / vendor's host generator.\n\n"
           "| Generator | uniform f32 | normal f32 | normal f64 | first call, ms |\n"
           "|---|---|---|---|---|\n");
    for (const variant *kind = kinds; kind < kinds + count; ++kind) {
        const figures ours = measure(PORTABLE, kind);
        const figures theirs = measure(VENDOR_DIRECT, kind);
        printf("| %s |", kind->name);
        for (size_t i = 0; i < COUNT_OF(draws); ++i) {
            printf(" %.0f / %.0f = %.1f |", ours.speeds[i], theirs.speeds[i],
                   ours.speeds[i] / theirs.speeds[i]);
        }
        printf(" %.2f / %.2f |\n", ours.set_up, theirs.set_up);
    }
#ifdef HAVE_RANDOM123
    printf("\nRandom123's Philox, raw words: %.0f.\n",
           VALUES / cpu_seconds(fill_by_random123, output, REPEATS) / 1e6);
#endif
}
