/* What every state promises, whoever computes its numbers. */
#include "script.h"
#include "statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

namespace
{

constexpr portrand_u64 seed = 0x9E3779B97F4A7C15;
constexpr portrand_u64 most = ~0ull;

std::vector<subject> ours(unsigned engines)
{
    std::vector<subject> found;
    for (const subject &tested : subjects()) {
        if (tested.through != api::direct && tested.is(engines)) {
            found.push_back(tested);
        }
    }
    return found;
}

call init(portrand_u64 subsequence, portrand_u64 offset, portrand_u64 with_seed = seed)
{
    return {function::init, offset, with_seed, subsequence};
}

/* The results of `count` calls that follow `calls` on a new state. By default that is past Sobol's
 * first point, which lies further out than any sample should. */
results repeat(const subject &tested, const script &cycle, size_t count,
               script calls = {init(3, 1)})
{
    if (tested.kind == engine::mtgp32) {
        calls.erase(calls.begin());
    }
    const size_t first = calls.size();
    for (size_t i = 0; i < count; ++i) {
        calls.push_back(cycle[i % cycle.size()]);
    }
    const results made = run(tested, calls);
    return {made.begin() + long(first), made.end()};
}

std::vector<portrand_u64> words_after(const subject &tested, const script &calls)
{
    std::vector<portrand_u64> words;
    for (const result &made : repeat(tested, {{function::word}}, 9, calls)) {
        words.push_back(made.integer[0]);
    }
    return words;
}

void check_same_place(const subject &tested, const char *what, const script &a, const script &b)
{
    describe(tested, what);
    const std::vector<portrand_u64> expected = words_after(tested, b);
    CHECK_SAME(words_after(tested, a).data(), expected.data(), expected.size(), 8);
    CHECK(expected[0] != expected[1] || expected[1] != expected[2]);
}

void offsets_and_skips_equal_steps()
{
    for (const subject &tested : ours(not_mtgp32)) {
        for (const portrand_u64 n : {0u, 1u, 2u, 3u, 4u, 7u, 1030u}) {
            script steps(n + 4, {function::word});
            steps[0] = init(5, 0);
            check_same_place(tested, "offset", {init(5, n + 3)}, steps);
            check_same_place(tested, "skip", {init(5, 3), {function::skipahead, n}}, steps);
        }
        check_same_place(tested, "the longest skip", {init(5, 3), {function::skipahead, most}},
                         {init(5, 1ull << 63), {function::skipahead, (1ull << 63) + 2}});
    }
}

void subsequences_are_as_far_apart_as_documented()
{
    const call half = {function::skipahead, 1ull << 63};
    for (const subject &tested : ours(seeded)) {
        const bool mrg = tested.kind == engine::mrg32k3a;
        script halves(1 + (mrg ? 8192 : tested.is(only_philox) ? 8 : 16), half);
        halves[0] = init(5, 2);
        check_same_place(tested, "one subsequence", {init(6, 2)}, halves);
        /* Stepping over the end carries through every word of Philox's counter. */
        halves[0] = init(0xFFFFFFFF, 0);
        halves.back().n -= 3;
        halves.insert(halves.end(), 3, {function::word});
        check_same_place(tested, "the end of a subsequence", {init(1ull << 32, 0)}, halves);
        for (const portrand_u64 n : {1ull, (1ull << 51) - 1, 1ull << 51, most - 9}) {
            check_same_place(tested, "subsequences", {init(9 + n, 2)},
                             {init(9, 2), {function::skipahead_subsequence, n}});
        }
        check_same_place(tested, "sequences", {init(9 + (mrg ? 8191ull << 51 : 8191), 2)},
                         {init(9, 2), {function::skipahead_sequence, 8191}});
        const call sequences = {function::skipahead_sequence, most / 2};
        check_same_place(tested, "the most sequences", {init(0, 0), sequences, sequences},
                         {init(0, 0), {function::skipahead_sequence, most - 1}});
    }
}

void no_seed_leaves_mrg32k3a_stuck()
{
    for (const subject &tested : ours(1u << int(engine::mrg32k3a))) {
        const portrand_u64 both = 0xAAAAAAAA55555555;
        check_same_place(tested, "both stuck", {init(4, 1, both)}, {init(4, 1, 0)});
        /* rocRAND multiplies by the seed, so there a modulus sticks one component. */
        const bool rocrand = tested.through == api::vendor && vendor_name == std::string("rocRAND");
        const portrand_u64 modulus = 4294967087;
        check_same_place(tested, "one stuck", {init(4, 1, rocrand ? modulus : both ^ modulus)},
                         {init(4, 1, 0)});
    }
}

void sobol_points_follow_the_definition()
{
    const portrand_u64 *vectors = tables_for(false).vectors64;
    for (const subject &tested : ours(sobols)) {
        const bool wide = tested.is(wide_sobols);
        for (const portrand_u64 offset :
             {0ull, 0xFFFFFFF0ull, 0xFFFFFFFCull << 8 * wide, 0x123456789ABCDEFull, most - 20}) {
            const portrand_u64 first = wide ? offset : std::min(offset & 0xFFFFFFFF, 0xFFFFFFF0ull);
            const std::vector<portrand_u64> words = words_after(tested, {init(0, first)});
            describe(tested, "points");
            for (portrand_u64 i = 0; i < words.size(); ++i) {
                const portrand_u64 gray = (first + i) ^ (first + i) >> 1;
                portrand_u64 point = tested.is(scrambled_sobols) ? seed : 0;
                for (int bit = 0; bit < 64; ++bit) {
                    point ^= gray >> bit & 1 ? vectors[bit] : 0;
                }
                CHECK_EQUAL(words[i], wide ? point : point >> 32);
            }
        }
    }
}

void wide_calls_give_the_same_words()
{
    for (const subject &tested : ours(not_sobol32)) {
        describe(tested, "long_long");
        const script start = {init(1, 3), {function::word}};
        const std::vector<portrand_u64> words = words_after(tested, start);
        CHECK_EQUAL(repeat(tested, {{function::long_long}}, 1, start)[0].integer[0],
                    tested.is(wide_sobols) ? words[0] : words[1] << 32 | words[0]);
        for (portrand_u64 offset = 0; tested.is(only_philox) && offset < 4; ++offset) {
            describe(tested, "four words");
            const results made = repeat(tested, {{function::word4}}, 2, {init(1, offset)});
            const std::vector<portrand_u64> singles = words_after(tested, {init(1, offset)});
            CHECK_SAME(made[0].integer, singles.data(), 4, 8);
            CHECK_SAME(made[1].integer, singles.data() + 4, 4, 8);
        }
    }
}

std::vector<double> sample(const subject &tested, const function_row &row, const call &c)
{
    std::vector<double> values;
    for (const result &made : repeat(tested, {c}, check_is_emulated() ? 512 : 4096)) {
        values.insert(values.end(), made.real, made.real + row.values);
    }
    return values;
}

void check_counts(const std::vector<double> &values, double rate)
{
    if (rate == 0) {
        CHECK(*std::max_element(values.begin(), values.end()) == 0);
    } else {
        CHECK_FITS(fit_poisson(values.data(), values.size(), rate));
    }
}

void check_law(const subject &tested, const function_row &row)
{
    if (row.makes == output::poisson) {
        for (const double rate : {0.0, 0.3, 15.0, 100.0, 700.0, 1500.0, 1e5, 2e9}) {
            check_counts(sample(tested, row, {row.id, 0, 0, 0, rate}), rate);
        }
    } else if (row.makes == output::discrete) {
        for (portrand_u64 table = 0; table < 3; ++table) {
            check_counts(sample(tested, row, {row.id, table}), table_rates[table]);
        }
    } else {
        const bool wide = row.id == function::long_long || tested.is(wide_sobols);
        const std::vector<double> values = sample(tested, row, {row.id, 0, 0, 0, 0.5, 0.75});
        const law expected = row.makes == output::bits      ? uniform_law(0, wide ? 0x1p64 : 0x1p32)
                             : row.makes == output::uniform ? uniform_law(0, 1)
                             : row.makes == output::normal  ? normal_law(0, 1)
                                                            : log_normal_law(0.5, 0.75);
        CHECK_FITS(fit_kolmogorov_smirnov(values.data(), values.size(), expected));
        const auto range = std::minmax_element(values.begin(), values.end());
        CHECK(row.makes != output::uniform || (*range.first > 0 && *range.second <= 1));
    }
}

void every_function_fits_its_law()
{
    for (const function_row &row : functions) {
        for (const subject &tested : ours(row.makes == output::none ? 0 : row.engines)) {
            describe(tested, row.name);
            check_law(tested, row);
        }
    }
}

void a_spare_log_normal_takes_the_new_parameters()
{
    for (const subject &tested : ours(seeded)) {
        describe(tested, "log-normal");
        for (const function id : {function::log_normal, function::log_normal_double}) {
            const results made = repeat(tested, {{id, 0, 0, 0, 0, 1}, {id, 0, 0, 0, 3, 0}}, 2);
            CHECK_NEAR(made[1].real[0], std::exp(3.0), 1e-4);
        }
    }
}

void portable_states_take_any_poisson_rate()
{
    for (const subject &tested : ours(every_engine)) {
        for (const double rate :
             {-1.0, -0.0, 1e-320, 2.1e9, std::numeric_limits<double>::infinity(),
              std::numeric_limits<double>::quiet_NaN()}) {
            if (tested.through == api::portable) {
                describe(tested, "a rate out of range");
                CHECK_EQUAL(repeat(tested, {{function::poisson, 0, 0, 0, rate}}, 2)[1].integer[0],
                            0);
            }
        }
    }
}

} // namespace

void run_contract_tests()
{
    RUN(offsets_and_skips_equal_steps);
    RUN(subsequences_are_as_far_apart_as_documented);
    RUN(no_seed_leaves_mrg32k3a_stuck);
    RUN(sobol_points_follow_the_definition);
    RUN(wide_calls_give_the_same_words);
    RUN(every_function_fits_its_law);
    RUN(a_spare_log_normal_takes_the_new_parameters);
    RUN(portable_states_take_any_poisson_rate);
}
