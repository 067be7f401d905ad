/* Sequences of calls on a generator. A model of the contract predicts each status. A twin, in
 * either memory, must give the same values, though it sees no refused call, makes each call in two
 * parts at other addresses, is made afresh at each restart, and is replaced by its copies. */
#include "subject.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct model {
    portrandRngType_t type;
    bool has_seed;
    uint64_t seed;
    uint64_t offset;
    portrandOrdering_t ordering;
    unsigned dimensions;
    uint64_t points;
} model;

typedef struct sequence {
    input *from;
    model now;
    subject first;
    subject twin;
    size_t values_left;
} sequence;

static bool is_quasi(const model *it)
{
    return it->type >= PORTRAND_RNG_QUASI_DEFAULT;
}

static uint64_t last_point(const model *it)
{
    return is_quasi(it) && it->type < PORTRAND_RNG_QUASI_SOBOL64 ? UINT32_MAX : UINT64_MAX;
}

static bool takes_seed(const model *it)
{
    return it->type != PORTRAND_RNG_QUASI_SOBOL32 && it->type != PORTRAND_RNG_QUASI_SOBOL64;
}

static portrandStatus_t in_range(bool it_is)
{
    return it_is ? PORTRAND_STATUS_SUCCESS : PORTRAND_STATUS_OUT_OF_RANGE;
}

static subject fresh_twin(const model *it, bool on_device)
{
    const subject made = create(it->type, on_device);
    if (is_quasi(it)) {
        CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(made.generator, it->dimensions));
    }
    CHECK_OK(portrandSetGeneratorOffset(made.generator, it->offset));
    if (it->has_seed) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(made.generator, it->seed));
    }
    CHECK_OK(portrandSetGeneratorOrdering(made.generator, it->ordering));
    return made;
}

static void follow_setter(sequence *it, model next, portrandStatus_t got, portrandStatus_t expected)
{
    if (CHECK_STATUS(got, expected) && got == PORTRAND_STATUS_SUCCESS) {
        it->now = next;
        it->now.points = 0;
        destroy(it->twin);
        it->twin = fresh_twin(&next, it->twin.on_device);
    }
}

/* A half of the seed, xor its mask, multiplies a whole component. */
static bool is_stuck(uint64_t seed)
{
    const uint32_t x = (uint32_t)seed ^ 0x55555555u;
    const uint32_t y = (uint32_t)(seed >> 32) ^ 0xAAAAAAAAu;
    return (x % 4294967087u == 0 && y % 4294967087u == 0) ||
           (x % 4294944443u == 0 && y % 4294944443u == 0);
}

static bool sticks_mrg31k3p(uint64_t seed)
{
    const uint64_t x = seed * ((uint32_t)seed ^ 0x55555555u);
    const uint64_t y = seed * ((uint32_t)(seed >> 32) ^ 0xAAAAAAAAu);
    return seed != 0 && ((x % 2147483647u == 0 && y % 2147483647u == 0) ||
                         (x % 2147462579u == 0 && y % 2147462579u == 0));
}

static void set_seed(sequence *it)
{
    model next = it->now;
    next.has_seed = true;
    next.seed = take_whole(it->from);
    const bool stuck = (next.type == PORTRAND_RNG_PSEUDO_MRG32K3A && is_stuck(next.seed)) ||
                       (next.type == PORTRAND_RNG_PSEUDO_MRG31K3P && sticks_mrg31k3p(next.seed));
    follow_setter(it, next, portrandSetPseudoRandomGeneratorSeed(it->first.generator, next.seed),
                  takes_seed(&next) ? in_range(!stuck) : PORTRAND_STATUS_TYPE_ERROR);
}

static void set_offset(sequence *it)
{
    model next = it->now;
    next.offset = take_whole(it->from);
    if (take_chance(it->from, 3)) {
        next.offset = last_point(&next) - next.offset % 64;
    }
    const bool twister =
        next.type == PORTRAND_RNG_PSEUDO_MT19937 || next.type == PORTRAND_RNG_PSEUDO_MTGP32;
    follow_setter(it, next, portrandSetGeneratorOffset(it->first.generator, next.offset),
                  twister && next.offset != 0 ? PORTRAND_STATUS_TYPE_ERROR
                                              : in_range(next.offset <= last_point(&next)));
}

