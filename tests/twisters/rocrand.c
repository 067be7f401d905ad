/* Portable MTGP32 against rocRAND's, whose raw words it gives. */
#include "../vendor/direct.h"
#include "buffer.h"
#include "twisters.h"

#include <stdlib.h>

static void mtgp32_gives_rocrands_words(void)
{
    const portrandRngType_t type = PORTRAND_RNG_PSEUDO_MTGP32;
    /* With the last, the lanes' seeds pass 2^32. */
    const uint64_t seeds[] = {0, 0x76543210, 0xFFFFFF00};
    const size_t count = 40 * MTGP_ROW + 12345;
    uint32_t *expected = check_allocate(count, sizeof *expected);
    for (size_t i = 0; i < COUNT_OF(seeds); ++i) {
        check_context("seed %llx", (unsigned long long)seeds[i]);
        const setup with = {.seed = seeds[i], .ordering = PORTRAND_ORDERING_PSEUDO_DEFAULT};
        void *vendor = direct_create(type, true, &with);
        buffer output = buffer_create(count * sizeof *expected, 0, true);
        CHECK(direct_draw(
            vendor,
            &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U32},
            output.data, count));
        buffer_read(&output, 0, output.bytes, expected);
        buffer_destroy(&output);
        direct_destroy(vendor);

        portrandGenerator_t generator = seeded(type, false, seeds[i]);
        uint32_t *actual = next_words(generator, count);
        CHECK_SAME(actual, expected, count, sizeof *actual);
        free(actual);
        CHECK_OK(portrandDestroyGenerator(generator));
    }
    free(expected);
}

int main(void)
{
    if (check_have_device()) {
        RUN(mtgp32_gives_rocrands_words);
    }
    return check_finish();
}
