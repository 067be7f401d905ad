/* The real header's code reads the drop-in library's Poisson tables, in the CPU backend's memory.
 */
#define QUALIFIERS static inline
#include <curand_kernel.h>

#include "check.h"
#include "report.h"

#include <map>

static void check_law(double rate)
{
    constexpr unsigned words = 1u << 20;
    curandDiscreteDistribution_t table = nullptr;
    REQUIRE(curandCreatePoissonDistribution(rate, &table));
    std::map<unsigned, double> shares;
    for (unsigned i = 0; i < words; ++i) {
        shares[_curand_discrete(i << 12 | 1u << 11, table)] += 1.0 / words;
    }
    double sum = 0;
    for (const auto &[value, share] : shares) {
        const double probability = exp(value * log(rate) - rate - lgamma(value + 1.0));
        /* Each column of the table that holds the value can be one word out. */
        CHECK_NEAR(share, probability, 0.01 * probability + 2.0 / words);
        sum += probability;
    }
    CHECK_NEAR(sum, 1, 1e-3);
    CHECK(_curand_discrete(~0u, table) < rate + 8 * sqrt(rate) + 10);
    REQUIRE(curandDestroyDistribution(table));
}

static void the_tables_hold_the_poisson_law()
{
    for (const double rate : {0.001, 1.0, 30.5, 2000.0, 400000.0}) {
        check_context("rate %g", rate);
        check_law(rate);
    }
}

int main()
{
    RUN(the_tables_hold_the_poisson_law);
    return check_finish();
}
