#include "fingerprints.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const fingerprint published[] = {
#include "fingerprints.inc"
};

enum {
    SEED = 42,
    DIMENSIONS = 3,
    /* Odd, whole Sobol points, and more than the longest row. Together the draws pass the 5,111,808
     * values after which MT19937 renews its state. */
    LENGTH = 400005,
    SHORT_LENGTH = 30003
};

static fingerprint *add_row(fingerprints *list)
{
    if (list->count == MOST_FINGERPRINTS) {
        fail(EXIT_FAILURE, "a generator has more than %d fingerprints", MOST_FINGERPRINTS);
    }
    return &list->rows[list->count++];
}

void published_fingerprints(fingerprints *result, const rng_choice *rng)
{
    const size_t length = strlen(rng->name);
    result->count = 0;
    for (size_t i = 0; i < COUNT_OF(published); ++i) {
        if (strncmp(published[i].name, rng->name, length) == 0 &&
            published[i].name[length] == ' ') {
            *add_row(result) = published[i];
        }
    }
}

static uint64_t *start_row(fingerprints *list, const rng_choice *rng, const char *run,
                           const char *detail)
{
    fingerprint *row = add_row(list);
    snprintf(row->name, sizeof row->name, "%s %s %s", rng->name, run, detail);
    row->hash = 0xCBF29CE484222325;
    return &row->hash;
}

static void absorb(uint64_t *hash, source *from, const draw *what, size_t count)
{
    uint64_t running = *hash;
    for (size_t done = 0; done < count; done += CHUNK) {
        const size_t n = count - done < CHUNK ? count - done : CHUNK;
        const unsigned char *bytes = source_next(from, what, n);
        for (size_t i = 0; i < n * dtypes[what->type].size; ++i) {
            running = (running ^ bytes[i]) * 0x100000001B3;
        }
    }
    *hash = running;
}

/* Short calls of every kind in turn, which leave pairs and blocks half used. */
static void absorb_mixed_calls(uint64_t *hash, source *from, const source_settings *settings)
{
    const source_kind *kind = settings->rng->kind;
    for (size_t call = 0; call < 5 * kind->original_draws; ++call) {
        const draw *what = &kind->draws[call % kind->original_draws];
        if (draw_fits(what, settings->rng->type)) {
            absorb(hash, from, what, (1 + call * call % 11) * settings->dimensions);
        }
    }
}

static void run_draws(fingerprints *result, source *from, const rng_choice *rng, size_t begin,
                      size_t end)
{
    for (const draw *what = rng->kind->draws + begin; what < rng->kind->draws + end; ++what) {
        if (draw_fits(what, rng->type)) {
            absorb(start_row(result, rng, dists[what->dist].name, dtypes[what->type].name), from,
                   what, LENGTH);
        }
    }
}

/* Each run goes on from the last, because some generators take a second to start. So the draws of
 * later releases come at the end, where they change no published fingerprint. */
static void run_every_draw(fingerprints *result, source *from, const source_settings *settings)
{
    const rng_choice *rng = settings->rng;
    run_draws(result, from, rng, 0, rng->kind->original_draws);
    uint64_t *rates = start_row(result, rng, "poisson", "rates");
    const double extremes[] = {1e-3, 1e3, 1e5, 2e9};
    for (size_t i = 0; i < COUNT_OF(extremes); ++i) {
        absorb(rates, from, &(draw){.dist = DIST_POISSON, .type = DTYPE_U32, .rate = extremes[i]},
               SHORT_LENGTH);
    }
    absorb_mixed_calls(start_row(result, rng, "mixed", "calls"), from, settings);
    run_draws(result, from, rng, rng->kind->original_draws, rng->kind->draw_count);
}

static void run_afresh(uint64_t *hash, const source_settings *settings, size_t normals)
{
    source from = source_open(settings);
    absorb(hash, &from, &(draw){.dist = DIST_NORMAL, .type = DTYPE_F32, .stddev = 1}, normals);
    source_close(&from);
}

static void run_dialects(fingerprints *result, source_settings far)
{
    far.dialect = PORTRAND_DIALECT_OWN;
    source from = source_open(&far);
    absorb(start_row(result, far.rng, "far", "shard"), &from,
           &(draw){.dist = DIST_NORMAL, .type = DTYPE_F64, .stddev = 1}, SHORT_LENGTH);
    source_close(&from);
    if (far.rng->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        far.dialect = PORTRAND_DIALECT_CURAND;
        from = source_open(&far);
        uint64_t *hash = start_row(result, far.rng, "curand", "calls");
        absorb_mixed_calls(hash, &from, &far);
        absorb(hash, &from, &(draw){.dist = DIST_BITS, .type = DTYPE_U32}, LENGTH);
        source_close(&from);
    }
}

