/* Streams, threads and devices: however the calls are spread, the result is the serial one. */
#include "subject.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    CALLS = 6,
    THREADS = 3
};

/* A run of calls into one buffer. It leaves the harness alone, so that any thread may make it. */
typedef struct run {
    size_t length; /* of each call */
    buffer output;
    portrandStream_t streams[2];
    portrandStatus_t status;
} run;

static run prepare_run(size_t length)
{
    return (run){.length = length,
                 .output = buffer_create(CALLS * length * sizeof(float), 0, subject.on_device)};
}

static void note(run *work, portrandStatus_t status)
{
    work->status = work->status == PORTRAND_STATUS_SUCCESS ? status : work->status;
}

/* Two rates, so that a table is replaced while a kernel may still be reading it. */
static void make_calls(run *work, portrandGenerator_t generator)
{
    const portrandLaw_t low = {
        .distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 7};
    const portrandLaw_t high = {
        .distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 300};
    const portrandLaw_t *const calls[CALLS] = {&normal_f32, &normal_f32, &uniform_f32,
                                               &low,        &high,       &uniform_f32};
    for (size_t i = 0; i < CALLS; ++i) {
        char *output = work->output.data + i * work->length * sizeof(float);
        note(work, portrandSetStream(generator, work->streams[i % 2]));
        note(work, draw_from(generator, calls[i], output, work->length));
    }
}

/* The generator is destroyed with its work still queued. */
static void *make_run(void *argument)
{
    run *work = argument;
    portrandGenerator_t generator = NULL;
    note(work, subject.construct(&generator, subject.type));
    make_calls(work, generator);
    note(work, portrandDestroyGenerator(generator));
    return NULL;
}

static void *finish_run(run *work)
{
    void *values = check_allocate(work->output.bytes, 1);
    CHECK_OK(work->status);
    buffer_read(&work->output, 0, work->output.bytes, values);
    buffer_destroy(&work->output);
    return values;
}

static void check_against_serial(run *runs, size_t count)
{
    run serial = prepare_run(runs->length);
    make_run(&serial);
    void *expected = finish_run(&serial);
    for (size_t i = 0; i < count; ++i) {
        void *values = finish_run(&runs[i]);
        CHECK_SAME(values, expected, CALLS * serial.length, sizeof(float));
        free(values);
    }
    free(expected);
}

static void two_streams_give_the_serial_result(void)
{
    /* On a GPU, each call must last long enough for the next to overtake it. */
    run work =
        prepare_run(backend() == PORTRAND_BACKEND_CPU || check_is_emulated() ? 1001 : 2000001);
    CHECK_OK(portrandStreamCreate(&work.streams[0]));
    CHECK_OK(portrandStreamCreate(&work.streams[1]));
    make_run(&work);
    /* The last stream comes after all the earlier calls. */
    CHECK_OK(portrandStreamSynchronize(work.streams[1]));
    check_against_serial(&work, 1);
    CHECK_OK(portrandStreamDestroy(work.streams[0]));
    CHECK_OK(portrandStreamDestroy(work.streams[1]));
}

static void a_host_generator_ignores_its_stream(void)
{
    run work = prepare_run(1001);
    work.streams[0] = &work;
    make_run(&work);
    check_against_serial(&work, 1);
}

static void threads_give_the_serial_result(void)
{
    run runs[THREADS];
    pthread_t threads[THREADS];
    bool started[THREADS];
    for (size_t i = 0; i < THREADS; ++i) {
        runs[i] = prepare_run(20001);
    }
    for (size_t i = 0; i < THREADS; ++i) {
        started[i] = pthread_create(&threads[i], NULL, make_run, &runs[i]) == 0;
    }
    for (size_t i = 0; i < THREADS; ++i) {
        CHECK(started[i] && pthread_join(threads[i], NULL) == 0);
    }
    check_against_serial(runs, THREADS);
}

static void a_generator_stays_on_its_device(void)
{
    int devices = 0;
    CHECK_OK(portrandGetDeviceCount(&devices));
    if (devices < 2) {
        check_skip("it needs two GPUs");
        return;
    }
    run work = prepare_run(1001);
    portrandGenerator_t generator = NULL;
    CHECK_OK(subject.construct(&generator, subject.type));
    CHECK_OK(portrandSetDevice(1));
    make_calls(&work, generator);
    destroy(generator);
    int current = 0;
    CHECK_OK(portrandGetDevice(&current));
    CHECK_EQUAL(current, 1);
    CHECK_OK(portrandSetDevice(0));
    check_against_serial(&work, 1);
}

void test_concurrency(void)
{
    RUN(threads_give_the_serial_result);
    if (subject.on_device) {
        RUN(two_streams_give_the_serial_result);
    } else {
        RUN(a_host_generator_ignores_its_stream);
    }
    if (subject.on_device && backend() != PORTRAND_BACKEND_CPU) {
        RUN(a_generator_stays_on_its_device);
    }
}
