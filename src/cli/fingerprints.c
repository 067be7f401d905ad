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

void published_fingerprints(fingerprints *result, const portrandRngInfo_t *rng)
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

static uint64_t *start_row(fingerprints *list, const portrandRngInfo_t *rng, const char *run,
                           const char *detail)
{
    fingerprint *row = add_row(list);
    snprintf(row->name, sizeof row->name, "%s %s %s", rng->name, run, detail);
    row->hash = 0xCBF29CE484222325;
    return &row->hash;
}

static void absorb(uint64_t *hash, producer *from, const portrandLaw_t *what, size_t count)
{
    uint64_t running = *hash;
    for (size_t done = 0; done < count; done += CHUNK) {
        const size_t n = count - done < CHUNK ? count - done : CHUNK;
        const unsigned char *bytes = producer_next(from, what, n);
        for (size_t i = 0; i < n * dtypes[what->type].size; ++i) {
            running = (running ^ bytes[i]) * 0x100000001B3;
        }
    }
    *hash = running;
}

enum {
    MOST_LAWS = MOST_FINGERPRINTS
};

typedef struct law_list {
    portrandLaw_t laws[MOST_LAWS];
    size_t count;
} law_list;

static portrandLaw_t typical_law(const portrandLawInfo_t *row, portrandDataType_t type)
{
    if (row->distribution == PORTRAND_DISTRIBUTION_INTEGER) {
        return type == PORTRAND_TYPE_I32 ? portrandIntegerLaw(type, -1000, 1000)
               : type == PORTRAND_TYPE_I64
                   ? portrandIntegerLaw(type, -5000000000, 7)
                   : portrandUnsignedLaw(
                         type, 1, type == PORTRAND_TYPE_U32 ? 3000000000 : 13000000000000000000u);
    }
    portrandLaw_t law = portrandBlankLaw(row->distribution, type);
    for (const portrandParameterInfo_t *const *it = row->parameters; *it; ++it) {
        void *member = (char *)&law + (*it)->offset;
        if ((*it)->kind == PORTRAND_PARAMETER_REAL || (*it)->kind == PORTRAND_PARAMETER_VECTOR) {
            *(double *)member = (*it)->typical;
        } else if ((*it)->kind == PORTRAND_PARAMETER_COUNT) {
            *(unsigned *)member = (unsigned)(*it)->typical;
        } else if ((*it)->kind == PORTRAND_PARAMETER_LENGTH) {
            law.length = (unsigned long long)(*it)->typical;
        }
    }
    return law;
}

static bool is_of_first_release(portrandDistribution_t distribution, portrandDataType_t type)
{
    return distribution < PORTRAND_DISTRIBUTION_BINOMIAL ||
           (distribution <= PORTRAND_DISTRIBUTION_DISCRETE && type == PORTRAND_TYPE_U32);
}

/* The laws of the first release, or else the later ones, that keys or Philox make. */
static law_list list_laws(const portrandRngInfo_t *rng, bool first_release)
{
    law_list list = {.count = 0};
    for (size_t i = 0; portrandGetLawInfo(i); ++i) {
        const portrandLawInfo_t *row = portrandGetLawInfo(i);
        for (const portrandDataType_t *type = row->types; *type; ++type) {
            if (is_of_first_release(row->distribution, *type) == first_release &&
                offers(is_keyed(rng) ? rng : rng_at(0), row->distribution, *type)) {
                list.laws[list.count++] = typical_law(row, *type);
            }
        }
    }
    return list;
}

/* Short calls of every kind in turn, which leave pairs and blocks half used. */
static void absorb_mixed_calls(uint64_t *hash, producer *from)
{
    const law_list list = list_laws(from->settings.rng, true);
    for (size_t call = 0; call < 5 * list.count; ++call) {
        const portrandLaw_t *what = &list.laws[call % list.count];
        if (offers(from->settings.rng, what->distribution, what->type)) {
            absorb(hash, from, what, (1 + call * call % 11) * from->settings.dimensions);
        }
    }
}

static void run_laws(fingerprints *result, producer *from, bool first_release)
{
    const portrandRngInfo_t *rng = from->settings.rng;
    const law_list list = list_laws(rng, first_release);
    for (const portrandLaw_t *what = list.laws; what < list.laws + list.count; ++what) {
        if (offers(rng, what->distribution, what->type)) {
            /* So that a later law's fingerprint does not depend on the others. */
            from->settings.offset = first_release ? from->settings.offset : 0;
            absorb(start_row(result, rng, law_name(what->distribution), dtypes[what->type].name),
                   from, what, first_release ? LENGTH : SHORT_LENGTH);
        }
    }
}

