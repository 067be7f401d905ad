/* The twisters' kernels against the CPU, on calls that begin and end at the edges of their steps,
 * rows and rounds. With the argument `all` every output makes every call; else they take turns.
 * With `short` the host seeds MT19937 for the device, and each output makes two more calls. */
#include "buffer.h"
#include "draw.h"
#include "twisters.h"

#include <stdlib.h>
#include <string.h>

static bool every_output;
static bool is_short;

typedef struct call {
    size_t count;
    size_t shift; /* of the output from an aligned address, in elements */
} call;

static void compare_call(portrandGenerator_t device, portrandGenerator_t host,
                         const portrandLaw_t *what, call made)
{
    const size_t size = dtypes[what->type].size;
    check_context("%zu of %s %s, shifted by %zu", made.count, law_name(what->distribution),
                  dtypes[what->type].name, made.shift);
    buffer output = buffer_create(made.count * size, made.shift * size, true);
    void *actual = check_allocate(made.count, size);
    void *expected = check_allocate(made.count, size);
    CHECK_OK(draw_from(device, what, output.data, made.count));
    CHECK_OK(draw_from(host, what, expected, made.count));
    buffer_read(&output, 0, output.bytes, actual);
    CHECK_SAME(actual, expected, made.count, size);
    buffer_destroy(&output);
    free(expected);
    free(actual);
}

/* The two checkpoints are the same, and each generator goes on from the other's. */
static void swap_checkpoints(portrandGenerator_t device, portrandGenerator_t host)
{
    size_t size = 0;
    unsigned char *from_device = checkpoint_of(device, &size);
    unsigned char *from_host = checkpoint_of(host, &size);
    CHECK_SAME(from_device, from_host, size, 1);
    CHECK_OK(portrandLoadGenerator(device, from_host, size));
    CHECK_OK(portrandLoadGenerator(host, from_device, size));
    free(from_host);
    free(from_device);
}

/* The counts add up to whole rounds, so each pass meets the same edges. */
static void compare_calls(portrandRngType_t type, const call *calls, size_t call_count)
{
    const uint64_t seed = 0x0123456789ABCDEF;
    portrandGenerator_t device = seeded(type, true, seed);
    portrandGenerator_t host = seeded(type, false, seed);
    if (is_short) {
        size_t size = 0;
        unsigned char *from_host = checkpoint_of(host, &size);
        CHECK_OK(portrandLoadGenerator(device, from_host, size));
        free(from_host);
    }
    for (size_t pass = 0; pass < (every_output ? GENERATOR_DRAW_COUNT : 1); ++pass) {
        for (size_t i = 0; i < call_count; ++i) {
            const portrandLaw_t *what = &generator_draws[(pass + i) % GENERATOR_DRAW_COUNT];
            /* A 64-bit integer takes two words, and would move the edges. */
            compare_call(device, host, what->type == PORTRAND_TYPE_U64 ? generator_draws : what,
                         calls[i]);
            if (pass == 0 && i == call_count / 2) {
                swap_checkpoints(device, host);
            }
        }
    }
    for (size_t i = 0; is_short && i < GENERATOR_DRAW_COUNT; ++i) {
        compare_call(device, host, &generator_draws[i], (call){3 * MT_ROW + 5, i % 2});
        if (type == PORTRAND_RNG_PSEUDO_MT19937) {
            compare_call(device, host, &generator_draws[i], (call){MT_ROUND, 0});
        }
    }
    swap_checkpoints(device, host);
    CHECK_OK(portrandDestroyGenerator(host));
    CHECK_OK(portrandDestroyGenerator(device));
}

static void mtgp32_kernels_equal_the_cpu(void)
{
    const call calls[] = {
        {9 * MTGP_ROW + 4, 0},         /* laps of the ring, then a part of one step */
        {1, 0},                        /* inside a step */
        {MTGP_STEP - 5, 1},            /* to a step's end */
        {MTGP_STEP + 1, 0},            /* just past one */
        {MTGP_ROW - 1, 0},             /* the first lane is also the last */
        {3, 3},                        /* from a step's start */
        {9 * MTGP_ROW, 3},             /* aligned, though neither position nor address is */
        {5 * MTGP_ROW + 1001, 0},      /* misaligned, and once round the ring */
        {4 * MTGP_ROW - 1004, 2},      /* to a step's end */
        {MTGP_ROW - 2 * MTGP_STEP, 0}, /* to a row's end */
    };
    compare_calls(PORTRAND_RNG_PSEUDO_MTGP32, calls, COUNT_OF(calls));
}

static void mt19937_kernels_equal_the_cpu(void)
{
    const call calls[] = {
        {1, 0},                         /* inside a run */
        {MT_ROW + 2, 1},                /* past a row's end */
        {2 * MT_ROUND - MT_ROW - 2, 3}, /* a part, an aligned round, and one value */
        {MT_ROUND - 2, 0},              /* to one before a round's end */
        {MT_ROUND + 1, 0},              /* a misaligned round, to its end */
        {5, 0},                         /* from a twist that was due */
        {MT_ROUND - 5, 0},              /* to a round's end, with no twist */
    };
    compare_calls(PORTRAND_RNG_PSEUDO_MT19937, calls, COUNT_OF(calls));
}

int main(int argc, char **argv)
{
    every_output = argc > 1 && strcmp(argv[1], "all") == 0;
    is_short = argc > 1 && strcmp(argv[1], "short") == 0;
    if (check_have_device()) {
        RUN(mtgp32_kernels_equal_the_cpu);
        RUN(mt19937_kernels_equal_the_cpu);
    }
    return check_finish();
}