/* The methods and forms that the usual draws do not reach. */
static void run_keyed_forms(fingerprints *result, const source_settings *usual)
{
    static const draw others[] = {
        {DIST_UNIFORM, DTYPE_F16, .low = -1e-4, .high = 0, .interval = PORTRAND_INTERVAL_OPEN},
        {DIST_UNIFORM, DTYPE_BF16, .low = 1, .high = 3, .interval = PORTRAND_INTERVAL_OPEN_CLOSED},
        {DIST_UNIFORM, DTYPE_F32, .low = 0, .high = 1, .interval = PORTRAND_INTERVAL_OPEN_CLOSED},
        {DIST_UNIFORM, DTYPE_F64, .low = 0.1, .high = 0.7, .interval = PORTRAND_INTERVAL_OPEN},
        {DIST_GAMMA, DTYPE_F32, .shape = 0.02, .scale = 1},
        {DIST_GAMMA, DTYPE_F64, .shape = 0.02, .scale = 1},
        {DIST_GAMMA, DTYPE_F32, .shape = 1e6, .scale = 1},
        {DIST_GAMMA, DTYPE_F64, .shape = 1e6, .scale = 1},
        {DIST_BINOMIAL, DTYPE_U32, .trials = 20, .probability = 0.3},
        {DIST_BINOMIAL, DTYPE_U32, .trials = 4000000000, .probability = 0.4},
    };
    const rng_choice *rng = usual->rng;
    uint64_t *hash = start_row(result, rng, "other", "methods");
    source from = source_open(usual);
    for (size_t i = 0; i < COUNT_OF(others); ++i) {
        absorb(hash, &from, &others[i], SHORT_LENGTH);
    }
    source_close(&from);

    source_settings changed = *usual;
    changed.rounds = PORTRAND_MIN_ROUNDS;
    run_afresh(start_row(result, rng, "seven", "rounds"), &changed, LENGTH);
    changed = *usual;
    changed.rng = &(rng_choice){rng->name, &derived_key_source, rng->type};
    run_afresh(start_row(result, rng, "derived", "keys"), &changed, SHORT_LENGTH);
}

void compute_fingerprints(fingerprints *result, const rng_choice *rng, bool on_gpu)
{
    const portrandRngType_t type = rng->type;
    const source_settings usual = {.rng = rng,
                                   .on_gpu = on_gpu,
                                   .has_seed = type != PORTRAND_RNG_QUASI_SOBOL32 &&
                                               type != PORTRAND_RNG_QUASI_SOBOL64,
                                   .seed = SEED,
                                   .dimensions = makes_points(rng) ? DIMENSIONS : 1};
    result->count = 0;
    source from = source_open(&usual);
    run_every_draw(result, &from, &usual);
    source_close(&from);

    if (type != PORTRAND_RNG_PSEUDO_MTGP32 && type != PORTRAND_RNG_PSEUDO_MT19937) {
        const bool is_short =
            type == PORTRAND_RNG_QUASI_SOBOL32 || type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32;
        source_settings far = usual;
        far.seed = 0xFEDCBA9876543210;
        far.offset = is_short ? 0x89ABCDEF : is_keyed(rng) ? 0x23456789ABCDEF : 0x123456789ABCDEF;
        far.dialect = PORTRAND_DIALECT_CURAND;
        run_afresh(start_row(result, rng, "far", "offset"), &far, LENGTH);
        if (!is_keyed(rng) && !makes_points(rng)) {
            run_dialects(result, far);
        }
    } else {
        source_settings wide = usual;
        wide.seed = 0xFEDCBA9876543210;
        run_afresh(start_row(result, rng, "wide", "seed"), &wide, LENGTH);
    }
    if (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A) {
        source_settings reordered = usual;
        reordered.ordering = type == PORTRAND_RNG_PSEUDO_XORWOW ? PORTRAND_ORDERING_PSEUDO_SEEDED
                                                                : PORTRAND_ORDERING_PSEUDO_LEGACY;
        run_afresh(start_row(result, rng, "other", "ordering"), &reordered, LENGTH);
    }
    if (is_keyed(rng)) {
        run_keyed_forms(result, &usual);
    }
    if (type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        run_afresh(start_row(result, rng, "2^26", "normals"), &usual, 1 << 26);
    }
}
