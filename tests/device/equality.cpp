/* Whose numbers each state gives, under seeded scripts that mix every call. */
#include "script.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace
{

using filter = bool (*)(const subject &tested, const call &c);

const function_row &row_of(const call &c)
{
    return functions[static_cast<int>(c.id)];
}

/* Its counts and rates are those that both vendors get right. */
script mixed_script(const subject &tested, filter allows)
{
    const double rates[] = {0, 0.7, 20, 300, 3000, 1e6};
    uint64_t random = 11;
    script calls;
    while (calls.size() < 3000) {
        const bool first = calls.empty() && tested.kind != engine::mtgp32;
        const function_row &row =
            functions[first ? 0 : check_random(&random) % std::size(functions)];
        const unsigned shift = unsigned(check_random(&random) % 24);
        call c = {row.id, check_random(&random) >> shift, check_random(&random),
                  check_random(&random) >> (13 + shift)};
        if (tested.is(sobols)) {
            c.n >>= 40;
        } else if (row.id == function::skipahead_subsequence) {
            c.n >>= 13;
        }
        c.n = row.makes == output::discrete ? c.n % 3 : c.n;
        c.a = row.makes == output::poisson ? rates[c.seed % std::size(rates)] : 0.25;
        c.b = 0.625;
        if (tested.is(row.engines) && allows(tested, c)) {
            calls.push_back(c);
        }
    }
    return calls;
}

const subject *find(const std::vector<subject> &all, engine kind, api through)
{
    const auto found = std::find_if(all.begin(), all.end(), [=](const subject &other) {
        return other.kind == kind && other.through == through;
    });
    return found == all.end() ? nullptr : &*found;
}

void check_identical(const results &actual, const results &expected)
{
    CHECK_SAME(actual.data(), expected.data(), expected.size(), sizeof(result));
}

void vendor_states_equal_direct_calls()
{
    if (!vendor_name) {
        check_skip("there is no vendor");
    }
    for (const subject &direct : subjects()) {
        if (direct.through == api::direct) {
            const script calls = mixed_script(direct, [](const subject &tested, const call &c) {
                return row_of(c).makes != output::discrete || (tested.on_gpu && c.n == 1);
            });
            describe(direct, "a mixed script");
            check_identical(run(*find(subjects(), direct.kind, api::vendor), calls),
                            run(direct, calls));
        }
    }
}

void check_like_curand(const subject &portable, const subject &curand)
{
    const script calls = mixed_script(portable, [](const subject &tested, const call &c) {
        return row_of(c).makes < output::poisson &&
               (tested.kind != engine::philox || c.id != function::uniform_double);
    });
    const results actual = run(portable, calls);
    const results expected = run(curand, calls);
    for (size_t i = 0; i < calls.size(); ++i) {
        const function_row &row = row_of(calls[i]);
        describe(portable, row.name);
        const double tolerance = row.makes < output::normal ? 0
                                 : row.single_precision     ? 1e-5
                                                            : 1e-13;
        bool held = CHECK_SAME(actual[i].integer, expected[i].integer, 4, 8);
        for (unsigned k = 0; k < row.values; ++k) {
            const double value = expected[i].real[k];
            const double scale = row.makes == output::log_normal ? value : 1;
            held = CHECK_NEAR(actual[i].real[k], value, tolerance * scale) && held;
        }
        if (!held) {
            return;
        }
    }
}

void portable_states_give_curands_numbers()
{
    if (!vendor_name || vendor_name != std::string("cuRAND")) {
        check_skip("there is no cuRAND");
        return;
    }
    for (const subject &portable : subjects()) {
        if (portable.through == api::portable) {
            check_like_curand(portable, *find(subjects(), portable.kind, api::direct));
        }
    }
}

/* The script is cut in three, and its middle runs on the CPU from a copy of the state's bytes. */
void portable_states_go_on_anywhere()
{
    const std::vector<subject> on_cpu = cpu_subjects();
    for (const subject &tested : subjects()) {
        if (tested.through != api::portable) {
            continue;
        }
        const subject &cpu = *find(on_cpu, tested.kind, api::portable);
        const script calls =
            mixed_script(tested, [](const subject &, const call &) { return true; });
        std::vector<char> state;
        results joined;
        for (long part = 0; part < 3; ++part) {
            const script piece(calls.begin() + 1000 * part, calls.begin() + 1000 * (part + 1));
            const results made = (part == 1 ? cpu : tested).run(piece, state);
            joined.insert(joined.end(), made.begin(), made.end());
        }
        describe(tested, "a mixed script");
        check_identical(joined, run(cpu, calls));
    }
}

/* The first are what cuRAND's generators begin with. C++26 fixes the last for std::philox4x32. */
void portable_states_give_published_words()
{
    const struct {
        engine kind;
        call start;
        portrand_u32 word;
    } known[] = {{engine::philox, {function::init, 1, 0}, 3781805453},
                 {engine::xorwow, {function::init, 0, 1}, 2898200796},
                 {engine::xorwow, {function::init, 0, 1, 1}, 323845807},
                 {engine::mrg32k3a, {function::init, 0, 0}, 545508615},
                 {engine::mrg32k3a, {function::init, 0, 1, 1}, 756066790},
                 {engine::philox, {function::init, 9999, 20111115}, 1955073260}};
    for (const auto &row : known) {
        const subject &tested = *find(subjects(), row.kind, api::portable);
        CHECK_EQUAL(run(tested, {row.start, {function::word}})[1].integer[0], row.word);
    }
}

} // namespace

void run_equality_tests()
{
    RUN(vendor_states_equal_direct_calls);
    RUN(portable_states_give_curands_numbers);
    RUN(portable_states_go_on_anywhere);
    RUN(portable_states_give_published_words);
}
