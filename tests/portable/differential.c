/* Seeded random sequences of calls on a portable generator, held against a reference. */
#include "generators.h"
#include "reference.h"

#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: PROGRAM host|device cpu|cpu-rocrand|curand|rocrand GENERATOR SEQUENCES CALLS BITS "
    "[SEED]\n"
    "Each of the SEQUENCES has new settings and CALLS calls, of up to 2^BITS values. In the\n"
    "vendors' dialects, which the last three references get, settings are also made between the "
    "calls.\n"
    "With BITS of 32 or more, only the second call of each is long, and has over 2^BITS.\n";

static struct {
    bool on_device;
    const reference *against;
    bool as_rocrand;
    portrandRngType_t type;
    uint64_t sequences;
    uint64_t calls;
    unsigned bits;
    uint64_t random;
} plan;

static uint64_t below(uint64_t limit)
{
    return check_random(&plan.random) % limit;
}

/* Lengths of all sizes are alike likely, and so are those at or next to the end of a row. */
static uint64_t some_length(unsigned bits)
{
    static const uint64_t rows[] = {4,     256,   4096,   16384,  49152,
                                    65536, 81920, 131072, 262144, 65536 * 78};
    const uint64_t most = (uint64_t)1 << (below(2) ? bits : below(bits + 1));
    const uint64_t any = 1 + below(most);
    const uint64_t row = rows[below(COUNT_OF(rows))];
    return below(2) && any > row ? any / row * row - 1 + below(3) : any;
}

static uint64_t some_offset(void)
{
    const portrandRngType_t type = plan.type;
    if (type == PORTRAND_RNG_PSEUDO_MTGP32 || type == PORTRAND_RNG_PSEUDO_MT19937 || !below(4)) {
        return 0;
    }
    if ((type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 || is_threefry(type)) && !below(4)) {
        /* Just before the counter's low word carries. */
        return (1ull << 50) - some_length(22);
    }
    if (type == PORTRAND_RNG_PSEUDO_LFSR113 && plan.against != &cpu_reference) {
        return some_length(48); /* rocRAND drops the higher bits */
    }
    const bool narrow =
        type == PORTRAND_RNG_QUASI_SOBOL32 || type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32 ||
        (type > PORTRAND_RNG_QUASI_DEFAULT && plan.as_rocrand && plan.against != &cpu_reference);
    return some_length(narrow ? 30 : 63);
}

static setup some_settings(uint64_t sequence)
{
    const portrandRngType_t type = plan.type;
    setup with = {
        .offset = some_offset(), .ordering = PORTRAND_ORDERING_QUASI_DEFAULT, .dimensions = 1};
    if (type != PORTRAND_RNG_QUASI_SOBOL32 && type != PORTRAND_RNG_QUASI_SOBOL64 && below(8)) {
        with.seed = check_random(&plan.random);
    }
    if (plan.as_rocrand) {
        with.dialect = PORTRAND_DIALECT_ROCRAND;
    } else if (plan.against != &cpu_reference || (is_in_curand(type) && sequence % 4 % 3 != 0)) {
        with.dialect = PORTRAND_DIALECT_CURAND;
    }
    if (type < PORTRAND_RNG_QUASI_DEFAULT) {
        /* In turn, so that a few sequences cover them all. */
        static const portrandOrdering_t orderings[] = {PORTRAND_ORDERING_PSEUDO_DEFAULT,
                                                       PORTRAND_ORDERING_PSEUDO_LEGACY,
                                                       PORTRAND_ORDERING_PSEUDO_SEEDED};
        with.ordering = orderings[sequence % (type == PORTRAND_RNG_PSEUDO_XORWOW ? 3 : 2)];
    } else if (plan.bits >= 32) {
        with.dimensions = 7;
    } else if (below(3)) {
        with.dimensions += (unsigned)below(below(4) ? 200 : PORTRAND_MAX_DIMENSIONS);
    }
    return with;
}

