/* The device API from C, and the Poisson quantile that Sobol states use. */
#include "check.h"
#include "statistics.h"

#include <portrand/portrand.h>
#include <portrand/portrand_mtgp32_host.h>

#include <math.h>

/* These are the second words of cuRAND's generators with seed 1. */
static void states_give_curands_words(void)
{
    portrandPortableStatePhilox4_32_10_t philox;
    portrandPortableStateXORWOW_t xorwow;
    portrandPortableStateMRG32k3a_t mrg32k3a;
    portrand_philox_state_init(1, 0, 1, &philox);
    portrand_xorwow_state_init(1, 1, 0, &xorwow);
    portrand_mrg32k3a_state_init(1, 1, 0, &mrg32k3a);
    CHECK_EQUAL(portrand_draw_word(portrand_philox_source(&philox)), 3842641596);
    CHECK_EQUAL(portrand_draw_word(portrand_xorwow_source(&xorwow)), 323845807);
    CHECK_EQUAL(portrand_draw_word(portrand_mrg32k3a_source(&mrg32k3a)), 756066790);
}

/* The least word that gives more than `value`. */
static double first_word_past(uint32_t value, double rate)
{
    uint64_t low = 0;
    uint64_t high = UINT64_C(1) << 32;
    while (low < high) {
        const uint64_t middle = (low + high) / 2;
        if (portrand_poisson_quantile((uint32_t)middle, rate) > value) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return (double)low;
}

/* Counts the words that lie between each step of the quantile and that of the true CDF. */
static void poisson_quantile_is_as_exact_as_documented(void)
{
    const double rates[] = {0, 1e-12, 1e-3, 1, 40.5, 255.99, 256, 700, 1e5};
    for (int i = 0; i < PORTRAND_COUNT(rates); ++i) {
        const double rate = rates[i];
        const double reach = 7 * sqrt(rate) + 10;
        double misplaced = 0;
        for (uint32_t value = (uint32_t)fmax(rate - reach, 0); value < rate + reach; ++value) {
            const double cdf = rate > 0 ? upper_gamma(value + 1.0, rate) : 1;
            misplaced += fabs(first_word_past(value, rate) - floor(cdf * 0x1p32 + 0.5));
        }
        check_context("rate %g", rate);
        CHECK_NEAR(misplaced, 0, rate < 256 ? 1 : 1e-5 * 0x1p32);
    }
}

static void mtgp32_helpers_need_a_vendor(void)
{
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    CHECK_OK(portrandGetBackend(&backend));
    CHECK_STATUS(portrandMakeMTGP32Constants(NULL, NULL), PORTRAND_STATUS_OUT_OF_RANGE);
    if (backend == PORTRAND_BACKEND_CPU) {
        void *unread = &backend;
        CHECK_STATUS(portrandMakeMTGP32Constants(unread, unread), PORTRAND_STATUS_NOT_IMPLEMENTED);
        CHECK_STATUS(portrandMakeMTGP32KernelState(unread, unread, unread, 1, 0),
                     PORTRAND_STATUS_NOT_IMPLEMENTED);
    }
}

int main(void)
{
    RUN(states_give_curands_words);
    RUN(poisson_quantile_is_as_exact_as_documented);
    RUN(mtgp32_helpers_need_a_vendor);
    return check_finish();
}
