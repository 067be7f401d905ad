/* The price of a call on a basket of stocks, by Monte Carlo and by scrambled Sobol. Each method
 * runs several times with different seeds, and the spread of those replicates gives its error. For
 * Sobol nothing else does: the points of one run are not independent. */
#include <portrand/portrand.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace rng = portrand_cpp;

constexpr unsigned stocks = 4;
constexpr std::size_t paths = 1 << 14; /* Sobol points are best spread at a power of two. */
constexpr unsigned replicates = 32;
constexpr double spot = 100, strike = 100, rate = 0.05, volatility = 0.3; /* for one year */
constexpr double drift = rate - volatility * volatility / 2;

/* The option pays on the geometric mean of independent stocks. That mean is log-normal, so the
 * Black-Scholes formula gives the exact price. */
static double black_scholes()
{
    const auto normal_cdf = [](double x) { return std::erfc(-x / std::sqrt(2.0)) / 2; };
    const double deviation = volatility / std::sqrt(stocks);
    const double forward = spot * std::exp(drift + deviation * deviation / 2);
    const double d = std::log(forward / strike) / deviation + deviation / 2;
    return std::exp(-rate) * (forward * normal_cdf(d) - strike * normal_cdf(d - deviation));
}

template <class Engine>
static double simulate(Engine &engine)
{
    /* A Sobol engine writes every point's first dimension, then every point's second. */
    std::vector<double> log_returns(stocks * paths);
    rng::normal_distribution<double>(drift, volatility)(engine, log_returns.data(), stocks * paths);

    double payoffs = 0;
    for (std::size_t path = 0; path < paths; ++path) {
        double sum = 0;
        for (unsigned stock = 0; stock < stocks; ++stock) {
            sum += log_returns[stock * paths + path];
        }
        payoffs += std::max(spot * std::exp(sum / stocks) - strike, 0.0);
    }
    return std::exp(-rate) * payoffs / paths;
}

struct estimate {
    double price, error;
};

template <class Engine>
static estimate replicate(Engine engine)
{
    double sum = 0;
    double squares = 0;
    for (unsigned seed = 1; seed <= replicates; ++seed) {
        engine.seed(seed);
        const double price = simulate(engine);
        sum += price;
        squares += price * price;
    }
    const double mean = sum / replicates;
    return {mean, std::sqrt((squares / replicates - mean * mean) / (replicates - 1))};
}

static bool report(const char *method, estimate result)
{
    std::printf("%-16s %.5f +- %.5f\n", method, result.price, result.error);
    return std::abs(result.price - black_scholes()) < 4 * result.error;
}

int main()
try {
    const estimate pseudo = replicate(rng::portable<rng::philox4x32_10>(rng::memory::host));
    const estimate quasi =
        replicate(rng::portable<rng::scrambled_sobol64>(rng::memory::host, stocks));

    std::printf("%-16s %.5f\n", "Black-Scholes", black_scholes());
    const bool pseudo_agrees = report("Monte Carlo", pseudo);
    const bool quasi_agrees = report("scrambled Sobol", quasi);
    std::printf("Monte Carlo would need %.0f times the paths to match Sobol's error\n",
                std::pow(pseudo.error / quasi.error, 2));
    return pseudo_agrees && quasi_agrees ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception &failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return EXIT_FAILURE;
}
