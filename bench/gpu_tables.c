#include "generators.h"
#include "tables.h"

#include <portrand/portrand_runtime.h>

#include <math.h>
#include <stdio.h>

static const size_t gibibyte = (size_t)1 << 30;
static const portrandLaw_t uniform_f32 = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                          .type = PORTRAND_TYPE_F32};

static char *output(void)
{
    static void *memory;
    if (!memory) {
        must(portrandMalloc(&memory, gibibyte + sizeof(double)));
    }
    return memory;
}

typedef struct column {
    const char *title;
    portrandLaw_t what;
    size_t shift; /* of the output, in elements */
} column;

/* NaN if the library lacks the call. */
static double fill_speed(library from, const variant *kind, const column *cell)
{
    portrandLaw_t what = cell->what;
    what.type = draw_fits(&what, kind->type) ? what.type : PORTRAND_TYPE_U64;
    const size_t size = dtypes[what.type].size;
    contender self = contender_open(from, kind, true);
    const bool works = contender_try(&self, &what, output() + cell->shift * size, gibibyte / size);
    const double speed = works ? (double)gibibyte / gpu_seconds(contender_fill, &self) / 1e9 : NAN;
    contender_close(&self);
    return speed;
}

static void print_heading(const column *columns, size_t count)
{
    printf("| Generator |");
    for (size_t i = 0; i < count; ++i) {
        printf(" %s |", columns[i].title);
    }
    printf("\n|---|");
    for (size_t i = 0; i < count; ++i) {
        printf("---|");
    }
    printf("\n");
}

/* Gives the sum of the logarithms of the ratios. */
static double print_fill_row(const variant *kind, const column *columns, size_t count)
{
    double logarithms = 0;
    printf("| %s |", kind->name);
    for (size_t i = 0; i < count; ++i) {
        const double ours = fill_speed(PORTABLE, kind, &columns[i]);
        const double theirs = columns[i].shift ? NAN : fill_speed(VENDOR_DIRECT, kind, &columns[i]);
        printf(isnan(theirs) ? " %.0f |" : " %.0f / %.0f = %.2f |", ours, theirs, ours / theirs);
        logarithms += log(ours / theirs);
    }
    printf("\n");
    return logarithms;
}

/* The same sum, against the faster of the vendor's default ordering and DYNAMIC. */
static double against_fastest(const variant *kind, const column *columns, size_t count)
{
    variant dynamic = *kind;
    dynamic.ordering = PORTRAND_ORDERING_PSEUDO_DYNAMIC;
    double logarithms = 0;
    for (const column *cell = columns; cell < columns + count; ++cell) {
        logarithms +=
            log(fill_speed(PORTABLE, kind, cell) / fmax(fill_speed(VENDOR_DIRECT, kind, cell),
                                                        fill_speed(VENDOR_DIRECT, &dynamic, cell)));
    }
    return logarithms;
}

static const column usual[] = {
    {"bits", {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U32}, 0},
    {"uniform f32", {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F32}, 0},
    {"uniform f64", {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F64}, 0},
    {"normal f32",
     {.distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F32, .stddev = 1},
     0},
    {"normal f64",
     {.distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F64, .stddev = 1},
     0}};

void print_fills(const variant *kinds, size_t count)
{
    printf("GB/s filling 1 GiB, portable / vendor. A kernel that only stores: %.0f.\n\n",
           store_only_speed(output(), gibibyte));
    print_heading(usual, COUNT_OF(usual));
    double logarithms = 0;
    double fastest = 0;
    size_t cells = 0;
    for (size_t i = 0; i < count; ++i) {
        const double row = print_fill_row(&kinds[i], usual, COUNT_OF(usual));
        if (kinds[i].in_mean && !isnan(row)) {
            logarithms += row;
            fastest += against_fastest(&kinds[i], usual, COUNT_OF(usual));
            cells += COUNT_OF(usual);
        }
    }
    printf("\nGeometric mean of %zu cells: %.2f, and %.2f against the fastest ordering.\n", cells,
           exp(logarithms / (double)cells), exp(fastest / (double)cells));
}

