/* A portable generator's replays, mixed with ordinary calls, settings and checkpoints, against a
 * twin on the host that makes the same calls directly. */
#include "contract.h"
#include "generators.h"

#include <stdlib.h>

enum {
    CALLS_IN_A_GRAPH = 2,
    GRAPHS = (GENERATOR_DRAW_COUNT + 1) / CALLS_IN_A_GRAPH,
    STEPS = 48
};

typedef struct call {
    portrandLaw_t what;
    size_t n;
    buffer output;
} call;

typedef struct graph {
    GPU(GraphExec_t) runnable;
    call calls[CALLS_IN_A_GRAPH];
} graph;

static uint64_t seed = 1;
static portrandStream_t stream;
static portrandGenerator_t generator, twin;

static uint64_t below(uint64_t limit)
{
    return check_random(&seed) % limit;
}

/* A few are long enough to be cut into chunks, and to pass a row of Philox. */
static call some_call(size_t index)
{
    call it = {.what = generator_draws[index],
               .n = 1 + below(below(8) ? 1u << below(13) : 1200000)};
    const size_t size = dtypes[it.what.type].size;
    it.what.rate = (double)below(3) * 40;
    it.output = buffer_create(it.n * size, below(4) * size, true);
    return it;
}

static void check_call(const call *it)
{
    const size_t size = dtypes[it->what.type].size;
    void *actual = check_allocate(it->n, size);
    void *expected = check_allocate(it->n, size);
    CHECK_GPU(StreamSynchronize(stream));
    buffer_read(&it->output, 0, it->output.bytes, actual);
    CHECK_OK(draw_from(twin, &it->what, expected, it->n));
    CHECK_SAME(actual, expected, it->n, size);
    free(actual);
    free(expected);
}

static graph capture(size_t first_draw)
{
    graph it;
    for (size_t i = 0; i < CALLS_IN_A_GRAPH; ++i) {
        it.calls[i] = some_call((first_draw + 5 * i) % GENERATOR_DRAW_COUNT);
    }
    GPU(Graph_t) captured = NULL;
    CHECK_GPU(StreamBeginCapture(stream, GPU(StreamCaptureModeGlobal)));
    CHECK_OK(portrandGenerateSeeds(generator));
    for (const call *next = it.calls; next < it.calls + CALLS_IN_A_GRAPH; ++next) {
        CHECK_OK(draw_from(generator, &next->what, next->output.data, next->n));
    }
    CHECK_STATUS(portrandSetGeneratorOffset(generator, 1), PORTRAND_STATUS_NOT_IMPLEMENTED);
    CHECK_GPU(StreamEndCapture(stream, &captured));
    CHECK_GPU(GraphInstantiateWithFlags(&it.runnable, captured, 0));
    CHECK_GPU(GraphDestroy(captured));
    return it;
}

static void replay(const graph *it)
{
    CHECK_GPU(GraphLaunch(it->runnable, stream));
    for (size_t i = 0; i < CALLS_IN_A_GRAPH; ++i) {
        check_call(&it->calls[i]);
    }
}

static void call_directly(void)
{
    call it = some_call(below(GENERATOR_DRAW_COUNT));
    CHECK_OK(draw_from(generator, &it.what, it.output.data, it.n));
    check_call(&it);
    buffer_destroy(&it.output);
}

static void carry_checkpoint(portrandGenerator_t from, portrandGenerator_t to)
{
    size_t size = 0;
    CHECK_OK(portrandSaveGenerator(from, NULL, &size));
    void *bytes = check_allocate(size, 1);
    CHECK_OK(portrandSaveGenerator(from, bytes, &size));
    CHECK_OK(portrandLoadGenerator(to, bytes, size));
    free(bytes);
}

#define ON_BOTH(setter, value) (CHECK_OK(setter(generator, value)), CHECK_OK(setter(twin, value)))

/* After an offset, a replay counts it in the values of the first call that was captured. */
static void change_something(const graph *first)
{
    const uint64_t number = below(1u << 30);
    const uint64_t which = below(5);
    if (which == 0) {
        ON_BOTH(portrandSetPseudoRandomGeneratorSeed, number);
    } else if (which == 1) {
        ON_BOTH(portrandSetGeneratorOffset, number);
    } else if (which == 2) {
        ON_BOTH(portrandSetGeneratorOrdering,
                number % 2 ? PORTRAND_ORDERING_PSEUDO_LEGACY : PORTRAND_ORDERING_PSEUDO_DEFAULT);
    } else if (which == 3) {
        carry_checkpoint(generator, twin);
    } else {
        float ahead[3];
        CHECK_OK(portrandGenerateNormal(twin, ahead, 3, 0, 1));
        carry_checkpoint(twin, generator);
    }
    if (below(2)) {
        replay(first);
    } else {
        call_directly();
    }
}

static void check_replays(portrandDialect_t dialect)
{
    CHECK_OK(portrandStreamCreate(&stream));
    generator = create();
    CHECK_OK(portrandCreatePortableGeneratorHost(&twin, subject.type));
    CHECK_OK(portrandSetStream(generator, stream));
    ON_BOTH(portrandSetGeneratorDialect, dialect);
    ON_BOTH(portrandSetGeneratorOrdering, PORTRAND_ORDERING_PSEUDO_LEGACY);
    ON_BOTH(portrandSetPseudoRandomGeneratorSeed, 5);

    /* This call is still queued when the capture sets the generator up again. */
    call queued = some_call(0);
    CHECK_OK(draw_from(generator, &queued.what, queued.output.data, queued.n));
    CHECK_OK(portrandSetGeneratorOffset(generator, 1001));
    graph graphs[GRAPHS];
    graphs[0] = capture(8);
    check_call(&queued);
    buffer_destroy(&queued.output);
    CHECK_OK(portrandSetGeneratorOffset(twin, 1001));

    for (size_t step = 0; step < STEPS; ++step) {
        check_context("dialect %d, step %zu", (int)dialect, step);
        if (step > 0 && step < GRAPHS) {
            graphs[step] = capture(8 + 2 * step);
        }
        if (step < GRAPHS || below(2)) {
            replay(&graphs[step < GRAPHS ? step : below(GRAPHS)]);
        } else if (below(2)) {
            call_directly();
        } else {
            change_something(&graphs[0]);
        }
    }
    for (graph *it = graphs; it < graphs + GRAPHS; ++it) {
        CHECK_GPU(GraphExecDestroy(it->runnable));
        for (size_t i = 0; i < CALLS_IN_A_GRAPH; ++i) {
            buffer_destroy(&it->calls[i].output);
        }
    }
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_OK(portrandDestroyGenerator(twin));
    CHECK_OK(portrandStreamDestroy(stream));
}

static void replays_give_the_numbers_of_direct_calls(void)
{
    check_replays(PORTRAND_DIALECT_OWN);
    if (is_in_curand(subject.type)) {
        check_replays(PORTRAND_DIALECT_CURAND);
    }
    /* The MRGs would add only time: they take XORWOW's path. */
    if (subject.type != PORTRAND_RNG_PSEUDO_MRG32K3A &&
        subject.type != PORTRAND_RNG_PSEUDO_MRG31K3P) {
        check_replays(PORTRAND_DIALECT_ROCRAND);
    }
}

void test_replays(void)
{
    RUN(replays_give_the_numbers_of_direct_calls);
}
