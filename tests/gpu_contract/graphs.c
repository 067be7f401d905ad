/* Graph capture: a replay gives fresh numbers, or the call is refused and the capture goes on. */
#include "contract.h"
#include "generators.h"

#include <stdlib.h>
#include <string.h>

static void begin_capture(GPU(Stream_t) stream)
{
    CHECK_GPU(StreamBeginCapture(stream, GPU(StreamCaptureModeGlobal)));
}

/* Gives the graph, or NULL if it is empty. */
static GPU(Graph_t) end_capture(GPU(Stream_t) stream)
{
    GPU(Graph_t) graph = NULL;
    size_t nodes = 0;
    CHECK_GPU(StreamEndCapture(stream, &graph));
    if (graph) {
        CHECK_GPU(GraphGetNodes(graph, NULL, &nodes));
    }
    if (graph && nodes == 0) {
        CHECK_GPU(GraphDestroy(graph));
        return NULL;
    }
    return graph;
}

static GPU(Stream_t) create_stream(void)
{
    portrandStream_t stream = NULL;
    CHECK_OK(portrandStreamCreate(&stream));
    return stream;
}

static void check_replays(GPU(Graph_t) graph, GPU(Stream_t) stream, const buffer *output,
                          portrandDataType_t type)
{
    GPU(GraphExec_t) runnable = NULL;
    CHECK_GPU(GraphInstantiateWithFlags(&runnable, graph, 0));
    void *values[2];
    for (int i = 0; i < 2; ++i) {
        CHECK_GPU(GraphLaunch(runnable, stream));
        CHECK_GPU(StreamSynchronize(stream));
        values[i] = check_allocate(output->bytes, 1);
        buffer_read(output, 0, output->bytes, values[i]);
    }
    size_t repeated = 0;
    for (size_t i = 0; i < output->bytes / dtypes[type].size; ++i) {
        repeated += element_bits(type, values[0], i) == element_bits(type, values[1], i);
    }
    CHECK_EQUAL(repeated, 0);
    free(values[0]);
    free(values[1]);
    CHECK_GPU(GraphExecDestroy(runnable));
    CHECK_GPU(GraphDestroy(graph));
}

/* Gives whether the call was captured. */
static bool capture(portrandGenerator_t generator, GPU(Stream_t) stream, const portrandLaw_t *what,
                    size_t n)
{
    check_context("%zu of %s %s", n, law_name(what->distribution), dtypes[what->type].name);
    buffer output = buffer_create(n * dtypes[what->type].size, 0, true);
    begin_capture(stream);
    const portrandStatus_t status = draw_from(generator, what, output.data, n);
    GPU(Graph_t) graph = end_capture(stream);
    if (status != PORTRAND_STATUS_SUCCESS) {
        CHECK_STATUS(status, PORTRAND_STATUS_NOT_IMPLEMENTED);
        CHECK(strstr(portrandGetLastErrorMessage(), "keyed") ||
              strstr(portrandGetLastErrorMessage(), "has no"));
        CHECK(!graph && buffer_is_untouched(&output));
    } else if (CHECK(graph)) {
        check_replays(graph, stream, &output, what->type);
    }
    buffer_destroy(&output);
    return status == PORTRAND_STATUS_SUCCESS;
}

static bool has_replays(void)
{
    return !is_in_curand(subject.type) || subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 ||
           subject.type == PORTRAND_RNG_PSEUDO_XORWOW ||
           subject.type == PORTRAND_RNG_PSEUDO_MRG32K3A;
}

static bool subject_replays(void)
{
    return subject.curand && has_replays();
}

static void a_replay_is_fresh_or_the_call_is_refused(void)
{
    const bool replays = subject_replays();
    GPU(Stream_t) stream = create_stream();
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetStream(generator, stream));
    CHECK_OK(portrandGenerateSeeds(generator));
    for (const portrandLaw_t *what = generator_draws; what < generator_draws + GENERATOR_DRAW_COUNT;
         ++what) {
        if (draw_fits(what, subject.type)) {
            CHECK_EQUAL(capture(generator, stream, what, 1024),
                        replays && dtypes[what->type].size >= 4 &&
                            what->distribution != PORTRAND_DISTRIBUTION_POISSON);
            capture(generator, stream, what, 101);
        }
    }
    /* From the middle of a Philox block, to the middle of one and to the end of one. */
    const portrandLaw_t uniform = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                   .type = PORTRAND_TYPE_F64};
    if (replays) {
        CHECK_OK(portrandSetGeneratorOffset(generator, 6));
        CHECK_OK(portrandGenerateSeeds(generator));
        /* The set-up went to word 6, which is double 6 only on MRG32k3a. */
        CHECK_EQUAL(capture(generator, stream, &uniform, 4),
                    subject.type == PORTRAND_RNG_PSEUDO_MRG32K3A);
        CHECK_OK(portrandSetGeneratorDialect(generator, PORTRAND_DIALECT_CURAND));
        CHECK_OK(portrandGenerateSeeds(generator));
        const bool has_blocks = subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10;
        CHECK_EQUAL(capture(generator, stream, &uniform, 4), !has_blocks);
        CHECK_EQUAL(capture(generator, stream, &uniform, 1002), !has_blocks);
    }
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_OK(portrandStreamDestroy(stream));
}

