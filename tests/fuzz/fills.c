/* Keyed fills with any law, origin, range and options. The host and the device must refuse alike,
 * writing nothing, or agree with shards made from each key alone, with values that fit the law. */
#include "buffer.h"
#include "input.h"
#include "support.h"

#include <math.h>

enum {
    MOST_KEYS = 5,
    MOST_WEIGHTS = 6
};

typedef struct call {
    portrandLaw_t law;
    portrandKeyOptions_t options;
    portrandKeyOrigin_t origin;
    struct {
        portrandKey_t keys[MOST_KEYS];
        unsigned long long counter;
    } held;
    size_t key_count;
    double weights[MOST_WEIGHTS];
    size_t weight_count;
    unsigned long long first;
    size_t n;
} call;

static portrandLaw_t take_law(input *from)
{
    portrandKernel_t kernel;
    CHECK_OK(portrandGetKernel(take_below(from, portrandGetKernelCount()), &kernel));
    portrandLaw_t made = portrandBlankLaw(kernel.distribution, kernel.type);
    if (take_chance(from, 16)) {
        made.distribution = (portrandDistribution_t)take_below(from, 16);
        made.type = (portrandDataType_t)take_below(from, 16);
    }
    made.interval = (portrandInterval_t)(take_chance(from, 16) ? 3 : take_below(from, 3));
    made.low = made.mean = made.shape = made.probability = made.rate = take_real(from);
    made.high = made.stddev = made.scale = take_real(from);
    made.least = take_whole(from);
    made.most = take_whole(from);
    made.trials = (unsigned)made.most;
    return made;
}

static call take_call(input *from)
{
    call it = {.law = take_law(from), .key_count = 1};
    it.origin = (portrandKeyOrigin_t)take_below(from, 3);
    it.key_count += it.origin == PORTRAND_FROM_KEY ? 0 : take_below(from, MOST_KEYS);
    it.first = take_whole(from);
    it.n = take_whole(from) % (is_one_in(from, 32) ? 20000 : 300);
    it.options.rounds = take_chance(from, 4) ? (unsigned)take_below(from, 18) : 0;
    it.options.block_size = take_chance(from, 2) ? (unsigned)take_below(from, 1026) : 0;
    it.weight_count = 1 + take_below(from, MOST_WEIGHTS);
    for (size_t i = 0; i < it.weight_count; ++i) {
        it.weights[i] = take_real(from);
    }
    for (size_t i = 0; i < it.key_count; ++i) {
        it.held.keys[i].seed = take_whole(from);
        it.held.keys[i].stream = take_whole(from);
    }
    it.held.counter = take_whole(from);
    return it;
}

/* The type may be none. */
static size_t value_size(const call *it)
{
    return (size_t)it->law.type < COUNT_OF(dtypes) ? dtypes[it->law.type].size : 1;
}

/* Makes the call, and copies its values to `values` if it succeeds. */
static portrandStatus_t make(call it, bool on_device, size_t shift, void *values)
{
    const size_t size = value_size(&it);
    it.options.host = !on_device;
    if (it.law.distribution == PORTRAND_DISTRIBUTION_DISCRETE) {
        /* If the weights are refused, the fill refuses the null table. */
        (void)(on_device ? portrandCreateDiscreteDistribution
                         : portrandCreateDiscreteDistributionHost)(it.weights, it.weight_count,
                                                                   &it.law.table);
    }
    /* The emulator's memory is the host's. */
    const portrandKeySource_t source = {.origin = it.origin,
                                        .key = it.held.keys[0],
                                        .keys = it.held.keys,
                                        .key_count = it.key_count,
                                        .counter = &it.held.counter};
    buffer output = buffer_create(it.key_count * it.n * size, shift * size, on_device);
    const portrandStatus_t status =
        portrandKeyFill(source, it.law, output.data, it.first, it.n, &it.options);
    if (status == PORTRAND_STATUS_SUCCESS) {
        buffer_read(&output, 0, output.bytes, values);
    } else {
        CHECK(status == PORTRAND_STATUS_OUT_OF_RANGE || status == PORTRAND_STATUS_TYPE_ERROR);
        CHECK(buffer_is_untouched(&output));
    }
    buffer_destroy(&output);
    CHECK_OK(on_device ? portrandDestroyDistribution(it.law.table)
                       : portrandDestroyDistributionHost(it.law.table));
    return status;
}