/* Often the last kind again, so that calls meet in the middle of a pair or a lane. */
static portrandLaw_t some_draw(const portrandLaw_t *last, bool huge)
{
    for (;;) {
        portrandLaw_t what =
            last && below(3) == 0 ? *last : generator_draws[below(GENERATOR_DRAW_COUNT)];
        /* What is huge must fit in memory twice. */
        const size_t most_bytes = !huge ? 8 : plan.against == &cpu_reference ? 2 : 4;
        const bool narrows = plan.as_rocrand && plan.type >= PORTRAND_RNG_QUASI_SOBOL64;
        if ((narrows || draw_fits(&what, plan.type)) && dtypes[what.type].size <= most_bytes &&
            !(huge && what.distribution == PORTRAND_DISTRIBUTION_POISSON)) {
            what.rate = (double)some_length(20) / 16;
            return what;
        }
    }
}

/* Makes the settings again, with one of them new if the generator starts quickly enough. */
static void make_settings(portrandGenerator_t generator, setup *with)
{
    const bool slow =
        plan.type == PORTRAND_RNG_PSEUDO_MT19937 || plan.type == PORTRAND_RNG_PSEUDO_MRG32K3A;
    const bool all_on_gpu = plan.on_device && plan.against != &cpu_reference && !plan.as_rocrand;
    const setup other = some_settings(below(6));
    const uint64_t which = !slow || all_on_gpu                         ? below(5)
                           : plan.type == PORTRAND_RNG_PSEUDO_MRG32K3A ? below(10)
                                                                       : 10;
    setup next = *with;
    next.seed = which <= 1 ? other.seed : next.seed;
    next.dimensions = which <= 1 ? other.dimensions : next.dimensions;
    next.ordering = which == 2 ? other.ordering : next.ordering;
    const bool restarts = which == 3 || !plan.against->change(&next);
    change_settings(generator, &next);
    if (restarts) {
        next.offset = other.offset;
        CHECK_OK(portrandSetGeneratorOffset(generator, next.offset));
        plan.against->stop();
        plan.against->start(plan.type, plan.on_device, &next);
    }
    *with = next;
}

static void check_call(portrandGenerator_t generator, const portrandLaw_t *what, size_t n,
                       size_t shift)
{
    const size_t size = dtypes[what->type].size;
    buffer actual = (n > UINT32_MAX ? buffer_create_uncleared
                                    : buffer_create)(n * size, shift * size, plan.on_device);
    if (CHECK(actual.data) && CHECK_OK(draw_from(generator, what, actual.data, n))) {
        plan.against->follow(what, n, &actual);
    }
    buffer_destroy(&actual);
}

static void run_sequence(uint64_t sequence)
{
    setup with = some_settings(sequence);
    portrandGenerator_t generator = create_portable(plan.type, plan.on_device, &with);
    plan.against->start(plan.type, plan.on_device, &with);
    portrandLaw_t what = {0};
    for (uint64_t call = 0; generator && call < plan.calls; ++call) {
        if (with.dialect != PORTRAND_DIALECT_OWN && plan.bits < 32 &&
            below(plan.as_rocrand ? 8 : 3) == 0) {
            make_settings(generator, &with);
        }
        const bool huge = plan.bits >= 32 && call == 1;
        what = some_draw(call > 0 ? &what : NULL, huge);
        const uint64_t length = plan.bits < 32 ? some_length(plan.bits)
                                               : some_length(20) + ((uint64_t)huge << plan.bits);
        const size_t n = (length + with.dimensions - 1) / with.dimensions * with.dimensions;
        const size_t shift = below(2) ? 0 : below(8);
        check_context("sequence %llu (seed %llu, offset %llu, ordering %d, %u dimensions), call "
                      "%llu: %zu %s %s, shifted by %zu",
                      (unsigned long long)sequence, with.seed, with.offset, (int)with.ordering,
                      with.dimensions, (unsigned long long)call, n, law_name(what.distribution),
                      dtypes[what.type].name, shift);
        check_call(generator, &what, n, shift);
    }
    plan.against->stop();
    CHECK_OK(portrandDestroyGenerator(generator));
}