/* How many of the first n values come again in the rest of the buffer. */
static size_t count_repeats(const buffer *memory, portrandDataType_t type, size_t n)
{
    void *values = check_allocate(memory->bytes, 1);
    buffer_read(memory, 0, memory->bytes, values);
    size_t repeats = 0;
    for (size_t later = n; later < memory->bytes / dtypes[type].size; ++later) {
        for (size_t i = 0; i < n; ++i) {
            repeats += element_bits(type, values, i) == element_bits(type, values, later);
        }
    }
    free(values);
    return repeats;
}

/* The graph draws from every lane, and so from the one in which a direct call has stopped. */
static void check_calls_between_replays(const portrandLaw_t *what)
{
    const size_t most_direct = 5;
    const size_t replayed = (size_t)1 << 18;
    const size_t size = dtypes[what->type].size;
    GPU(Stream_t) stream = create_stream();
    portrandGenerator_t generator = create();
    buffer output = buffer_create((most_direct + replayed) * size, 0, true);
    CHECK_OK(portrandSetStream(generator, stream));
    CHECK_OK(portrandGenerateSeeds(generator));

    begin_capture(stream);
    CHECK_OK(draw_from(generator, what, output.data + most_direct * size, replayed));
    GPU(Graph_t) graph = end_capture(stream);
    GPU(GraphExec_t) runnable = NULL;
    CHECK_GPU(GraphInstantiateWithFlags(&runnable, graph, 0));
    for (size_t n = 1; n <= most_direct; ++n) {
        check_context("%zu of %s %s", n, law_name(what->distribution), dtypes[what->type].name);
        CHECK_OK(draw_from(generator, what, output.data, n));
        CHECK_GPU(GraphLaunch(runnable, stream));
        CHECK_GPU(StreamSynchronize(stream));
        CHECK_EQUAL(count_repeats(&output, what->type, n), 0);
    }
    CHECK_GPU(GraphExecDestroy(runnable));
    CHECK_GPU(GraphDestroy(graph));
    buffer_destroy(&output);
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_OK(portrandStreamDestroy(stream));
}

static void a_replay_repeats_nothing_of_a_direct_call(void)
{
    check_calls_between_replays(
        &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U32});
    check_calls_between_replays(
        &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F64});
}

/* A graph of the set-up would start every replay from the seed. */
static void set_up_and_restarts_stay_out_of_a_graph(void)
{
    const portrandLaw_t uniform = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                   .type = PORTRAND_TYPE_F32};
    GPU(Stream_t) stream = create_stream();
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetStream(generator, stream));
    for (int round = 0; round < 2; ++round) {
        CHECK(!capture(generator, stream, &uniform, 1024));
        CHECK_OK(portrandGenerateSeeds(generator));
        begin_capture(stream);
        CHECK_OK(portrandSetGeneratorOffset(generator, 0));
        const portrandStatus_t prepared = portrandGenerateSeeds(generator);
        CHECK(!end_capture(stream));
        CHECK(prepared == PORTRAND_STATUS_SUCCESS || prepared == PORTRAND_STATUS_NOT_IMPLEMENTED);
    }
    check_same_position(generator, create());
    CHECK_OK(portrandStreamDestroy(stream));
}

static void a_change_of_stream_puts_nothing_into_a_capture(void)
{
    GPU(Stream_t) running = create_stream();
    GPU(Stream_t) capturing = create_stream();
    portrandGenerator_t generator = create();
    portrandGenerator_t twin = create();
    buffer output = buffer_create(SAMPLE_COUNT * sizeof(float), 0, true);
    CHECK_OK(portrandGenerateUniform(twin, (void *)output.data, SAMPLE_COUNT));
    CHECK_OK(portrandSetStream(generator, running));
    CHECK_OK(portrandGenerateUniform(generator, (void *)output.data, SAMPLE_COUNT));

    begin_capture(capturing);
    const portrandStream_t visits[] = {capturing, NULL, capturing, running};
    for (size_t i = 0; i < COUNT_OF(visits); ++i) {
        CHECK_OK(portrandSetStream(generator, visits[i]));
    }
    CHECK(!end_capture(capturing));
    check_same_position(generator, twin);
    buffer_destroy(&output);
    CHECK_OK(portrandStreamDestroy(running));
    CHECK_OK(portrandStreamDestroy(capturing));
}

void test_graphs(void)
{
    RUN(a_change_of_stream_puts_nothing_into_a_capture);
    if (subject.portable && has_replays()) {
        return; /* replays.c has these */
    }
    RUN(a_replay_is_fresh_or_the_call_is_refused);
    if (subject_replays()) {
        RUN(a_replay_repeats_nothing_of_a_direct_call);
    }
    RUN(set_up_and_restarts_stay_out_of_a_graph);
}