static bool fits(const call *it, double x)
{
    const portrandLaw_t *with = &it->law;
    switch (with->distribution) {
    case PORTRAND_DISTRIBUTION_UNIFORM:
        return (with->interval == PORTRAND_INTERVAL_CLOSED_OPEN ? x >= with->low : x > with->low) &&
               (with->interval == PORTRAND_INTERVAL_OPEN_CLOSED ? x <= with->high : x < with->high);
    case PORTRAND_DISTRIBUTION_INTEGER:
        return with->type == PORTRAND_TYPE_I32 || with->type == PORTRAND_TYPE_I64
                   ? x >= (double)(long long)with->least && x <= (double)(long long)with->most
                   : x >= (double)with->least && x <= (double)with->most;
    case PORTRAND_DISTRIBUTION_NORMAL:
        return !isnan(x);
    case PORTRAND_DISTRIBUTION_LOG_NORMAL:
    case PORTRAND_DISTRIBUTION_EXPONENTIAL:
        return x >= 0;
    case PORTRAND_DISTRIBUTION_GAMMA:
        return x > 0;
    case PORTRAND_DISTRIBUTION_BERNOULLI:
        return x == 0 ? with->probability < 1 : x == 1 && with->probability > 0;
    case PORTRAND_DISTRIBUTION_BINOMIAL: {
        const double mean = with->trials * with->probability;
        const double deviation = sqrt(mean * (1 - with->probability));
        return x <= with->trials && fabs(x - mean) <= 9 * deviation + 20 * (deviation > 0);
    }
    case PORTRAND_DISTRIBUTION_POISSON:
        return fabs(x - with->rate) <= 9 * sqrt(with->rate) + 20 * (with->rate > 0);
    case PORTRAND_DISTRIBUTION_DISCRETE:
        return x < (double)it->weight_count && it->weights[(size_t)x] > 0;
    default:
        return true;
    }
}

static void make_in_shards(input *from, const call *it, char *values)
{
    const size_t size = value_size(it);
    const size_t cuts[] = {0, take_below(from, it->n + 1), it->n};
    for (size_t i = 0; i < 2 * it->key_count; ++i) {
        call shard = *it;
        shard.origin = it->origin == PORTRAND_FROM_COUNTER ? it->origin : PORTRAND_FROM_KEY;
        shard.held.keys[0] = it->held.keys[i / 2];
        shard.key_count = 1;
        shard.first += cuts[i % 2];
        shard.n = cuts[i % 2 + 1] - cuts[i % 2];
        CHECK_OK(make(shard, take_chance(from, 2), take_below(from, 16),
                      values + (i / 2 * it->n + cuts[i % 2]) * size));
    }
}

void fuzz(input *from)
{
    const call it = take_call(from);
    const size_t count = it.key_count * it.n;
    const size_t size = value_size(&it);
    void *expected = check_allocate(count, size);
    void *values = check_allocate(count, size);
    const portrandStatus_t status = make(it, false, 0, expected);
    CHECK_STATUS(make(it, true, take_below(from, 16), values), status);
    if (status == PORTRAND_STATUS_SUCCESS) {
        CHECK(it.first <= PORTRAND_KEY_ELEMENTS - it.n);
        CHECK_SAME(values, expected, count, size);
        make_in_shards(from, &it, memset(values, 0, count * size));
        CHECK_SAME(values, expected, count, size);
        size_t fitting = 0;
        const bool keys = it.law.type == PORTRAND_TYPE_KEY;
        while (fitting < count &&
               (keys || fits(&it, element_value(it.law.type, expected, fitting)))) {
            ++fitting;
        }
        CHECK_EQUAL(fitting, count);
    }
    free(values);
    free(expected);
}
