/* The kernels that seed MT19937 against the CPU, on the first few lanes. */
#include "api/backends.h"
#include "buffer.h"
#include "portable/kernels.h"

#include <stdlib.h>

static void four_lanes_equal_the_cpus(void)
{
    static mt19937_seeding seeding;
    static mt19937_jump_job jump;
    const size_t words = (size_t)MT19937_SIZE * MT19937_LANES;
    buffer on_device = buffer_create(words * sizeof(uint32_t), 0, true);
    buffer on_host = buffer_create(words * sizeof(uint32_t), 0, false);
    uint32_t *expected = (void *)on_host.data;
    uint64_t random = 1;
    for (size_t n = 0; n < MT19937_SIZE; ++n) {
        expected[n * MT19937_LANES] = seeding.first_lane[n] = (uint32_t)check_random(&random);
        /* Any polynomial will do, if it is of the degree that a jump can have. */
        jump.polynomial.bits[n] = n + 1 < MT19937_SIZE ? (uint32_t)check_random(&random) : 1;
    }
    seeding.words = (void *)on_device.data;
    CHECK_OK(backend_in_use()->kernels->mt19937_seeding(&seeding, NULL));
    for (jump.lanes = jump.distance = 1; jump.lanes < 4; jump.lanes = jump.distance *= 2) {
        jump.words = seeding.words;
        CHECK_OK(backend_in_use()->kernels->mt19937_jump(&jump, NULL));
        jump.words = expected;
        CHECK_OK(mt19937_jump_on_cpu(&jump));
    }
    uint32_t *actual = check_allocate(words, sizeof *actual);
    buffer_read(&on_device, 0, on_device.bytes, actual);
    CHECK_SAME(actual, expected, words, sizeof *actual);
    free(actual);
    buffer_destroy(&on_host);
    buffer_destroy(&on_device);
}

int main(void)
{
    if (check_have_device()) {
        RUN(four_lanes_equal_the_cpus);
    }
    return check_finish();
}
