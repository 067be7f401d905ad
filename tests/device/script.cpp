#include "script.h"
#include "statistics.h"

#include <portrand/portrand.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

namespace
{

std::vector<subject> chosen;

/* A GPU build's library makes these only on a GPU. Its 128 buckets send all to the search. */
struct host_distribution {
    std::vector<portrand_u32> last_words;
    portrand_u32 guide[256];
    portrandDiscreteDistribution_st handle;

    portrandDiscreteDistribution_t build(double rate)
    {
        const law poisson = poisson_law(rate);
        const double first = std::floor(std::max(rate - 8 * std::sqrt(rate), 0.0));
        for (double sum = 0; sum < 1 - 1e-8;) {
            sum += rate > 0 ? poisson.at(&poisson, first + double(last_words.size())) : 1;
            last_words.push_back(portrand_u32(std::clamp(sum * 0x1p32 - 0.5, 0.0, 0x1p32 - 1)));
        }
        last_words.back() = 0xFFFFFFFF;
        for (portrand_u64 place = 0; place < std::size(guide); ++place) {
            const portrand_u64 word = std::min((place + 1) / 2 << 25, 0xFFFFFFFFULL);
            const auto found = std::lower_bound(last_words.begin(), last_words.end(), word);
            guide[place] = portrand_u32(found - last_words.begin()) << 1 | 1;
        }
        handle = {{guide, last_words.data(), portrand_u32(first), 25, 1}, nullptr};
        return &handle;
    }
};

tables make_tables(bool on_gpu)
{
    tables made = {};
    uint64_t random = 1;
    /* Any odd numbers below 2^(bit + 1) make a dimension that fills the interval evenly. */
    for (int bit = 0; bit < 64; ++bit) {
        made.vectors64[bit] = (check_random(&random) | 1) << (63 - bit);
    }
    for (int bit = 0; bit < 32; ++bit) {
        made.vectors32[bit] = portrand_u32(made.vectors64[bit] >> 32);
    }
    static host_distribution on_host[3];
    for (int i = 0; i < 3; ++i) {
        if (on_gpu) {
            CHECK_OK(portrandCreatePoissonDistribution(table_rates[i], &made.distributions[i]));
        } else {
            made.distributions[i] = on_host[i].build(table_rates[i]);
        }
    }
    return made;
}

} // namespace

const tables &tables_for(bool on_gpu)
{
    if (on_gpu) {
        static const tables for_gpu = make_tables(true);
        return for_gpu;
    }
    static const tables for_cpu = make_tables(false);
    return for_cpu;
}

const std::vector<subject> &subjects()
{
    return chosen;
}

void describe(const subject &tested, const char *detail)
{
    const char *const apis[] = {"portable", "vendor", "direct"};
    const char *const engines[] = {"Philox",  "XORWOW",           "MRG32k3a", "MTGP32",
                                   "Sobol32", "ScrambledSobol32", "Sobol64",  "ScrambledSobol64"};
    check_context("%s %s: %s", apis[int(tested.through)], engines[int(tested.kind)], detail);
}

results run(const subject &tested, const script &calls)
{
    std::vector<char> state;
    return tested.run(calls, state);
}

int check_subjects(int argc, char **argv, std::vector<subject> all)
{
    const std::string topic = argc == 2 ? argv[1] : "";
    chosen = std::move(all);
    if (topic == "contract") {
        run_contract_tests();
    } else if (topic == "equality") {
        run_equality_tests();
    } else {
        std::fprintf(stderr, "usage: %s contract|equality\n", argv[0]);
        return 2;
    }
    return check_finish();
}
