/* A generator beside another stream that is capturing, when the runtime refuses to allocate, free
 * or wait. A call may then fail, but the process goes on, and a restart mends the generator. */
#include "contract.h"
#include "generators.h"

typedef struct trial {
    portrandGenerator_t generator;
    buffer output;
} trial;

static portrandStatus_t restart_and_draw(trial *it)
{
    CHECK_OK(portrandSetGeneratorOffset(it->generator, 0));
    return portrandGenerateUniform(it->generator, (void *)it->output.data, SAMPLE_COUNT);
}

static portrandStatus_t change_the_rate(trial *it)
{
    static double rate;
    return portrandGeneratePoisson(it->generator, (void *)it->output.data, SAMPLE_COUNT, ++rate);
}

static portrandStatus_t destroy(trial *it)
{
    return portrandDestroyGenerator(it->generator);
}

static void beside_a_capture(portrandStatus_t (*action)(trial *), trial *it)
{
    portrandStream_t other = NULL;
    GPU(Graph_t) graph = NULL;
    CHECK_OK(portrandStreamCreate(&other));
    CHECK_GPU(StreamBeginCapture(other, GPU(StreamCaptureModeGlobal)));
    const portrandStatus_t status = action(it);
    if (GPU(StreamEndCapture)(other, &graph) == GPU(Success)) {
        CHECK_GPU(GraphDestroy(graph));
    } else {
        /* cuRAND does not report that freeing its memory has failed. */
        CHECK(status != PORTRAND_STATUS_SUCCESS || subject.curand);
        (void)GPU(GetLastError)();
    }
    CHECK_OK(portrandStreamDestroy(other));
}

static void check_beside_captures(bool on_device)
{
    float first[SAMPLE_COUNT];
    float again[SAMPLE_COUNT];
    trial it = {.output = buffer_create(sizeof first, 0, on_device)};
    const portrandStatus_t creating =
        constructor_of(subject.portable, on_device)(&it.generator, subject.type);
    if (creating == PORTRAND_STATUS_NOT_IMPLEMENTED && subject.rocrand) {
        check_skip(portrandGetLastErrorMessage());
    } else if (CHECK_OK(creating) && CHECK_OK(restart_and_draw(&it))) {
        buffer_read(&it.output, 0, sizeof first, first);
        beside_a_capture(change_the_rate, &it);
        beside_a_capture(restart_and_draw, &it);
        CHECK_OK(restart_and_draw(&it));
        buffer_read(&it.output, 0, sizeof again, again);
        CHECK_SAME(again, first, SAMPLE_COUNT, sizeof *first);
        CHECK_OK(change_the_rate(&it));
        beside_a_capture(change_the_rate, &it);
        beside_a_capture(destroy, &it);
    }
    buffer_destroy(&it.output);
}

static void a_device_generator_lives_beside_a_capture(void)
{
    check_beside_captures(true);
}

static void a_host_generator_lives_beside_a_capture(void)
{
    check_beside_captures(false);
}

void test_other_captures(void)
{
    RUN(a_device_generator_lives_beside_a_capture);
    RUN(a_host_generator_lives_beside_a_capture);
}
