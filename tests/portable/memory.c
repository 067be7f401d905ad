/* What a generator holds. The emulator's device memory is the heap, so one count sees it all. */
#include "generators.h"
#include "reference.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

static const size_t mebibyte = (size_t)1 << 20;

static size_t heap_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* After a call long enough to need jumps, and the largest Poisson table. */
static size_t bytes_held(portrandRngType_t type, bool on_device, const setup *with)
{
    const size_t n = 200 * PORTRAND_MAX_DIMENSIONS;
    void *output = check_allocate(n, sizeof(float));
    portrandGenerator_t generator = create_portable(type, on_device, with);
    CHECK_OK(portrandGenerateUniform(generator, output, n));
    CHECK_OK(portrandGeneratePoisson(generator, output, with->dimensions, 2e9));
    const size_t holding = heap_in_use();
    CHECK_OK(portrandDestroyGenerator(generator));
    const size_t held = holding - heap_in_use();
    free(output);
    return held;
}

static void generators_keep_to_their_limits(void)
{
    for (size_t i = 0; i < 2 * COUNT_OF(generator_names); ++i) {
        const portrandRngType_t type = generator_names[i / 2].type;
        const bool quasi = type >= PORTRAND_RNG_QUASI_DEFAULT;
        const setup with = {.ordering = quasi ? PORTRAND_ORDERING_QUASI_DEFAULT
                                              : PORTRAND_ORDERING_PSEUDO_DEFAULT,
                            .dimensions = quasi ? PORTRAND_MAX_DIMENSIONS : 1};
        const size_t limit = (type == PORTRAND_RNG_PSEUDO_MT19937 ? 48 : 8) * mebibyte +
                             (quasi ? 1024 * PORTRAND_MAX_DIMENSIONS : 0);
        const size_t held = bytes_held(type, i % 2, &with);
        printf("        %s on the %s: %zu KiB\n", generator_names[i / 2].name,
               i % 2 ? "device" : "host", held / 1024);
        /* The table alone has 3 MiB, so less means that nothing was counted. */
        CHECK(held > 3 * mebibyte && held <= limit);
    }
}

int main(void)
{
    RUN(generators_keep_to_their_limits);
    return check_finish();
}
