/* Any call, of any shape, on either side, equals the same slice of a plain fill on the host.
 *
 * usage: shards host|device PASSES BITS   each variant PASSES times, with up to 2^BITS elements
 *        shards huge                      calls that need several launches */
#include "buffer.h"
#include "support.h"

#include <portrand/portrand_runtime.h>

#include <stdio.h>

typedef struct call {
    portrandLaw_t law;
    portrandKeyOrigin_t origin;
    portrandKeyOptions_t options;
    size_t rows;
    uint64_t first;
    size_t n;
    size_t shift;
    unsigned long long counter;
} call;

static bool on_device;
static unsigned long passes;
static unsigned long most_bits;
static uint64_t seed = 1;
static portrandDiscreteDistribution_t tables[2]; /* on the host, and on the side under test */

static uint64_t below(uint64_t limit)
{
    return check_random(&seed) % limit;
}

static size_t random_size(unsigned long bits)
{
    const size_t power = (size_t)1 << below(bits + 1);
    return below(4) ? power / 2 + 1 + below((power + 1) / 2) : power;
}

static portrandKey_t key_of_row(size_t row)
{
    uint64_t state = row;
    const uint64_t first = check_random(&state);
    return (portrandKey_t){first, check_random(&state)};
}

static void run(const call *it, const buffer *output)
{
    check_context("%s %s, %s, %zu rows of %zu from %llu, shift %zu, %u rounds, blocks of %u",
                  portrandGetDistributionName(it->law.distribution),
                  portrandGetDataTypeName(it->law.type), portrandGetKeyOriginName(it->origin),
                  it->rows, it->n, (unsigned long long)it->first, it->shift, it->options.rounds,
                  it->options.block_size);
    portrandKey_t *keys = check_allocate(it->rows, sizeof *keys);
    for (size_t row = 0; row < it->rows; ++row) {
        keys[row] = key_of_row(row);
    }
    buffer stored = copy_to(on_device, keys, it->rows * sizeof *keys);
    buffer counter = copy_to(on_device, &(unsigned long long){it->counter - 5}, sizeof it->counter);
    const portrandKeySource_t source = {.origin = it->origin,
                                        .key = keys[0],
                                        .keys = (const portrandKey_t *)stored.data,
                                        .key_count = it->rows,
                                        .counter = (const unsigned long long *)counter.data};
    CHECK_OK(portrandKeyAdvance((unsigned long long *)counter.data, 5, &it->options));
    CHECK_OK(portrandKeyFill(source, it->law, output->data, it->first, it->n, &it->options));
    buffer_destroy(&counter);
    buffer_destroy(&stored);
    free(keys);
}

/* The reference starts earlier, so that its tiles and blocks are cut elsewhere. */
static bool compare(const call *it, const buffer *output, size_t row, size_t column, size_t n)
{
    const size_t size = dtypes[it->law.type].size;
    const uint64_t first = it->first + column;
    const size_t lead = first % 16;
    const int rounds = it->options.rounds ? (int)it->options.rounds : PORTRAND_PHILOX_ROUNDS;
    const portrandKey_t key =
        it->origin == PORTRAND_FROM_COUNTER
            ? portrand_key_derive(key_of_row(row), PORTRAND_KEY_USE_COUNTER, it->counter, rounds)
            : key_of_row(row);
    portrandLaw_t what = it->law;
    what.table = tables[0];
    char *expected = check_allocate(lead + n, size);
    char *actual = check_allocate(n, size);
    CHECK_OK(portrandKeyFill(portrandFromKey(key), what, expected, first - lead, lead + n,
                             &(portrandKeyOptions_t){.host = 1, .rounds = it->options.rounds}));
    buffer_read(output, (row * it->n + column) * size, n * size, actual);
    const bool same = CHECK_SAME(actual, expected + lead * size, n * size, 1);
    free(actual);
    free(expected);
    return same;
}

static void check_call(const call *it)
{
    const size_t bytes = it->rows * it->n * dtypes[it->law.type].size;
    buffer output = buffer_create(bytes, it->shift, on_device);
    run(it, &output);
    buffer copy = buffer_create(bytes, 0, false);
    buffer_read(&output, 0, bytes, copy.data);
    for (size_t row = 0; row < it->rows && compare(it, &copy, row, 0, it->n);) {
        ++row;
    }
    buffer_destroy(&copy);
    buffer_destroy(&output);
}

static uint64_t random_first(size_t n)
{
    const uint64_t choices[] = {0, below(100), ((below(64) + 1) << 31) - below(n),
                                below(PORTRAND_KEY_ELEMENTS - n), PORTRAND_KEY_ELEMENTS - n};
    return choices[below(COUNT_OF(choices))];
}

static call plain_call(size_t variant)
{
    portrandKernel_t kernel;
    CHECK_OK(portrandGetKernel(variant, &kernel));
    return (call){.law = random_law(&kernel, tables[1], &seed),
                  .origin = kernel.counter ? PORTRAND_FROM_COUNTER : PORTRAND_FROM_KEY,
                  .options = {.host = !on_device},
                  .rows = 1,
                  .counter = check_random(&seed) >> below(16)};
}