static void random_calls_agree(void)
{
    for (uint64_t sequence = 0; sequence < plan.sequences; ++sequence) {
        run_sequence(sequence);
    }
}

/* Philox and XORWOW have kernels for these alone, which random calls seldom meet. The count passes
 * a round of XORWOW's, and the offset carries Philox's counter into its second word. */
static void whole_aligned_calls_agree(void)
{
    const setup with = {.seed = 0x123456789ABCDEF,
                        .offset = (1ull << 34) - 4000,
                        .ordering = PORTRAND_ORDERING_PSEUDO_DEFAULT,
                        .dimensions = 1,
                        .dialect = PORTRAND_DIALECT_ROCRAND};
    portrandGenerator_t generator = create_portable(plan.type, plan.on_device, &with);
    plan.against->start(plan.type, plan.on_device, &with);
    const portrandLaw_t draws[] = {
        portrandBitsLaw(PORTRAND_TYPE_U32),
        portrandUniformLaw(PORTRAND_TYPE_F32, 0, 1, PORTRAND_INTERVAL_OPEN_CLOSED),
        portrandNormalLaw(PORTRAND_TYPE_F32, 1, 2)};
    for (size_t i = 0; i < COUNT_OF(draws); ++i) {
        check_context("%s", law_name(draws[i].distribution));
        check_call(generator, &draws[i], (size_t)(i < 2 ? 1400004 : 2700004), 0);
        check_call(generator, &draws[i], 12, 0);
    }
    plan.against->stop();
    CHECK_OK(portrandDestroyGenerator(generator));
}

static const reference *reference_named(const char *name)
{
#ifdef HAVE_CURAND
    if (strcmp(name, "curand") == 0) {
        return &curand_reference;
    }
#endif
#ifdef HAVE_ROCRAND
    if (strcmp(name, "rocrand") == 0) {
        return &rocrand_reference;
    }
#endif
    return strcmp(name, "cpu") == 0 || strcmp(name, "cpu-rocrand") == 0 ? &cpu_reference : NULL;
}

int main(int argc, char **argv)
{
    if (argc < 7 || !reference_named(argv[2]) || generator_named(argv[3]) == PORTRAND_RNG_TEST) {
        fputs(usage, stderr);
        return 2;
    }
    plan.on_device = strcmp(argv[1], "device") == 0;
    plan.against = reference_named(argv[2]);
    plan.as_rocrand = strstr(argv[2], "rocrand") != NULL;
    plan.type = generator_named(argv[3]);
    plan.sequences = strtoull(argv[4], NULL, 0);
    plan.calls = strtoull(argv[5], NULL, 0);
    plan.bits = (unsigned)strtoul(argv[6], NULL, 0);
    plan.random = argc > 7 ? strtoull(argv[7], NULL, 0) : 1;
    const bool against_curand = strcmp(argv[2], "curand") == 0;
    /* rocRAND needs a GPU even for its host generators. */
    const bool needs_gpu = plan.on_device || strcmp(argv[2], "rocrand") == 0;
    if (against_curand && is_old_curand_philox(plan.type)) {
        check_skip("this cuRAND's Philox repeats numbers after short calls");
    } else if (!(against_curand && old_curand_lacks(plan.type, plan.on_device)) &&
               (!needs_gpu || check_have_device())) {
        RUN(random_calls_agree);
        if (plan.as_rocrand && plan.against == &cpu_reference &&
            (plan.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 ||
             plan.type == PORTRAND_RNG_PSEUDO_XORWOW)) {
            RUN(whole_aligned_calls_agree);
        }
    }
    return check_finish();
}
