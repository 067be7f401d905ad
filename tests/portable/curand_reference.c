/* cuRAND as a reference, with the differences that docs/streams.md lists spelled out as calls. */
#include "reference.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static struct {
    void *generator;
    portrandRngType_t type;
    bool on_device;
    setup settings;
    /* cuRAND has had calls that the generator under test has not, so its count is ahead. */
    bool is_ahead;
    /* Philox: its offset, the place among a lane's four values, and a bit for each word of that
     * lane that has been used. */
    uint64_t offset;
    size_t slot;
    unsigned used_words;
    portrandLaw_t last; /* call, in cuRAND's terms */
    /* XORWOW and MRG32k3a: the unused half of a pair, which is of the last call's type. */
    bool has_spare;
    double spare;
} curand;

static void start(portrandRngType_t type, bool on_device, const setup *with)
{
    curand.generator = direct_create(type, on_device, with);
    curand.type = type;
    curand.on_device = on_device;
    curand.settings = *with;
    curand.is_ahead = false;
    curand.offset = with->offset;
    curand.slot = with->offset % 4;
    curand.used_words = 0;
    curand.has_spare = false;
}

static bool change(const setup *with)
{
    const bool same =
        with->seed == curand.settings.seed && with->ordering == curand.settings.ordering;
    /* On a GPU, MTGP32 would first give the rest of its last batch. */
    if (!same &&
        (curand.is_ahead || (curand.type == PORTRAND_RNG_PSEUDO_MTGP32 && curand.on_device))) {
        return false;
    }
    direct_change(curand.generator, with);
    curand.settings = *with;
    if (!same) {
        curand.slot = curand.offset != 0 ? curand.offset % 4 : curand.slot;
        curand.used_words = 0;
    }
    return true;
}

/* The words of its lane that value `slot` of a Philox call comes from. */
static unsigned words_of(const portrandLaw_t *what, size_t slot)
{
    const size_t values = what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? 2 : 1;
    const size_t words = values * dtypes[what->type].size / 4;
    return ((1u << words) - 1) << slot / values * words;
}

static void stop(void)
{
    direct_destroy(curand.generator);
}

/* The call that takes the same words and shows them: raw words, uniforms or standard normals. */
static portrandLaw_t counterpart(const portrandLaw_t *what)
{
    const bool wide = curand.type == PORTRAND_RNG_QUASI_SOBOL64;
    if (what->distribution == PORTRAND_DISTRIBUTION_BITS ||
        what->distribution == PORTRAND_DISTRIBUTION_POISSON) {
        return (portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS,
                               .type = wide ? PORTRAND_TYPE_U64 : PORTRAND_TYPE_U32};
    }
    return (portrandLaw_t){.distribution = what->distribution == PORTRAND_DISTRIBUTION_UNIFORM
                                               ? PORTRAND_DISTRIBUTION_UNIFORM
                                               : PORTRAND_DISTRIBUTION_NORMAL,
                           .type = what->type == PORTRAND_TYPE_F64 ? PORTRAND_TYPE_F64
                                                                   : PORTRAND_TYPE_F32,
                           .stddev = 1};
}

static buffer generate(const portrandLaw_t *what, size_t n)
{
    const size_t size = dtypes[what->type].size;
    /* cuRAND's pseudo-random generators are not all right past 2^32 values a call. */
    const size_t piece = curand.type < PORTRAND_RNG_QUASI_DEFAULT ? (size_t)1 << 30 : n;
    buffer values = buffer_create_uncleared(n * size, 0, curand.on_device);
    for (size_t done = 0; done < n && CHECK(values.data); done += piece) {
        CHECK(direct_draw(curand.generator, what, values.data + done * size,
                          n - done < piece ? n - done : piece));
    }
    const size_t end = curand.slot + n;
    curand.used_words = end < 4 ? curand.used_words : 0;
    for (size_t slot = end < 4 ? curand.slot : 0; slot < end % 4; ++slot) {
        curand.used_words |= words_of(what, slot);
    }
    curand.offset += end / 4;
    curand.slot = end % 4;
    return values;
}

/* The second value of a pair rightly comes from the words of the first. A call of floats leaves the
 * lane's second block for the next row. */
static void finish_lane_before_reuse(const portrandLaw_t *next)
{
    const bool goes_on =
        next->type == curand.last.type && next->distribution == curand.last.distribution;
    const unsigned taken =
        words_of(next, curand.slot) | (next->type == PORTRAND_TYPE_F64 ? 0 : 0xF0);
    if (!goes_on && (curand.used_words & taken) != 0) {
        buffer unused = generate(&curand.last, 4 - curand.slot);
        buffer_destroy(&unused);
        curand.is_ahead = true;
    }
}

