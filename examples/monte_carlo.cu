/* The price of an Asian call option by Monte Carlo. One kernel, for nvcc and hipcc alike, runs on
 * the vendor's Philox and on the portable one: only the type of its state differs. */
#include "check.h"

#include <portrand/portrand_kernel.h>
#include <portrand/portrand_runtime.h>

#include <cmath>
#include <vector>

constexpr unsigned threads = 256;
constexpr unsigned paths = 1u << 20;
constexpr int days = 250;
constexpr float spot = 100, strike = 100, rate = 0.05f, volatility = 0.2f; /* for one year */

/* The option pays on the geometric mean of the daily prices, so a formula can check the answer. */
template <class State>
__global__ void simulate(unsigned long long seed, float *payoffs)
{
    const unsigned path = blockIdx.x * threads + threadIdx.x;
    State state;
    portrand_init(seed, path, 0, &state);

    const float drift = (rate - volatility * volatility / 2) / days;
    const float shock = volatility / sqrtf(days);
    float log_return = 0;
    float sum = 0;
    for (int day = 0; day < days; ++day) {
        log_return += drift + shock * portrand_normal(&state);
        sum += log_return;
    }
    payoffs[path] = expf(-rate) * fmaxf(spot * expf(sum / days) - strike, 0);
}

static double exact_price()
{
    const double n = days;
    const double mean = (rate - volatility * volatility / 2) * (n + 1) / (2 * n);
    const double deviation = volatility * std::sqrt((n + 1) * (2 * n + 1) / 6) / n;
    const double d = (std::log(spot / strike) + mean) / deviation;
    const auto cdf = [](double x) { return std::erfc(-x / std::sqrt(2.0)) / 2; };
    return std::exp(-rate) *
           (spot * std::exp(mean + deviation * deviation / 2) * cdf(d + deviation) -
            strike * cdf(d));
}

/* Gives whether the estimate is within four standard errors of the formula. */
template <class State>
static bool estimate(const char *name)
{
    std::vector<float> payoffs(paths);
    void *on_device = nullptr;
    check(portrandMalloc(&on_device, paths * sizeof(float)));
    simulate<State><<<paths / threads, threads>>>(42, static_cast<float *>(on_device));
    check(portrandMemcpy(payoffs.data(), on_device, paths * sizeof(float)));
    check(portrandFree(on_device));

    double sum = 0;
    double squares = 0;
    for (const double payoff : payoffs) {
        sum += payoff;
        squares += payoff * payoff;
    }
    const double price = sum / paths;
    const double error = std::sqrt((squares / paths - price * price) / paths);
    printf("%-15s %.4f +- %.4f\n", name, price, error);
    return std::fabs(price - exact_price()) < 4 * error;
}

int main()
{
    printf("%-15s %.4f\n", "formula", exact_price());
    const bool vendor = estimate<portrandStatePhilox4_32_10_t>("vendor state");
    const bool portable = estimate<portrandPortableStatePhilox4_32_10_t>("portable state");
    return vendor && portable ? EXIT_SUCCESS : EXIT_FAILURE;
}
