/* Living beside the caller's own use of the runtime: its errors, its memory and its device. */
#include "contract.h"

#include <string.h>

#define TOO_MANY_BYTES ((size_t)1 << 50)

static gpu_error fail_to_allocate(void)
{
    void *memory = NULL;
    const gpu_error error = GPU(Malloc)(&memory, TOO_MANY_BYTES);
    CHECK(error != GPU(Success));
    return error;
}

static void a_pending_error_stays(void)
{
    int device = 0;
    buffer output = buffer_create(SAMPLE_COUNT * sizeof(double), 0, true);
    const gpu_error pending = fail_to_allocate();
    CHECK_GPU(GetDevice(&device));
    if (GPU(PeekAtLastError)() != pending) {
        check_skip("this runtime forgets an error at its next successful call");
        buffer_destroy(&output);
        return;
    }
    const portrandStatus_t expected =
        subject.rocrand ? PORTRAND_STATUS_PREEXISTING_FAILURE : PORTRAND_STATUS_SUCCESS;
    portrandStream_t stream = NULL;
    portrandGenerator_t generator = create();
    CHECK_OK(portrandStreamCreate(&stream));
    CHECK_OK(portrandSetStream(generator, stream));
    CHECK_OK(portrandSetGeneratorOffset(generator, 0));
    CHECK_STATUS(portrandGenerateSeeds(generator), expected);
    for (const portrandLaw_t *what = generator_draws; what < generator_draws + GENERATOR_DRAW_COUNT;
         ++what) {
        if (what->distribution != PORTRAND_DISTRIBUTION_BITS) {
            CHECK_STATUS(draw_from(generator, what, output.data, SAMPLE_COUNT - 1), expected);
        }
    }
    CHECK_OK(portrandStreamSynchronize(stream));
    CHECK_EQUAL(buffer_is_untouched(&output), subject.rocrand);
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_OK(portrandStreamDestroy(stream));
    CHECK_EQUAL(GPU(GetLastError)(), pending);
    buffer_destroy(&output);
}

static void our_failure_is_not_left_pending(void)
{
    void *memory = NULL;
    CHECK_STATUS(portrandMalloc(&memory, TOO_MANY_BYTES), PORTRAND_STATUS_ALLOCATION_FAILED);
    CHECK_GPU(GetLastError());
}

static void generation_works_after_a_failed_allocation(void)
{
    portrandGenerator_t generator = create();
    CHECK_OK(portrandGenerateSeeds(generator));
    const gpu_error failure = fail_to_allocate();
    CHECK_EQUAL(GPU(GetLastError)(), failure);
    check_same_position(generator, create());
}

static void a_poll_is_no_error(void)
{
    portrandGenerator_t generator = create();
    buffer output = buffer_create(SAMPLE_COUNT * sizeof(float), 0, true);
    CHECK_OK(portrandGenerateUniform(generator, (void *)output.data, SAMPLE_COUNT));
    (void)GPU(StreamQuery)(NULL);
    CHECK_OK(portrandGenerateUniform(generator, (void *)output.data, SAMPLE_COUNT));
    (void)GPU(StreamQuery)(NULL);
    our_failure_is_not_left_pending();
    CHECK_OK(portrandDestroyGenerator(generator));
    buffer_destroy(&output);
}

void test_errors(void)
{
    RUN(a_pending_error_stays);
    RUN(generation_works_after_a_failed_allocation);
    RUN(our_failure_is_not_left_pending);
    RUN(a_poll_is_no_error);
}

static size_t free_memory(void)
{
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    CHECK_GPU(DeviceSynchronize());
    CHECK_GPU(MemGetInfo(&free_bytes, &total_bytes));
    return free_bytes;
}