static bool normal_agrees(const portrandLaw_t *what, double actual, double z)
{
    /* On the host, cuRAND's MTGP32 makes its double normals in floats. */
    const bool rough = curand.type == PORTRAND_RNG_PSEUDO_MTGP32 && !curand.on_device;
    const double tolerance = what->type == PORTRAND_TYPE_F64 && !rough ? 1e-13 : 1e-5;
    const double rounding = what->type == PORTRAND_TYPE_F16 ? 0x1p-11 : tolerance / 50;
    const double least = what->type == PORTRAND_TYPE_F16 ? 0x1p-25 : 0;
    const double normal = what->mean + what->stddev * z;
    const double expected =
        what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? normal : exp(normal);
    const double slope =
        what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? what->stddev : what->stddev * expected;
    return fabs(actual - expected) <= tolerance * slope + rounding * fabs(expected) + least;
}

/* Poisson values are our own; poisson.c tests them. Here they only move the position. */
static bool agrees(const portrandLaw_t *what, const void *actual, size_t i, portrandDataType_t type,
                   const void *source, size_t j)
{
    const unsigned long long bits = element_bits(what->type, actual, i);
    const double value = element_value(what->type, actual, i);
    const double theirs = element_value(type, source, j);
    if (what->distribution == PORTRAND_DISTRIBUTION_BITS) {
        return bits ==
               element_bits(type, source, j) >> 8 * (dtypes[type].size - dtypes[what->type].size);
    }
    if (what->distribution == PORTRAND_DISTRIBUTION_UNIFORM) {
        return what->type == PORTRAND_TYPE_F16
                   ? value > 0 && fabs(value - theirs) <= fmax(theirs * 0x1p-11, 0x1p-24)
                   : bits == element_bits(type, source, j);
    }
    return what->distribution == PORTRAND_DISTRIBUTION_POISSON ||
           normal_agrees(what, value, theirs);
}

/* Compares `actual` from element `skip` on with the n elements of `values`. */
static void compare(const portrandLaw_t *what, const buffer *actual, size_t skip,
                    portrandDataType_t type, const buffer *values, size_t n)
{
    static uint64_t ours[WINDOW];
    static uint64_t theirs[WINDOW];
    const size_t size = dtypes[what->type].size;
    for (size_t first = 0; first < n; first = next_window(first, n, 20)) {
        const size_t count = n - first < WINDOW ? n - first : WINDOW;
        buffer_read(actual, (skip + first) * size, count * size, ours);
        buffer_read(values, first * dtypes[type].size, count * dtypes[type].size, theirs);
        size_t i = what->distribution <= PORTRAND_DISTRIBUTION_UNIFORM && what->type == type &&
                           memcmp(ours, theirs, count * size) == 0
                       ? count
                       : 0;
        while (i < count && agrees(what, ours, i, type, theirs, i)) {
            ++i;
        }
        if (!CHECK_EQUAL(first + i, first + count)) {
            printf("ours is %.17g, and cuRAND's %.17g\n", element_value(what->type, ours, i),
                   element_value(type, theirs, i));
            return;
        }
    }
}

static double element_of(const buffer *values, portrandDataType_t type, size_t i)
{
    uint64_t element = 0;
    buffer_read(values, i * dtypes[type].size, dtypes[type].size, &element);
    return element_value(type, &element, 0);
}

static void follow(const portrandLaw_t *asked, size_t n, const buffer *actual)
{
    const portrandLaw_t theirs = counterpart(asked);
    const bool two_words = asked->type == PORTRAND_TYPE_U64 && theirs.type == PORTRAND_TYPE_U32;
    const portrandLaw_t *what = two_words ? &theirs : asked;
    if (curand.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        finish_lane_before_reuse(&theirs);
    }

    const size_t spares = curand.has_spare && theirs.distribution == PORTRAND_DISTRIBUTION_NORMAL &&
                          theirs.type == curand.last.type;
    if (spares) {
        CHECK(normal_agrees(what, element_of(actual, what->type, 0), curand.spare));
    }
    const size_t count = (two_words ? 2 * n : n) - spares;
    curand.has_spare =
        theirs.distribution == PORTRAND_DISTRIBUTION_NORMAL && count % 2 != 0 &&
        (curand.type == PORTRAND_RNG_PSEUDO_XORWOW || curand.type == PORTRAND_RNG_PSEUDO_MRG32K3A);
    buffer values = generate(&theirs, count + curand.has_spare);
    if (!CHECK(values.data)) {
        return;
    }
    if (curand.has_spare) {
        curand.spare = element_of(&values, theirs.type, count);
    }
    compare(what, actual, spares, theirs.type, &values, count);
    buffer_destroy(&values);
    curand.last = theirs;
    curand.is_ahead |= curand.has_spare;
}

const reference curand_reference = {start, follow, change, stop};
