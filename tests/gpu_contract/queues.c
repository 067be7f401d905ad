/* Calls whose work is still queued when the next one comes. The vendors copy states and tables
 * outside the generator's stream, and those copies must neither overtake a kernel nor fall behind.
 */
#include "contract.h"

#include <stdlib.h>
#include <threads.h>

static const portrandLaw_t uniform = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                      .type = PORTRAND_TYPE_F32};
static const portrandLaw_t few = {
    .distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 7};
static const portrandLaw_t many = {
    .distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 300};

static void nap(GPU(Stream_t) stream, gpu_error status, void *data)
{
    (void)stream;
    (void)status;
    (void)data;
    (void)thrd_sleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
}

/* NULL is a restart. A stream other than the default is held up before each call. */
static void *make_calls(const portrandLaw_t *const *calls, size_t count, GPU(Stream_t) stream)
{
    const size_t bytes = SAMPLE_COUNT * sizeof(float);
    buffer output = buffer_create(count * bytes, 0, true);
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetStream(generator, stream));
    for (size_t i = 0; i < count; ++i) {
        if (stream) {
            CHECK_GPU(StreamAddCallback(stream, nap, NULL, 0));
        }
        CHECK_OK(calls[i] ? draw_from(generator, calls[i], output.data + i * bytes, SAMPLE_COUNT)
                          : portrandSetGeneratorOffset(generator, 0));
    }
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_GPU(StreamSynchronize(stream));
    void *values = check_allocate(output.bytes, 1);
    buffer_read(&output, 0, output.bytes, values);
    buffer_destroy(&output);
    return values;
}

static void a_held_stream_gives_the_serial_result(void)
{
    const portrandLaw_t *const calls[] = {&uniform, &uniform, NULL, &uniform,
                                          &few,     &many,    &few, &uniform};
    portrandStream_t stream = NULL;
    CHECK_OK(portrandStreamCreate(&stream));
    void *expected = make_calls(calls, COUNT_OF(calls), NULL);
    void *values = make_calls(calls, COUNT_OF(calls), stream);
    CHECK_SAME(values, expected, COUNT_OF(calls) * SAMPLE_COUNT, sizeof(float));
    free(values);
    free(expected);
    CHECK_OK(portrandStreamDestroy(stream));
}

/* The legacy and the per-thread stream, which both vendors number 1 and 2. */
static void named_streams_work(void)
{
    float values[2][SAMPLE_COUNT];
    buffer output = buffer_create(sizeof values[0], 0, true);
    portrandGenerator_t generator = create();
    portrandGenerator_t twin = create();
    for (uintptr_t handle = 1; handle <= 2; ++handle) {
        for (size_t i = 0; i < 2; ++i) {
            const portrandKeyOptions_t options = {.stream = i ? NULL : (portrandStream_t)handle};
            CHECK_OK(portrandSetStream(i ? twin : generator, options.stream));
            CHECK_OK(draw_from(i ? twin : generator, &few, output.data, SAMPLE_COUNT));
            CHECK_OK(portrandKeyFill(portrandFromKey(portrandKey(handle)),
                                     portrandBitsLaw(PORTRAND_TYPE_U32), output.data, 0, 10,
                                     &options));
            CHECK_OK(portrandMemcpyAsync(values[i], output.data, output.bytes, options.stream));
            CHECK_OK(portrandStreamSynchronize(options.stream));
        }
        CHECK_SAME(values[0], values[1], SAMPLE_COUNT, sizeof(float));
    }
    check_same_position(generator, twin);
    buffer_destroy(&output);
}

void test_queues(void)
{
    RUN(named_streams_work);
    RUN(a_held_stream_gives_the_serial_result);
}