static void random_calls(void)
{
    for (size_t i = 0; i < passes * portrandGetKernelCount(); ++i) {
        call it = plain_call(i % portrandGetKernelCount());
        it.n = random_size(most_bits);
        if (below(2)) {
            it.origin = it.origin == PORTRAND_FROM_KEY ? PORTRAND_FROM_KEYS : it.origin;
            it.rows = random_size(most_bits < 14 ? most_bits : 14);
            it.n = below(2) ? 1 + it.n / it.rows : 1 + below(5);
        }
        const size_t size = dtypes[it.law.type].size;
        it.first = random_first(it.n);
        it.shift = below(2) ? it.first * size % 16 : below(16) * (size < 8 ? size : 8);
        if (below(3) == 0) {
            it.options.rounds = PORTRAND_MIN_ROUNDS + (unsigned)below(10);
            it.options.block_size = (unsigned)random_size(10);
        }
        check_call(&it);
    }
}

/* Only a call that fills the GPU gives each thread several blocks, and so the unrolled loops. */
static void long_calls(void)
{
    const size_t variants = portrandGetKernelCount();
    for (size_t variant = 0; variant < variants; ++variant) {
        call it = plain_call(variant);
        const bool is_normal = it.law.distribution == PORTRAND_DISTRIBUTION_NORMAL;
        const bool unrolls_most = is_normal && it.law.type == PORTRAND_TYPE_F32;
        if (most_bits > 20 || (unrolls_most && it.origin == PORTRAND_FROM_KEY)) {
            it.n = ((size_t)33 << 20) / dtypes[it.law.type].size + below(1000);
            it.first = below(100);
            it.shift = it.first * dtypes[it.law.type].size % 16;
            check_call(&it);
            if (unrolls_most && most_bits > 20) {
                it.law = portrandNormalLaw(PORTRAND_TYPE_F32, 0, 1);
                it.first = (1ull << 40) - (1 << 24);
                it.n = (size_t)1 << 27;
                it.shift = 0;
                check_call(&it);
            }
        }
    }
}

static void check_huge(call it)
{
    enum {
        WINDOW = 2000
    };
    buffer output = buffer_create_uncleared(it.rows * it.n * dtypes[it.law.type].size, 0, true);
    if (!output.data) {
        check_skip("the device has too little memory");
        return;
    }
    run(&it, &output);
    const size_t n = it.n < WINDOW ? it.n : WINDOW;
    const size_t rows[] = {0, 65534, 65535, (1 << 24) - 1, 1 << 24, it.rows - 1};
    for (size_t i = 0; i < COUNT_OF(rows); ++i) {
        for (size_t column = 0; rows[i] < it.rows && column < it.n; column += 1 << 27) {
            compare(&it, &output, rows[i], column ? column - n / 2 : 0, n);
            compare(&it, &output, rows[i], it.n - n, n);
        }
    }
    buffer_destroy(&output);
}

static void calls_of_several_launches(void)
{
    const portrandLaw_t bytes = portrandBitsLaw(PORTRAND_TYPE_U8);
    const portrandLaw_t normal = portrandNormalLaw(PORTRAND_TYPE_F32, 0, 1);
    check_huge((call){.law = bytes, .rows = 1, .first = 3, .n = ((size_t)9 << 29) + 5000});
    check_huge((call){.law = normal, .rows = 1, .n = ((size_t)1 << 31) + 5000});
    check_huge((call){.law = bytes, .origin = PORTRAND_FROM_KEYS, .rows = 66000, .n = 70000});
    check_huge((call){.law = normal, .origin = PORTRAND_FROM_COUNTER, .rows = 17000000, .n = 1});
    /* These have no kernels of their own. */
    check_huge((call){.law = portrandRayleighLaw(PORTRAND_TYPE_F32, 1),
                      .rows = 1,
                      .first = 1,
                      .n = ((size_t)1 << 31) + 5000});
    check_huge((call){.law = portrandPermutationLaw(PORTRAND_TYPE_I32, 70001),
                      .origin = PORTRAND_FROM_KEYS,
                      .rows = 66000,
                      .n = 70000});
}

int main(int argc, char **argv)
{
    const bool huge = argc == 2 && strcmp(argv[1], "huge") == 0;
    if (!huge && argc != 4) {
        fputs("usage: shards host|device PASSES BITS, or shards huge\n", stderr);
        return EXIT_FAILURE;
    }
    on_device = strcmp(argv[1], "host") != 0;
    if (on_device && !check_have_device()) {
        return check_finish();
    }
    if (huge) {
        RUN(calls_of_several_launches);
        return check_finish();
    }
    passes = strtoul(argv[2], NULL, 10);
    most_bits = strtoul(argv[3], NULL, 10);
    const double weights[] = {0, 1, 1e-6, 2e-6, 0, 5, 0.25, 0};
    CHECK_OK(portrandCreateDiscreteDistributionHost(weights, COUNT_OF(weights), &tables[0]));
    tables[1] = tables[0];
    if (on_device) {
        CHECK_OK(portrandCreateDiscreteDistribution(weights, COUNT_OF(weights), &tables[1]));
    }
    RUN(random_calls);
    if (on_device) {
        RUN(long_calls);
        CHECK_OK(portrandDestroyDistribution(tables[1]));
    }
    CHECK_OK(portrandDestroyDistributionHost(tables[0]));
    return check_finish();
}
