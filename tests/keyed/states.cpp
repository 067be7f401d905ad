/* The keyed distributions on portable states: equal to the fills where the docs say so, and
 * otherwise true to their laws. */
#include "support.h"

#include <portrand/portable/kernel.h>

#include <cmath>
#include <vector>

namespace
{

using philox = portrandPortableStatePhilox4_32_10_t;

constexpr portrandKey_t key = {5, 6};
constexpr size_t n = 40000;

template <class Draw>
void check_equals_fill(portrandLaw_t what, Draw draw)
{
    check_context("%s %s", portrandGetDistributionName(what.distribution),
                  portrandGetDataTypeName(what.type));
    philox state;
    portrand_key_init(key, &state);
    std::vector<decltype(draw(&state))> drawn(101);
    auto filled = drawn;
    for (auto &value : drawn) {
        value = draw(&state);
    }
    CHECK_OK(
        portrandKeyFill(portrandFromKey(key), what, filled.data(), 0, filled.size(), &on_host));
    CHECK_SAME(drawn.data(), filled.data(), drawn.size(), sizeof drawn[0]);
}

void a_state_on_a_key_gives_its_fill()
{
    constexpr portrandInterval_t open = PORTRAND_INTERVAL_OPEN;
    constexpr portrandInterval_t mirrored = PORTRAND_INTERVAL_OPEN_CLOSED;
    check_equals_fill(portrandBitsLaw(PORTRAND_TYPE_U64),
                      [](philox *s) { return portrand_long_long(s); });
    check_equals_fill(portrandUniformLaw(PORTRAND_TYPE_F32, -1, 6, mirrored),
                      [](philox *s) { return portrand_interval(s, -1, 6, mirrored); });
    check_equals_fill(portrandUniformLaw(PORTRAND_TYPE_F64, 0.1, 6, open),
                      [](philox *s) { return portrand_interval_double(s, 0.1, 6, open); });
    check_equals_fill(portrandExponentialLaw(PORTRAND_TYPE_F32, 3),
                      [](philox *s) { return portrand_exponential(s, 3); });
    check_equals_fill(portrandExponentialLaw(PORTRAND_TYPE_F64, 3),
                      [](philox *s) { return portrand_exponential_double(s, 3); });
    check_equals_fill(portrandNormalLaw(PORTRAND_TYPE_F32, 0, 1),
                      [](philox *s) { return portrand_normal(s); });
    check_equals_fill(portrandLogNormalLaw(PORTRAND_TYPE_F64, 1, 2),
                      [](philox *s) { return portrand_log_normal_double(s, 1, 2); });
    check_equals_fill(portrandNormalLaw(PORTRAND_TYPE_F16, 1, 2),
                      [](philox *s) { return portrand_normal_half(s, 1, 2); });
    check_equals_fill(portrandNormalLaw(PORTRAND_TYPE_BF16, 1, 2),
                      [](philox *s) { return portrand_normal_bfloat16(s, 1, 2); });
    check_equals_fill(portrandLogNormalLaw(PORTRAND_TYPE_F16, 1, 2),
                      [](philox *s) { return portrand_log_normal_half(s, 1, 2); });
    check_equals_fill(portrandLogNormalLaw(PORTRAND_TYPE_BF16, 1, 2),
                      [](philox *s) { return portrand_log_normal_bfloat16(s, 1, 2); });

    check_equals_fill(portrandCauchyLaw(PORTRAND_TYPE_F32, 1, 2),
                      [](philox *s) { return portrand_cauchy(s, 1, 2); });
    check_equals_fill(portrandWeibullLaw(PORTRAND_TYPE_F64, 3),
                      [](philox *s) { return portrand_weibull_double(s, 3); });
    check_equals_fill(portrandStudentTLaw(PORTRAND_TYPE_F64, 3),
                      [](philox *s) { return portrand_student_t_double(s, 3); });
    check_equals_fill(portrandGeometricLaw(PORTRAND_TYPE_I64, 0.1),
                      [](philox *s) { return portrand_geometric(s, 0.1); });

    const double weights[] = {1, 0, 3, 2};
    buffer tabulated = tabulate(false, weights, COUNT_OF(weights), nullptr);
    const auto *choices = reinterpret_cast<portrandWeightTable_t *>(tabulated.data);
    check_equals_fill(portrandChoiceLaw(PORTRAND_TYPE_U32, choices),
                      [=](philox *s) { return portrand_choice(s, choices); });
    buffer_destroy(&tabulated);

    portrandDiscreteDistribution_t table = nullptr;
    CHECK_OK(portrandCreateDiscreteDistributionHost(weights, COUNT_OF(weights), &table));
    check_equals_fill(portrandDiscreteLaw(table),
                      [=](philox *s) { return portrand_discrete(s, table); });
    CHECK_OK(portrandDestroyDistributionHost(table));
}

template <class Draw>
std::vector<double> sample_of(Draw draw)
{
    std::vector<double> values(n);
    for (double &value : values) {
        value = static_cast<double>(draw());
    }
    return values;
}

template <class Draw>
double fit_thirds(Draw draw)
{
    uint64_t counts[3] = {};
    for (const double third : sample_of(draw)) {
        if (third != 0 && third != 1 && third != 2) {
            return 0;
        }
        ++counts[static_cast<int>(third)];
    }
    return fit_counts(counts, nullptr, 3);
}

template <class State>
void laws_fit()
{
    State state;
    portrand_init(1, 2, 3, &state);
    State *const s = &state;
    CHECK_FITS(fit_thirds([=] { return portrand_integer(s, -1, 1) + 1; }));
    CHECK_FITS(fit_thirds([=] { return portrand_integer(s, 0u, (3u << 30) - 1) % 3; }));
    CHECK_FITS(fit_thirds([=] { return portrand_integer(s, 1ull << 62, ~0ull) % 3; }));
    CHECK_FITS(fit_thirds([=] { return portrand_interval_half(s, 1024, 1027).bits - 0x6400; }));
    CHECK_FITS(fit_thirds([=] {
        return portrand_interval_bfloat16(s, 128, 132, PORTRAND_INTERVAL_OPEN).bits - 0x4301;
    }));
    std::vector<double> values = sample_of([=] { return portrand_gamma(s, 0.4f, 2); });
    CHECK_FITS(fit_tails(values.data(), n, gamma_law(0.4, 2)));
    values = sample_of([=] { return portrand_gamma_double(s, 1.5); });
    CHECK_FITS(fit_kolmogorov_smirnov(values.data(), n, gamma_law(1.5, 1)));
    values = sample_of([=] { return portrand_bernoulli(s, 0.2); });
    CHECK_FITS(fit_binomial(values.data(), n, 1, 0.2));
    values = sample_of([=] { return portrand_binomial(s, 200, 0.6); });
    CHECK_FITS(fit_binomial(values.data(), n, 200, 0.6));
}

/* Shapes of 1 make these laws simple. */
void laws_of_several_stages_fit()
{
    philox state;
    portrand_key_init(key, &state);
    philox *const s = &state;
    std::vector<double> values =
        sample_of([=] { return std::pow(portrand_beta(s, 0.25f, 1), 0.25); });
    CHECK_FITS(fit_tails(values.data(), n, uniform_law(0, 1)));
    values = sample_of([=] {
        const double alphas[] = {1, 1, 1};
        double shares[3];
        portrand_dirichlet(s, alphas, 3, shares);
        return std::pow(shares[0] + shares[2], 2);
    });
    CHECK_FITS(fit_tails(values.data(), n, uniform_law(0, 1)));
    values = sample_of([=] {
        const double chances[] = {0.2, 0.5, 0.3};
        portrand_u32 counts[3];
        portrand_multinomial(s, 50, chances, 3, counts);
        return counts[0] + counts[2];
    });
    CHECK_FITS(fit_binomial(values.data(), n, 50, 0.5));
    values = sample_of([=] { return portrand_negative_binomial(s, 1, 0.25) < 2; });
    CHECK_FITS(fit_binomial(values.data(), n, 1, 1 - 0.75 * 0.75));
}

void a_second_word_breaks_a_bernoulli_tie()
{
    philox state;
    portrand_key_init(key, &state);
    philox ahead = state;
    const double first = portrand(&ahead);
    const double leading = std::ldexp(first, 21) + (portrand(&ahead) >> 11);
    for (int above = 0; above < 2; ++above) {
        ahead = state;
        CHECK_EQUAL(portrand_bernoulli(&ahead, std::ldexp(leading + above, -53)), above);
    }
}

void bad_parameters_still_return()
{
    philox state;
    portrand_key_init(key, &state);
    for (const double bad : {double{NAN}, double{INFINITY}, -1.0}) {
        const unsigned before = state.ctr.x;
        portrand_gamma_double(&state, bad);
        portrand_binomial(&state, 100, bad);
        CHECK(state.ctr.x - before <= 2 * PORTRAND_MOST_TRIES);
    }
}

} // namespace

int main()
{
    RUN(a_state_on_a_key_gives_its_fill);
    RUN(laws_fit<philox>);
    RUN(laws_fit<portrandPortableStateXORWOW_t>);
    RUN(laws_fit<portrandPortableStateMRG32k3a_t>);
    RUN(laws_of_several_stages_fit);
    RUN(a_second_word_breaks_a_bernoulli_tie);
    RUN(bad_parameters_still_return);
    return check_finish();
}
