/* The getters of Sobol tables. */
#include "subject.h"

static void getters_refuse_bad_arguments(void)
{
    const portrandStatus_t refusal = PORTRAND_STATUS_OUT_OF_RANGE;
    portrandDirectionVectors32_t *narrow = NULL;
    portrandDirectionVectors64_t *wide = NULL;
    CHECK_STATUS(portrandGetDirectionVectors32(NULL, PORTRAND_DIRECTION_VECTORS_32_JOEKUO6),
                 refusal);
    CHECK_STATUS(portrandGetDirectionVectors64(NULL, PORTRAND_DIRECTION_VECTORS_64_JOEKUO6),
                 refusal);
    CHECK_STATUS(portrandGetDirectionVectors32(&narrow, PORTRAND_DIRECTION_VECTORS_64_JOEKUO6),
                 refusal);
    CHECK_STATUS(portrandGetDirectionVectors64(&wide, PORTRAND_DIRECTION_VECTORS_32_JOEKUO6),
                 refusal);
    CHECK_REFUSED(portrandGetDirectionVectors32(&narrow, (portrandDirectionVectorSet_t)77), refusal,
                  "77");
    CHECK_STATUS(portrandGetScrambleConstants32(NULL), refusal);
    CHECK_STATUS(portrandGetScrambleConstants64(NULL), refusal);
    CHECK(!narrow && !wide);
}

static void plain_vectors_are_joe_and_kuos(void)
{
    portrandDirectionVectors32_t *narrow = NULL;
    portrandDirectionVectors64_t *wide = NULL;
    if (!CHECK_OK(portrandGetDirectionVectors32(&narrow, PORTRAND_DIRECTION_VECTORS_32_JOEKUO6)) ||
        !CHECK_OK(portrandGetDirectionVectors64(&wide, PORTRAND_DIRECTION_VECTORS_64_JOEKUO6))) {
        return;
    }
    /* The first m of the polynomials 1, x + 1, x^2 + x + 1 and x^3 + x + 1. */
    const unsigned first[4][5] = {
        {1, 1, 1, 1, 1}, {1, 3, 5, 15, 17}, {1, 3, 3, 9, 29}, {1, 3, 1, 5, 31}};
    for (size_t d = 0; d < 4; ++d) {
        for (size_t bit = 0; bit < 5; ++bit) {
            CHECK_EQUAL(narrow[d][bit], first[d][bit] << (31 - bit));
        }
    }
    for (size_t d = 0; d < PORTRAND_MAX_DIMENSIONS; ++d) {
        for (size_t bit = 0; bit < 32; ++bit) {
            CHECK_EQUAL(narrow[d][bit], wide[d][bit] >> 32);
            CHECK_EQUAL(wide[d][bit] << bit, 1ULL << 63);
        }
    }
}

static void scrambled_tables_cover_every_dimension(void)
{
    portrandDirectionVectors32_t *narrow = NULL;
    portrandDirectionVectors64_t *wide = NULL;
    const unsigned *narrow_constants = NULL;
    const unsigned long long *wide_constants = NULL;
    if (!CHECK_OK(portrandGetDirectionVectors32(&narrow,
                                                PORTRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6)) ||
        !CHECK_OK(portrandGetDirectionVectors64(&wide,
                                                PORTRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6)) ||
        !CHECK_OK(portrandGetScrambleConstants32(&narrow_constants)) ||
        !CHECK_OK(portrandGetScrambleConstants64(&wide_constants))) {
        return;
    }
    for (size_t d = 1; d < PORTRAND_MAX_DIMENSIONS; ++d) {
        /* A scramble keeps the first two points in different halves. */
        CHECK(narrow[d][0] >> 31 && wide[d][0] >> 63);
        CHECK(narrow_constants[d] != narrow_constants[d - 1]);
        CHECK(wide_constants[d] != wide_constants[d - 1]);
    }
}

void test_tables(void)
{
    RUN(getters_refuse_bad_arguments);
    RUN(plain_vectors_are_joe_and_kuos);
    RUN(scrambled_tables_cover_every_dimension);
}