/* Each run goes on from the last, because some generators take a second to start. */
static void run_every_law(fingerprints *result, producer *from)
{
    const portrandRngInfo_t *rng = from->settings.rng;
    run_laws(result, from, true);
    uint64_t *rates = start_row(result, rng, "poisson", "rates");
    const double extremes[] = {1e-3, 1e3, 1e5, 2e9};
    for (size_t i = 0; i < COUNT_OF(extremes); ++i) {
        const portrandLaw_t law = portrandPoissonLaw(extremes[i]);
        absorb(rates, from, &law, SHORT_LENGTH);
    }
    absorb_mixed_calls(start_row(result, rng, "mixed", "calls"), from);
}

static void run_afresh(uint64_t *hash, const producer_settings *settings, size_t normals)
{
    producer from = producer_open(settings);
    absorb(hash, &from,
           &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_NORMAL,
                            .type = PORTRAND_TYPE_F32,
                            .stddev = 1},
           normals);
    producer_close(&from);
}

static void run_dialects(fingerprints *result, producer_settings far)
{
    far.dialect = PORTRAND_DIALECT_OWN;
    producer from = producer_open(&far);
    absorb(start_row(result, far.rng, "far", "shard"), &from,
           &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_NORMAL,
                            .type = PORTRAND_TYPE_F64,
                            .stddev = 1},
           SHORT_LENGTH);
    producer_close(&from);
    if (far.rng->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        far.dialect = PORTRAND_DIALECT_CURAND;
        from = producer_open(&far);
        uint64_t *hash = start_row(result, far.rng, "curand", "calls");
        absorb_mixed_calls(hash, &from);
        absorb(
            hash, &from,
            &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U32},
            LENGTH);
        producer_close(&from);
    }
}

static void run_as_rocrand(fingerprints *result, producer_settings settings)
{
    settings.dialect = PORTRAND_DIALECT_ROCRAND;
    settings.seed = 0xFEDCBA9876543210;
    settings.offset = settings.rng->takes_offset ? 0x89ABCDEF : 0;
    producer from = producer_open(&settings);
    uint64_t *hash = start_row(result, settings.rng, "rocrand", "dialect");
    const law_list list = list_laws(settings.rng, true);
    for (const portrandLaw_t *what = list.laws; what < list.laws + list.count; ++what) {
        if (offers(settings.rng, what->distribution, what->type)) {
            absorb(hash, &from, what, SHORT_LENGTH);
        }
    }
    absorb_mixed_calls(hash, &from);
    producer_close(&from);
}

static void run_later_laws(fingerprints *result, const producer_settings *usual)
{
    producer from = producer_open(usual);
    run_laws(result, &from, false);
    uint64_t *hash = start_row(result, usual->rng, "extreme", "parameters");
    for (portrandDataType_t real = PORTRAND_TYPE_F32; real <= PORTRAND_TYPE_F64; ++real) {
        const portrandLaw_t extremes[] = {
            portrandBetaLaw(real, 1e-6, 2e-6),
            portrandBetaLaw(real, 1e8, 3),
            portrandLogGammaLaw(real, 1e-6),
            portrandDirichletLaw(real, 1e-3, 3),
            portrandTruncatedNormalLaw(real, 30, 31),
            portrandTruncatedNormalLaw(real, 0, 1e-8),
            portrandTruncatedNormalLaw(real, -0.5, 0.25),
            portrandStudentTLaw(real, 0.1),
            portrandFisherFLaw(real, 0.01, 0.5),
            portrandNegativeBinomialLaw(PORTRAND_TYPE_I64, 0.5, 1e-10)};
        for (size_t i = 0; i < COUNT_OF(extremes); ++i) {
            absorb(hash, &from, &extremes[i], 3003);
        }
    }
    for (unsigned long long length = 2; length < PORTRAND_KEY_ELEMENTS; length = length * 5 + 1) {
        const portrandLaw_t law = portrandPermutationLaw(PORTRAND_TYPE_I64, length);
        from.settings.offset = 0;
        absorb(hash, &from, &law, length < 100 ? length : 100);
    }
    producer_close(&from);
}