/* The runtime takes memory in blocks of 2 MiB, so small allocations show only in numbers. */
static void philox_allocates_nothing(void)
{
    static portrandGenerator_t generators[8192];
    buffer output = buffer_create(SAMPLE_COUNT * sizeof(float), 0, true);
    size_t before = 0;
    for (size_t i = 0; i < COUNT_OF(generators); ++i) {
        generators[i] = create();
        CHECK_OK(portrandGenerateNormal(generators[i], (void *)output.data, SAMPLE_COUNT, 0, 1));
        /* The first call loads the kernel. */
        before = i == 0 ? free_memory() : before;
    }
    CHECK(free_memory() >= before);
    for (size_t i = 0; i < COUNT_OF(generators); ++i) {
        CHECK_OK(portrandDestroyGenerator(generators[i]));
    }
    buffer_destroy(&output);
}

static void reseeds_leave_memory_flat(void)
{
    /* The other generators take milliseconds to start, and have states large enough to show. */
    const unsigned period = check_is_emulated()                                 ? 2000
                            : subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 ? 1
                                                                                : 200;
    portrandGenerator_t generator = create();
    buffer output = buffer_create(SAMPLE_COUNT * sizeof(portrandHalf), 0, true);
    size_t before = 0;
    for (unsigned seed = 0; seed <= 10000; ++seed) {
        CHECK_OK(subject.type > PORTRAND_RNG_QUASI_DEFAULT
                     ? portrandSetGeneratorOffset(generator, seed)
                     : portrandSetPseudoRandomGeneratorSeed(generator, seed));
        if (seed % period == 0) {
            CHECK_OK(portrandGenerateUniformHalf(generator, (void *)output.data, SAMPLE_COUNT));
        }
        /* A Twister's first restart holds two generators for a moment. */
        before = seed == period ? free_memory() : before;
    }
    CHECK(free_memory() >= before);
    CHECK_OK(portrandDestroyGenerator(generator));
    buffer_destroy(&output);
}

void test_memory(void)
{
    /* The vendors' Philox generators keep states or tables on the device. */
    if (subject.portable && subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        RUN(philox_allocates_nothing);
    }
    RUN(reseeds_leave_memory_flat);
}

static void work_stays_on_the_generators_device(void)
{
    float values[2][SAMPLE_COUNT];
    for (int current = 0; current < 2; ++current) {
        CHECK_GPU(SetDevice(1));
        portrandGenerator_t generator = create();
        buffer output = buffer_create(sizeof values[0], 0, true);
        CHECK_GPU(SetDevice(current));
        CHECK_OK(portrandSetGeneratorOffset(generator, 0));
        CHECK_OK(portrandGenerateUniform(generator, (void *)output.data, SAMPLE_COUNT));
        CHECK_OK(portrandDestroyGenerator(generator));
        int still_current = -1;
        CHECK_GPU(GetDevice(&still_current));
        CHECK_EQUAL(still_current, current);
        CHECK_GPU(SetDevice(1));
        buffer_read(&output, 0, output.bytes, values[current]);
        buffer_destroy(&output);
    }
    CHECK_SAME(values[0], values[1], SAMPLE_COUNT, sizeof(float));
}

/* The first generator of this type was on device 0. */
static void a_second_device_is_refused(void)
{
    portrandGenerator_t generator = NULL;
    CHECK_GPU(SetDevice(1));
    CHECK_STATUS(portrandCreateGenerator(&generator, subject.type),
                 PORTRAND_STATUS_NOT_IMPLEMENTED);
    CHECK(!generator && strstr(portrandGetLastErrorMessage(), "device 0"));
    CHECK_GPU(SetDevice(0));
    check_same_position(create(), create());
}

void test_devices(void)
{
    int count = 0;
    int version = 0;
    CHECK_GPU(GetDeviceCount(&count));
    CHECK_OK(portrandGetVendorVersion(&version));
    if (count < 2) {
        check_skip("there is only one GPU");
    } else if (subject.rocrand && version >= 300100 && subject.type > PORTRAND_RNG_QUASI_DEFAULT) {
        RUN(a_second_device_is_refused);
    } else {
        RUN(work_stays_on_the_generators_device);
        CHECK_GPU(SetDevice(0));
    }
}