static void set_ordering(sequence *it)
{
    static const int numbers[] = {100, 101, 102, 103, 104, 201, 0, 105, 200};
    const int number = TAKE_ONE_OF(it->from, numbers);
    model next = it->now;
    next.ordering = (portrandOrdering_t)number;
    const bool fits = is_quasi(&next) ? number == 201
                      : number == 102 ? next.type == PORTRAND_RNG_PSEUDO_XORWOW
                                      : number >= 100 && number <= 104;
    follow_setter(it, next, portrandSetGeneratorOrdering(it->first.generator, next.ordering),
                  in_range(fits));
}

static void set_dimensions(sequence *it)
{
    model next = it->now;
    next.dimensions = (unsigned)take_whole(it->from);
    const bool fits = next.dimensions >= 1 && next.dimensions <= PORTRAND_MAX_DIMENSIONS;
    if (fits && !is_one_in(it->from, 64)) {
        next.dimensions = 1 + next.dimensions % 40;
    }
    follow_setter(it, next,
                  portrandSetQuasiRandomGeneratorDimensions(it->first.generator, next.dimensions),
                  is_quasi(&next) ? in_range(fits) : PORTRAND_STATUS_TYPE_ERROR);
}

static void ask_position(sequence *it)
{
    const model *now = &it->now;
    unsigned long long point = 0;
    const portrandStatus_t status =
        portrandGetQuasiRandomGeneratorNextPoint(it->first.generator, &point);
    CHECK_STATUS(status, is_quasi(now) ? in_range(now->points <= last_point(now) - now->offset)
                                       : PORTRAND_STATUS_TYPE_ERROR);
    CHECK_EQUAL(point, status == PORTRAND_STATUS_SUCCESS ? now->offset + now->points : 0);
}

static void set_up_early(sequence *it)
{
    CHECK_OK(portrandGenerateSeeds(it->first.generator));
}

static void clone_twin(sequence *it)
{
    const subject old = it->twin;
    CHECK_OK(portrandCloneGenerator(&it->twin.generator, old.generator));
    destroy(old);
}

static void move_twin(sequence *it)
{
    const bytes saved = checkpoint_of(it->twin);
    destroy(it->twin);
    it->twin = create(it->now.type, take_chance(it->from, 2));
    CHECK_OK(portrandLoadGenerator(it->twin.generator, saved.data, saved.size));
    check_alike(saved, checkpoint_of(it->first));
}

static bool overflows(const portrandLaw_t *what, double mean, double stddev)
{
    const double far = what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? fabs(mean) + 3 * stddev
                                                                          : exp(mean + 3 * stddev);
    return far >= (what->type == PORTRAND_TYPE_F16   ? 65520
                   : what->type == PORTRAND_TYPE_F32 ? 0x1p128 - 0x1p103
                                                     : INFINITY);
}

static portrandStatus_t predict(const model *now, const portrandLaw_t *what, size_t n,
                                bool has_room)
{
    const double mean = what->type == PORTRAND_TYPE_F64 ? what->mean : (float)what->mean;
    const double stddev = what->type == PORTRAND_TYPE_F64 ? what->stddev : (float)what->stddev;
    const bool normal = what->distribution == PORTRAND_DISTRIBUTION_NORMAL ||
                        what->distribution == PORTRAND_DISTRIBUTION_LOG_NORMAL;
    if (!draw_fits(what, now->type)) {
        return PORTRAND_STATUS_TYPE_ERROR;
    }
    if ((normal &&
         !(isfinite(mean) && isfinite(stddev) && stddev >= 0 && !overflows(what, mean, stddev))) ||
        (what->distribution == PORTRAND_DISTRIBUTION_POISSON &&
         !(what->rate >= 0 && what->rate <= 2e9))) {
        return PORTRAND_STATUS_OUT_OF_RANGE;
    }
    if (n == 0 || !has_room || !is_quasi(now)) {
        return in_range(n == 0 || has_room);
    }
    if (n % now->dimensions != 0) {
        return PORTRAND_STATUS_LENGTH_NOT_MULTIPLE;
    }
    return in_range(now->points + n / now->dimensions - 1 <= last_point(now) - now->offset);
}

