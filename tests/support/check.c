#include "check.h"

#include <portrand/portrand.h>
#include <portrand/portrand_runtime.h>

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_REPORTS = 10,
    EXIT_SKIPPED = 77
};

static struct {
    const char *name;
    const char *skip_reason;
    char context[256];
    uint64_t checks;
    uint64_t failures;
} running;

static unsigned passed, failed, skipped;

__attribute__((format(printf, 4, 5))) static bool record(bool held, const char *file, int line,
                                                         const char *format, ...)
{
    ++running.checks;
    if (held) {
        return true;
    }
    if (!running.name) {
        ++failed;
    }
    if (++running.failures <= MOST_REPORTS) {
        va_list arguments;
        va_start(arguments, format);
        printf("%s:%d: ", file, line);
        vprintf(format, arguments);
        printf(*running.context ? " [%s]\n" : "%s\n", running.context);
        va_end(arguments);
    }
    return false;
}

bool check_true(bool held, const char *text, const char *file, int line)
{
    return record(held, file, line, "%s is false", text);
}

bool check_equal(uint64_t actual, uint64_t expected, const char *text, const char *file, int line)
{
    return record(actual == expected, file, line,
                  "%s is %" PRIu64 " (0x%" PRIx64 "), not %" PRIu64 " (0x%" PRIx64 ")", text,
                  actual, actual, expected, expected);
}

bool check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line)
{
    return record(fabs(actual - expected) <= tolerance, file, line,
                  "%s is %.17g, not within %g of %.17g", text, actual, tolerance, expected);
}

bool check_status(portrandStatus_t actual, portrandStatus_t expected, const char *text,
                  const char *file, int line)
{
    return record(actual == expected, file, line, "%s gave %s, not %s; the last message is \"%s\"",
                  text, portrandGetStatusName(actual), portrandGetStatusName(expected),
                  portrandGetLastErrorMessage());
}

bool check_same(const void *actual, const void *expected, size_t count, size_t element_size,
                const char *text, const char *file, int line)
{
    const unsigned char *left = actual;
    const unsigned char *right = expected;
    const bool same = count == 0 || memcmp(left, right, count * element_size) == 0;
    size_t byte = 0;
    while (!same && left[byte] == right[byte]) {
        ++byte;
    }
    return record(same, file, line, "%s differs at element %zu of %zu", text, byte / element_size,
                  count);
}

void check_context(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(running.context, sizeof running.context, format, arguments);
    va_end(arguments);
}

void check_run(const char *name, void (*test)(void))
{
    memset(&running, 0, sizeof running);
    running.name = name;
    test();
    if (running.failures > 0) {
        ++failed;
        printf("FAILED  %s\n", name);
    } else if (running.skip_reason) {
        ++skipped;
        printf("SKIPPED %s: %s\n", name, running.skip_reason);
    } else if (running.checks == 0) {
        ++failed;
        printf("FAILED  %s: it checked nothing\n", name);
    } else {
        ++passed;
        printf("ok      %s\n", name);
    }
    (void)fflush(stdout);
    running.name = NULL;
}

void check_skip(const char *reason)
{
    if (running.name) {
        running.skip_reason = reason;
    } else {
        ++skipped;
        printf("SKIPPED: %s\n", reason);
    }
}

bool check_have_device(void)
{
    int count = 0;
    if (portrandGetDeviceCount(&count) == PORTRAND_STATUS_SUCCESS && count > 0) {
        return true;
    }
    const char *required = getenv("PORTRAND_REQUIRE_GPU");
    if (required && strcmp(required, "1") == 0) {
        return record(false, __FILE__, __LINE__, "there is no GPU, and PORTRAND_REQUIRE_GPU=1");
    }
    check_skip("there is no GPU");
    return false;
}

bool check_is_emulated(void)
{
    return getenv("PORTRAND_EMULATED_GPU") != NULL;
}

unsigned check_emulator_fail(unsigned nth)
{
    extern unsigned portrand_emulator_fail(unsigned call) __attribute__((weak));
    return portrand_emulator_fail(nth);
}

bool check_has_failed(void)
{
    return failed > 0 || running.failures > 0;
}

int check_finish(void)
{
    printf("%u passed, %u failed, %u skipped\n", passed, failed, skipped);
    if (failed > 0 || passed + skipped == 0) {
        return EXIT_FAILURE;
    }
    return passed > 0 ? EXIT_SUCCESS : EXIT_SKIPPED;
}

void *check_allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory) {
        printf("FAILED: no memory for %zu elements of %zu bytes\n", count, size);
        exit(EXIT_FAILURE);
    }
    return memory;
}

uint64_t check_random(uint64_t *state)
{
    uint64_t z = *state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return z ^ z >> 31;
}