/* The methods and forms that the usual draws do not reach. */
static void run_keyed_forms(fingerprints *result, const producer_settings *usual)
{
    static const portrandLaw_t others[] = {
        {PORTRAND_DISTRIBUTION_UNIFORM, PORTRAND_TYPE_F16, .low = -1e-4, .high = 0,
         .interval = PORTRAND_INTERVAL_OPEN},
        {PORTRAND_DISTRIBUTION_UNIFORM, PORTRAND_TYPE_BF16, .low = 1, .high = 3,
         .interval = PORTRAND_INTERVAL_OPEN_CLOSED},
        {PORTRAND_DISTRIBUTION_UNIFORM, PORTRAND_TYPE_F32, .low = 0, .high = 1,
         .interval = PORTRAND_INTERVAL_OPEN_CLOSED},
        {PORTRAND_DISTRIBUTION_UNIFORM, PORTRAND_TYPE_F64, .low = 0.1, .high = 0.7,
         .interval = PORTRAND_INTERVAL_OPEN},
        {PORTRAND_DISTRIBUTION_GAMMA, PORTRAND_TYPE_F32, .shape = 0.02, .scale = 1},
        {PORTRAND_DISTRIBUTION_GAMMA, PORTRAND_TYPE_F64, .shape = 0.02, .scale = 1},
        {PORTRAND_DISTRIBUTION_GAMMA, PORTRAND_TYPE_F32, .shape = 1e6, .scale = 1},
        {PORTRAND_DISTRIBUTION_GAMMA, PORTRAND_TYPE_F64, .shape = 1e6, .scale = 1},
        {PORTRAND_DISTRIBUTION_BINOMIAL, PORTRAND_TYPE_U32, .trials = 20, .probability = 0.3},
        {PORTRAND_DISTRIBUTION_BINOMIAL, PORTRAND_TYPE_U32, .trials = 4000000000,
         .probability = 0.4},
    };
    const portrandRngInfo_t *rng = usual->rng;
    uint64_t *hash = start_row(result, rng, "other", "methods");
    producer from = producer_open(usual);
    for (size_t i = 0; i < COUNT_OF(others); ++i) {
        absorb(hash, &from, &others[i], SHORT_LENGTH);
    }
    producer_close(&from);

    producer_settings changed = *usual;
    changed.rounds = PORTRAND_MIN_ROUNDS;
    run_afresh(start_row(result, rng, "seven", "rounds"), &changed, LENGTH);
    changed = *usual;
    changed.from_children = true;
    run_afresh(start_row(result, rng, "derived", "keys"), &changed, SHORT_LENGTH);
}

void compute_fingerprints(fingerprints *result, const portrandRngInfo_t *rng, bool on_gpu)
{
    static const double weights[] = {3, 0, 1, 0.5, 1e-4, 2};
    const portrandRngType_t type = rng->type;
    const producer_settings usual = {.rng = rng,
                                     .on_gpu = on_gpu,
                                     .has_seed = rng->takes_seed,
                                     .weights = weights,
                                     .weight_count = COUNT_OF(weights),
                                     .seed = SEED,
                                     .dimensions = rng->makes_points ? DIMENSIONS : 1};
    result->count = 0;
    producer from = producer_open(&usual);
    run_every_law(result, &from);
    producer_close(&from);

    if (rng->takes_offset) {
        const bool is_short = rng->makes_points && rng->word_bits == 32;
        producer_settings far = usual;
        far.seed = 0xFEDCBA9876543210;
        far.offset = is_short ? 0x89ABCDEF : is_keyed(rng) ? 0x23456789ABCDEF : 0x123456789ABCDEF;
        far.dialect = rng->in_curand ? PORTRAND_DIALECT_CURAND : PORTRAND_DIALECT_OWN;
        run_afresh(start_row(result, rng, "far", "offset"), &far, LENGTH);
        if (!is_keyed(rng) && !rng->makes_points) {
            run_dialects(result, far);
        }
    } else {
        producer_settings wide = usual;
        wide.seed = 0xFEDCBA9876543210;
        run_afresh(start_row(result, rng, "wide", "seed"), &wide, LENGTH);
        if (type == PORTRAND_RNG_PSEUDO_MTGP32) {
            wide.dialect = PORTRAND_DIALECT_CURAND;
            run_afresh(start_row(result, rng, "curand", "dialect"), &wide, LENGTH);
        }
    }
    if (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A) {
        producer_settings reordered = usual;
        reordered.ordering = type == PORTRAND_RNG_PSEUDO_XORWOW ? PORTRAND_ORDERING_PSEUDO_SEEDED
                                                                : PORTRAND_ORDERING_PSEUDO_LEGACY;
        run_afresh(start_row(result, rng, "other", "ordering"), &reordered, LENGTH);
    }
    if (is_keyed(rng)) {
        run_keyed_forms(result, &usual);
        run_later_laws(result, &usual);
    } else {
        run_as_rocrand(result, usual);
    }
    if (type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        run_afresh(start_row(result, rng, "2^26", "normals"), &usual, 1 << 26);
    }
}
