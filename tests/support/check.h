/* A small test harness for C, C++, CUDA and HIP. A program RUNs its tests and returns
 * check_finish(). A test that checks nothing fails. */
#ifndef PORTRAND_TESTS_CHECK_H
#define PORTRAND_TESTS_CHECK_H

#include <portrand/portrand_types.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each check reports a failure, lets the test go on, and gives whether it held. */
#define CHECK(condition) check_true((condition), #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected)                                                              \
    check_equal((uint64_t)(actual), (uint64_t)(expected), #actual, __FILE__, __LINE__)
#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define CHECK_STATUS(call, expected) check_status((call), (expected), #call, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_STATUS(call, PORTRAND_STATUS_SUCCESS)
#define CHECK_SAME(actual, expected, count, element_size)                                          \
    check_same((actual), (expected), (count), (element_size), #actual, __FILE__, __LINE__)

#define RUN(test) check_run(#test, test)

bool check_true(bool held, const char *text, const char *file, int line);
bool check_equal(uint64_t actual, uint64_t expected, const char *text, const char *file, int line);
bool check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line);
bool check_status(portrandStatus_t actual, portrandStatus_t expected, const char *text,
                  const char *file, int line);
bool check_same(const void *actual, const void *expected, size_t count, size_t element_size,
                const char *text, const char *file, int line);

/* Printed with each failure, until the next call or the end of the test. */
void check_context(const char *format, ...) __attribute__((format(printf, 1, 2)));

void check_run(const char *name, void (*test)(void));

/* Reports the running test as SKIPPED, or the whole program if none is running. */
void check_skip(const char *reason);

/* Whether there is a device. If not it skips, or fails when PORTRAND_REQUIRE_GPU=1. */
bool check_have_device(void);

/* Whether the GPU is the AMD emulator, on which long calls must be shorter. */
bool check_is_emulated(void);

/* On the emulator: makes its nth allocation, copy or launch from now fail, or none with 0. Gives
 * how many the last such request had still to wait for. */
unsigned check_emulator_fail(unsigned nth);

/* Whether any check has failed so far. */
bool check_has_failed(void);

/* The exit code: 1 after any failure, 77 if nothing passed and something was skipped, else 0. */
int check_finish(void);

/* Zeroed host memory; ends the program if there is none. */
void *check_allocate(size_t count, size_t size);

/* Test inputs: the next value of a SplitMix64 sequence. */
uint64_t check_random(uint64_t *state);

#ifdef __cplusplus
}
#endif

#endif