static void print_dialect_row(portrandRngType_t type, const char *name, portrandDialect_t dialect)
{
    const bool quasi = type >= PORTRAND_RNG_QUASI_DEFAULT;
    const variant kind = {
        name, dialect,
        type, quasi ? PORTRAND_ORDERING_QUASI_DEFAULT : PORTRAND_ORDERING_PSEUDO_DEFAULT,
        1,    false};
    printf("| %s%s |", name, dialect == PORTRAND_DIALECT_OWN ? ", OWN" : "");
    for (size_t i = 0; i < COUNT_OF(usual); ++i) {
        printf(" %.0f |", fill_speed(PORTABLE, &kind, &usual[i]));
    }
    printf("\n");
}

void print_dialects(const variant *kinds, size_t count)
{
    (void)kinds;
    (void)count;
    printf("GB/s filling 1 GiB, in the ROCRAND dialect unless the row says OWN.\n\n");
    print_heading(usual, COUNT_OF(usual));
    for (size_t i = 0; i < COUNT_OF(generator_names); ++i) {
        const portrandRngType_t type = generator_names[i].type;
        print_dialect_row(type, generator_names[i].name, PORTRAND_DIALECT_ROCRAND);
        if (!is_in_curand(type)) {
            print_dialect_row(type, generator_names[i].name, PORTRAND_DIALECT_OWN);
        }
    }
}

void print_other_fills(const variant *kinds, size_t count)
{
    static const column columns[] = {
        {"log-normal f32",
         {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL, .type = PORTRAND_TYPE_F32, .stddev = 1},
         0},
        {"log-normal f64",
         {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL, .type = PORTRAND_TYPE_F64, .stddev = 1},
         0},
        {"Poisson 10",
         {.distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 10},
         0},
        {"Poisson 1e3",
         {.distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 1e3},
         0},
        {"Poisson 1e5",
         {.distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 1e5},
         0},
        {"uniform f32 at p + 1",
         {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F32},
         1}};
    printf("GB/s filling 1 GiB, portable / vendor.\n\n");
    print_heading(columns, COUNT_OF(columns));
    for (size_t i = 0; i < count; ++i) {
        print_fill_row(&kinds[i], columns, COUNT_OF(columns));
    }
}

/* The two take turns, because the cost of a launch drifts by more than they differ. */
static void print_call_cell(library ours, const variant *kind, size_t n, bool reseed)
{
    contender both[2] = {contender_open(ours, kind, true),
                         contender_open(VENDOR_DIRECT, kind, true)};
    double seconds[2] = {NAN, NAN};
    for (size_t turn = 0; turn < (reseed ? 2 : 8); ++turn) {
        contender *self = &both[turn % 2];
        if (contender_try(self, &uniform_f32, output(), n)) {
            const double measured =
                reseed ? call_seconds(contender_reseed_and_fill, self, 10)
                       : call_seconds(contender_fill, self, n > 1u << 20 ? 10 : 200);
            seconds[turn % 2] = fmin(seconds[turn % 2], measured);
        }
    }
    printf(" %.2f / %.2f |", seconds[0] * 1e6, seconds[1] * 1e6);
    contender_close(&both[0]);
    contender_close(&both[1]);
}

static void print_call_rows(library ours, const variant *kinds, size_t count)
{
    static const unsigned sizes[] = {10, 13, 16, 18, 20, 24};
    printf("| Generator | 2^10 | 2^13 | 2^16 | 2^18 | 2^20 | 2^24 | reseed and 2^10 |\n"
           "|---|---|---|---|---|---|---|---|\n");
    for (const variant *kind = kinds; kind < kinds + count; ++kind) {
        printf("| %s |", kind->name);
        for (size_t i = 0; i <= COUNT_OF(sizes); ++i) {
            const bool reseed = i == COUNT_OF(sizes);
            const size_t n = (size_t)1 << sizes[reseed ? 0 : i];
            if (reseed && kind->type >= PORTRAND_RNG_QUASI_DEFAULT) {
                printf(" |");
            } else {
                print_call_cell(ours, kind, n, reseed);
            }
        }
        printf("\n");
    }
}

void print_calls(const variant *kinds, size_t count)
{
    printf("Microseconds a call for uniform floats, portable / vendor.\n\n");
    print_call_rows(PORTABLE, kinds, count);
}

void print_overhead(const variant *kinds, size_t count)
{
    printf("Microseconds a call for uniform floats, vendor provider / vendor.\n\n");
    print_call_rows(VENDOR_PROVIDER, kinds, count);
}