static void check_range(const portrandLaw_t *what, bytes values, size_t n)
{
    bool holds = true;
    for (size_t i = 0; i < n && what->distribution != PORTRAND_DISTRIBUTION_BITS; i += 1 + i / 16) {
        const double value = element_value(what->type, values.data, i);
        holds &= what->distribution == PORTRAND_DISTRIBUTION_UNIFORM ? value > 0 && value <= 1
                 : what->distribution == PORTRAND_DISTRIBUTION_POISSON
                     ? fabs(value - what->rate) <= 9 * sqrt(what->rate) + 20 * (what->rate > 0)
                     : !isnan(value);
    }
    CHECK(holds);
}

static void compare_values(sequence *it, const portrandLaw_t *what, size_t n)
{
    const size_t dimensions = it->now.dimensions;
    const size_t size = dtypes[what->type].size;
    const size_t points = n / dimensions;
    const size_t cuts[] = {0, take_whole(it->from) % (points + 1), points};
    const bytes joined = {check_allocate(n, size), n * size};
    for (size_t i = 0; i < 2; ++i) {
        const size_t length = cuts[i + 1] - cuts[i];
        const bytes part = values_of(it->twin, what, length * dimensions, take_below(it->from, 16));
        for (size_t d = 0; d < dimensions; ++d) {
            memcpy(joined.data + (d * points + cuts[i]) * size, part.data + d * length * size,
                   length * size);
        }
        free(part.data);
    }
    check_range(what, joined, n);
    check_alike(values_of(it->first, what, n, take_below(it->from, 16)), joined);
    it->now.points += points;
    it->values_left -= n;
}

static portrandLaw_t take_draw(input *from)
{
    portrandLaw_t what = TAKE_ONE_OF(from, generator_draws);
    if (take_chance(from, 2)) {
        what.mean = take_real(from);
        what.stddev = take_real(from);
        what.rate = take_real(from);
    }
    if (what.rate > 1e4 && what.rate <= 2e9 && !is_one_in(from, 16)) {
        what.rate = fmod(what.rate, 1e4);
    }
    return what;
}

static void generate(sequence *it)
{
    const portrandLaw_t what = take_draw(it->from);
    const size_t size = dtypes[what.type].size;
    size_t n = take_whole(it->from) % (it->values_left + 1);
    /* Sobol's last point, or one more. */
    const uint64_t left = last_point(&it->now) - it->now.offset - it->now.points + 1;
    if (left < n / it->now.dimensions && take_chance(it->from, 2)) {
        n = (left + take_below(it->from, 2)) * it->now.dimensions;
    }
    n -= take_chance(it->from, 8) ? 0 : n % it->now.dimensions;
    const size_t flaw = take_below(it->from, 24);
    const bool null = flaw == 1;
    const bool misaligned = flaw == 2 && size > 1;
    const size_t asked = flaw == 3 ? SIZE_MAX / size - n : n;
    const portrandStatus_t expected =
        predict(&it->now, &what, asked, !null && !misaligned && asked == n);
    if (expected == PORTRAND_STATUS_SUCCESS && n > 0) {
        compare_values(it, &what, n);
        return;
    }
    buffer output = buffer_create(n * size, misaligned, it->first.on_device);
    CHECK_STATUS(draw_from(it->first.generator, &what, null ? NULL : output.data, asked), expected);
    CHECK(buffer_is_untouched(&output));
    buffer_destroy(&output);
}

void fuzz(input *from)
{
    static void (*const steps[])(sequence *) = {
        generate,   generate,     generate,       generate,     generate,   generate, set_seed,
        set_offset, set_ordering, set_dimensions, set_up_early, clone_twin, move_twin};
    sequence it = {.from = from, .now = {.type = take_type(from, 4096), .dimensions = 1}};
    it.now.ordering =
        is_quasi(&it.now) ? PORTRAND_ORDERING_QUASI_DEFAULT : PORTRAND_ORDERING_PSEUDO_DEFAULT;
    it.first = create(it.now.type, take_chance(from, 2));
    it.twin = fresh_twin(&it.now, take_chance(from, 2));
    /* The larger passes a row of every generator, and makes a GPU's threads jump. */
    it.values_left = is_one_in(from, 31) ? 1100000 : 9000;
    const int most_steps = it.now.type == PORTRAND_RNG_PSEUDO_MT19937 ? 3 : 12;
    for (int step = 0; step < most_steps && from->left > 0; ++step) {
        TAKE_ONE_OF(from, steps)(&it);
        ask_position(&it);
    }
    check_alike(checkpoint_of(it.first), checkpoint_of(it.twin));
    destroy(it.first);
    destroy(it.twin);
}
