/* The later laws and the public functions give the host's bits in a kernel built with fast math. */
#include "support.h"

#include <portrand/portrand_kernel.h>

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned results = 30;

__host__ __device__ void compute(unsigned i, const portrandWeightTable_t *table, double *out)
{
    portrandPortableStateXORWOW_t state = {};
    state.v[0] = 0x9E3779B9u * (i + 1);
    state.v[4] = ~state.v[0];
    auto *const s = &state;
    const auto size = static_cast<float>(1 + i) / 16;
    const float alphas[] = {size, 0.5f};
    const double chances[] = {0.25, 0.75};
    float shares[2];
    portrand_u32 counts[2];
    portrand_dirichlet(s, alphas, 2, shares);
    portrand_multinomial(s, i, chances, 2, counts);
    const float u = portrand_uniform(s);
    const double tiny = portrand_f64_from_bits(portrand_long_long(s) >> (2 + i % 12));
    const portrand_pair_f32 narrow = portrand_exact_sincospi_f32(portrand_mul_f32(u, 9));
    const portrand_pair_f64 wide = portrand_exact_sincospi_f64(portrand_mul_f64(u, -9));
    const double all[results] = {
        shares[0],
        shares[1],
        static_cast<double>(counts[0]),
        portrand_cauchy(s),
        portrand_logistic_double(s),
        portrand_gumbel(s),
        portrand_weibull(s, size),
        portrand_pareto_double(s, size),
        portrand_rayleigh(s),
        portrand_beta(s, 0.5f, size),
        portrand_log_gamma(s, size),
        portrand_truncated_normal(s, portrand_add_f32(size, -2), portrand_mul_f32(size, 1.25f)),
        portrand_student_t_double(s, size),
        portrand_fisher_f(s, 3, size),
        portrand_chi_square(s, portrand_add_f32(size, 1)),
        static_cast<double>(portrand_geometric(s, 0.01)),
        static_cast<double>(portrand_negative_binomial(s, size, 0.1)),
        static_cast<double>(portrand_choice(s, table)),
        static_cast<double>(portrand_key_permute(portrandKey(i), 1 + 3 * i, i)),
        portrand_exact_exp_f32(u),
        portrand_exact_exp_f64(u),
        portrand_exact_log_f32(portrand_f32_from_bits(i << 15)),
        portrand_exact_log_f64(tiny),
        narrow.x,
        narrow.y,
        wide.x,
        wide.y,
        portrand_exact_normal_quantile_f32(u),
        portrand_exact_normal_quantile_f64(tiny),
        portrand_exact_log_f64(-1)};
    for (unsigned j = 0; j < results; ++j) {
        out[i * results + j] = all[j];
    }
}

__global__ void __launch_bounds__(threads)
    compute_all(const portrandWeightTable_t *table, double *out)
{
    compute(threadIdx.x, table, out);
}

void a_kernel_gives_the_hosts_bits()
{
    const double weights[] = {1, 0, 3, 2};
    buffer tables[] = {tabulate(false, weights, 4, nullptr), tabulate(true, weights, 4, nullptr)};
    static double expected[threads * results];
    static double actual[threads * results];
    buffer output = buffer_create(sizeof actual, 0, true);
    compute_all<<<1, threads>>>(reinterpret_cast<portrandWeightTable_t *>(tables[1].data),
                                reinterpret_cast<double *>(output.data));
    for (unsigned i = 0; i < threads; ++i) {
        compute(i, reinterpret_cast<portrandWeightTable_t *>(tables[0].data), expected);
    }
    buffer_read(&output, 0, sizeof actual, actual);
    CHECK_SAME(actual, expected, COUNT_OF(actual), sizeof *actual);
    buffer_destroy(&output);
    buffer_destroy(&tables[0]);
    buffer_destroy(&tables[1]);
}

} // namespace

int main()
{
    if (check_have_device()) {
        RUN(a_kernel_gives_the_hosts_bits);
    }
    return check_finish();
}
