/* The portable provider on the CPU as a reference, and what all references share. */
#include "reference.h"
#include "generators.h"

#include <stdlib.h>

void change_settings(portrandGenerator_t generator, const setup *with)
{
    portrandRngType_t type = PORTRAND_RNG_TEST;
    CHECK_OK(portrandGetGeneratorType(generator, &type));
    CHECK_OK(portrandSetGeneratorOrdering(generator, with->ordering));
    if (type != PORTRAND_RNG_QUASI_SOBOL32 && type != PORTRAND_RNG_QUASI_SOBOL64) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, with->seed));
    }
    if (type > PORTRAND_RNG_QUASI_DEFAULT) {
        CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, with->dimensions));
    }
}

portrandGenerator_t create_portable(portrandRngType_t type, bool on_device, const setup *with)
{
    portrandGenerator_t generator = NULL;
    if (!CHECK_OK(portable_constructor(on_device)(&generator, type))) {
        return NULL;
    }
    CHECK_OK(portrandSetGeneratorDialect(generator, with->dialect));
    CHECK_OK(portrandSetGeneratorOffset(generator, with->offset));
    change_settings(generator, with);
    return generator;
}

size_t next_window(size_t first, size_t n, size_t most_windows)
{
    if (n <= most_windows * WINDOW || first + WINDOW >= n) {
        return first + WINDOW;
    }
    const size_t next = first + n / most_windows;
    return next < n - WINDOW ? next : n - WINDOW;
}

static portrandGenerator_t on_cpu;

static void start(portrandRngType_t type, bool on_device, const setup *with)
{
    (void)on_device;
    on_cpu = create_portable(type, false, with);
}

static void follow(const portrandLaw_t *what, size_t n, const buffer *actual)
{
    static uint64_t window[WINDOW];
    const size_t size = dtypes[what->type].size;
    char *expected = check_allocate(n, size);
    CHECK_OK(draw_from(on_cpu, what, expected, n));
    for (size_t first = 0; first < n; first = next_window(first, n, 1024)) {
        const size_t count = n - first < WINDOW ? n - first : WINDOW;
        buffer_read(actual, first * size, count * size, window);
        if (!CHECK_SAME(window, expected + first * size, count, size)) {
            break;
        }
    }
    free(expected);
}

static bool change(const setup *with)
{
    change_settings(on_cpu, with);
    return true;
}

static void stop(void)
{
    CHECK_OK(portrandDestroyGenerator(on_cpu));
}

const reference cpu_reference = {start, follow, change, stop};
