/* Each allocation, copy and launch that a vendor generator makes fails in turn, those inside
 * rocRAND too, which only the AMD emulator can reach. usage: GENERATOR */
#include "buffer.h"
#include "generators.h"
#include "gpu.h"

#include <portrand/portrand_runtime.h>

#include <stdio.h>

enum {
    COUNT = 1000,
    CALLS = 4
};

static portrandRngType_t type;
static buffer output;

static portrandStatus_t make_calls(portrandGenerator_t *generator)
{
    float *const floats = (void *)output.data;
    portrandStatus_t status = *generator ? portrandSetGeneratorOffset(*generator, 0)
                                         : portrandCreateGenerator(generator, type);
    for (size_t call = 0; call < CALLS && status == PORTRAND_STATUS_SUCCESS; ++call) {
        void *to = floats + call * COUNT;
        status = call % 2 ? portrandGeneratePoisson(*generator, to, COUNT, 10.0 * (double)call)
                          : portrandGenerateNormal(*generator, to, COUNT, 0, 1);
    }
    return status;
}

static size_t free_memory(void)
{
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    CHECK_EQUAL(hipMemGetInfo(&free_bytes, &total_bytes), hipSuccess);
    return free_bytes;
}

/* Gives whether there were so many calls. */
static bool fail_and_go_on(unsigned failing, float *values)
{
    const size_t before = free_memory();
    portrandGenerator_t generator = NULL;
    check_context("call %u failing", failing);
    buffer_clear(&output, 0, output.bytes);
    (void)check_emulator_fail(failing);
    const portrandStatus_t status = make_calls(&generator);
    const bool struck = failing > 0 && check_emulator_fail(0) == 0;
    CHECK_EQUAL(status != PORTRAND_STATUS_SUCCESS, struck);
    CHECK_EQUAL(hipPeekAtLastError(), hipSuccess);
    /* What rocRAND loses when it fails to create a generator is out of anyone's reach. */
    const size_t lost = generator ? 0 : before - free_memory();
    if (struck) {
        CHECK_OK(make_calls(&generator));
    }
    buffer_read(&output, 0, output.bytes, values);
    CHECK_OK(portrandDestroyGenerator(generator));
    /* The first run leaves the tables that rocRAND keeps for the whole process. */
    CHECK(failing == 0 || free_memory() == before - lost);
    return struck;
}

static void a_restart_mends_each_failure(void)
{
    static float expected[CALLS * COUNT];
    static float values[CALLS * COUNT];
    fail_and_go_on(0, expected);
    unsigned failing = 1;
    for (; fail_and_go_on(failing, values); ++failing) {
        CHECK_SAME(values, expected, CALLS * COUNT, sizeof *values);
    }
    printf("%u faults\n", failing - 1);
    CHECK(failing > CALLS);
}

int main(int argc, char **argv)
{
    type = argc == 2 ? generator_named(argv[1]) : PORTRAND_RNG_TEST;
    if (!check_is_emulated()) {
        check_skip("it needs portrand-emulate");
    } else if (check_have_device()) {
        output = buffer_create(sizeof(float) * CALLS * COUNT, 0, true);
        RUN(a_restart_mends_each_failure);
        buffer_destroy(&output);
    }
    return check_finish();
}
