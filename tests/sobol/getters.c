/* The getters of portable Sobol tables. */
#include "buffer.h"
#include "model.h"

#include <portrand/portrand.h>

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALL = PORTRAND_MAX_DIMENSIONS,
    THREADS = 4
};

static void check_range(unsigned first, unsigned count, uint64_t seed)
{
    buffer memory[] = {buffer_create(count * sizeof(portrandDirectionVectors32_t), 0, false),
                       buffer_create(count * sizeof(portrandDirectionVectors64_t), 0, false),
                       buffer_create(count * sizeof(unsigned), 0, false),
                       buffer_create(count * sizeof(unsigned long long), 0, false)};
    portrandDirectionVectors32_t *narrow = (void *)memory[0].data;
    portrandDirectionVectors64_t *wide = (void *)memory[1].data;
    unsigned *narrow_constants = (void *)memory[2].data;
    unsigned long long *wide_constants = (void *)memory[3].data;
    CHECK_OK(portrandMakePortableScrambledVectors32(narrow, narrow_constants, first, count, seed));
    CHECK_OK(portrandMakePortableScrambledVectors64(wide, wide_constants, first, count, seed));
    for (unsigned i = 0; i < count; ++i) {
        check_context("dimension %u, seed %#llx", first + i, (unsigned long long)seed);
        const model expected = scrambled_model(first + i, seed);
        CHECK_SAME(wide[i], expected.vectors, 64, sizeof **wide);
        CHECK_EQUAL(wide_constants[i], expected.shift);
        CHECK_EQUAL(narrow_constants[i], expected.shift >> 32);
        for (unsigned b = 0; b < 32; ++b) {
            CHECK_EQUAL(narrow[i][b], expected.vectors[b] >> 32);
        }
    }
    for (size_t i = 0; i < sizeof memory / sizeof *memory; ++i) {
        buffer_destroy(&memory[i]);
    }
}

static void scrambles_follow_the_definition(void)
{
    check_range(0, 300, 0);
    check_range(ALL - 3, 3, UINT64_MAX);
    uint64_t inputs = 1;
    for (int i = 0; i < 100; ++i) {
        const unsigned first = (unsigned)(check_random(&inputs) % (ALL - 1));
        check_range(first, 2, check_random(&inputs));
    }
}

static void bad_ranges_are_refused(void)
{
    const portrandStatus_t refusal = PORTRAND_STATUS_OUT_OF_RANGE;
    buffer memory = buffer_create(2 * sizeof(portrandDirectionVectors64_t), 0, false);
    void *room = memory.data;
    CHECK_STATUS(portrandMakePortableDirectionVectors32(room, ALL - 1, 2), refusal);
    CHECK(strstr(portrandGetLastErrorMessage(), "2 dimensions from number 19999"));
    CHECK_STATUS(portrandMakePortableDirectionVectors64(room, ALL, 1), refusal);
    CHECK_STATUS(portrandMakePortableScrambledVectors32(room, room, UINT_MAX, 2, 0), refusal);
    CHECK_STATUS(portrandMakePortableScrambledVectors64(room, room, 2, UINT_MAX, 0), refusal);
    CHECK_STATUS(portrandMakePortableDirectionVectors32(NULL, 0, 1), refusal);
    CHECK_STATUS(portrandMakePortableScrambledVectors64(NULL, room, 0, 1, 0), refusal);
    CHECK_STATUS(portrandMakePortableScrambledVectors32(room, NULL, 0, 1, 0), refusal);
    CHECK(strstr(portrandGetLastErrorMessage(), "constants"));
    CHECK_OK(portrandMakePortableScrambledVectors64(NULL, NULL, ALL, 0, 0));
    CHECK_STATUS(portrandGetPortableScrambleConstants32(NULL), refusal);
    CHECK(buffer_is_untouched(&memory));
    buffer_destroy(&memory);
}

static void *get_table(void *table)
{
    (void)portrandGetPortableDirectionVectors64(table,
                                                PORTRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6);
    return NULL;
}

/* This must be the table's first use. */
static void threads_that_ask_at_once_get_one_table(void)
{
    pthread_t threads[THREADS];
    portrandDirectionVectors64_t *tables[THREADS] = {0};
    for (int i = 0; i < THREADS; ++i) {
        CHECK_EQUAL(pthread_create(&threads[i], NULL, get_table, &tables[i]), 0);
    }
    for (int i = 0; i < THREADS; ++i) {
        CHECK_EQUAL(pthread_join(threads[i], NULL), 0);
        CHECK(tables[i] && tables[i] == tables[0]);
    }
}

static void the_librarys_scrambled_tables_are_seed_0s(void)
{
    portrandDirectionVectors32_t *narrow = NULL;
    portrandDirectionVectors64_t *wide = NULL;
    const unsigned *narrow_constants = NULL;
    const unsigned long long *wide_constants = NULL;
    if (!CHECK_OK(portrandGetPortableDirectionVectors32(
            &narrow, PORTRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6)) ||
        !CHECK_OK(portrandGetPortableDirectionVectors64(
            &wide, PORTRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6)) ||
        !CHECK_OK(portrandGetPortableScrambleConstants32(&narrow_constants)) ||
        !CHECK_OK(portrandGetPortableScrambleConstants64(&wide_constants))) {
        return;
    }
    for (unsigned d = 0; d < ALL; d += 2857) { /* the last is 19999 */
        const model expected = scrambled_model(d, 0);
        CHECK_SAME(wide[d], expected.vectors, 64, sizeof **wide);
        CHECK_EQUAL(narrow[d][31], expected.vectors[31] >> 32);
        CHECK_EQUAL(wide_constants[d], expected.shift);
        CHECK_EQUAL(narrow_constants[d], expected.shift >> 32);
    }
}

int main(void)
{
    RUN(scrambles_follow_the_definition);
    RUN(bad_ranges_are_refused);
    RUN(threads_that_ask_at_once_get_one_table);
    RUN(the_librarys_scrambled_tables_are_seed_0s);
    return check_finish();
}
