/* Memory must grow neither with the count nor with the number of generators that have been.
 * usage: portable|vendor host|device GENERATOR|keyed LOG2_COUNT CYCLES
 * The ledger is exact, but sees only the library's own allocations. The totals of the heap and of
 * the GPU see the vendor's too. */
#include "buffer.h"
#include "subject.h"
#include "watch.h"

#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#ifdef HAVE_GPU
#include "gpu.h"
#endif

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DOUBLINGS = 5,
    SHORT_CALL = 1000,
    /* What allocators keep in their caches. A leak of one byte a cycle takes 32. */
    HEAP_SLACK = 64 << 10
};

static subject chosen;
static size_t greatest_count;
static unsigned long cycles;
static buffer output;

static holdings totals(void)
{
    const struct mallinfo2 heap = mallinfo2();
    holdings now = {.host_bytes = heap.uordblks + heap.hblkhd};
#ifdef HAVE_GPU
    size_t spare = 0;
    if (chosen.on_device) {
        CHECK_OK(portrandDeviceSynchronize());
        CHECK_EQUAL(GPU(MemGetInfo)(&spare, &now.device_bytes), GPU(Success));
        now.device_bytes -= spare;
    }
#endif
    return now;
}

static void check_no_growth(holdings before, holdings after)
{
    printf("        all in use: host %zu, then %zu bytes; device %zu, then %zu\n",
           before.host_bytes, after.host_bytes, before.device_bytes, after.device_bytes);
    CHECK(after.host_bytes <= before.host_bytes + HEAP_SLACK);
    CHECK(after.device_bytes <= before.device_bytes);
}

static bool is_keyed(void)
{
    return chosen.type == PORTRAND_RNG_TEST;
}

/* The narrowest values that it has. Two dimensions let 32-bit Sobol reach 2^33. */
static size_t element_size(void)
{
    return chosen.type >= PORTRAND_RNG_QUASI_SOBOL64 ? sizeof(portrandHalf) : 1;
}

/* Creates, makes one call and destroys. Gives the totals before the last, if they are wanted. */
static void live(size_t count, holdings *in_use)
{
    const portrandKeyOptions_t options = {.host = !chosen.on_device};
    portrandGenerator_t generator = NULL;
    watch_begin(0, false);
    if (is_keyed()) {
        CHECK_OK(portrandKeyFill(portrandFromKey(portrandKey(1)), portrandBitsLaw(PORTRAND_TYPE_U8),
                                 output.data, 0, count, &options));
    } else if (CHECK_OK(construct(chosen, &generator))) {
        if (chosen.type >= PORTRAND_RNG_QUASI_DEFAULT) {
            CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, 2));
        }
        CHECK_OK(element_size() == 1
                     ? portrandGenerateChar(generator, (void *)output.data, count)
                     : portrandGenerateUniformHalf(generator, (void *)output.data, count));
    }
    watch_end();
    if (in_use) {
        *in_use = totals();
    }
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_EQUAL(watch.held.things, 0);
}

static holdings peak_of(size_t count, holdings *in_use)
{
    watch.most_held = watch.held;
    live(count, in_use);
    printf("        %zu values: the library's peak is %zu host and %zu device bytes\n", count,
           watch.most_held.host_bytes, watch.most_held.device_bytes);
    return watch.most_held;
}

static void a_longer_call_takes_no_more_memory(void)
{
    holdings before;
    holdings after;
    const holdings least = peak_of(greatest_count >> DOUBLINGS, &before);
    const holdings most = peak_of(greatest_count, &after);
    CHECK_EQUAL(least.things == 0, is_keyed());
    CHECK_EQUAL(most.host_bytes, least.host_bytes);
    CHECK_EQUAL(most.device_bytes, least.device_bytes);
    check_no_growth(before, after);
}

static void cycles_leave_memory_flat(void)
{
    live(SHORT_CALL, NULL);
    const holdings before = totals();
    for (unsigned long i = 0; i < cycles; ++i) {
        live(SHORT_CALL, NULL);
    }
    printf("        %lu cycles\n", cycles);
    check_no_growth(before, totals());
}

int main(int argc, char **argv)
{
    if (!CHECK_EQUAL(argc, 6)) {
        return check_finish();
    }
    chosen = subject_named(argv + 1);
    greatest_count = (size_t)1 << strtoul(argv[4], NULL, 10);
    cycles = strtoul(argv[5], NULL, 10);
    if (chosen.on_device && !check_have_device()) {
        return check_finish();
    }
    output = buffer_create_uncleared(greatest_count * element_size(), 0, chosen.on_device);
    if (!output.data) {
        check_skip("there is no room for the output");
        return check_finish();
    }
    /* As in any program, something else keeps the runtime's block of small allocations alive. */
    buffer other = buffer_create(1, 0, chosen.on_device);
    RUN(a_longer_call_takes_no_more_memory);
    RUN(cycles_leave_memory_flat);
    buffer_destroy(&other);
    buffer_destroy(&output);
    return check_finish();
}
