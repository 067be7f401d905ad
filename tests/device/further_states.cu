/* The states of MRG31k3p, LFSR113 and Threefry against the generators of those engines, and in a
 * kernel against the host. */
#include "check.h"

#include <portrand/portable/kernel.h>
#include <portrand/portrand.h>
#include <portrand/portrand_runtime.h>

#include <cmath>
#include <vector>

namespace
{

constexpr portrand_u64 seed = 0x123456789ABCDEFull;
constexpr size_t lanes = 131072;

/* State `lane` gives that column of a generator's values. A block engine has one column. */
template <class State, class Value, class Generate, class Draw>
void check_column(portrandRngType_t type, size_t columns, Generate generate, Draw draw)
{
    constexpr size_t rows = 11;
    std::vector<Value> values(rows * columns);
    portrandGenerator_t generator = nullptr;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, type));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    CHECK_OK(generate(generator, values.data(), values.size()));
    CHECK_OK(portrandDestroyGenerator(generator));
    State state;
    portrand_init(seed, columns - 1, 0, &state);
    for (size_t row = 1; row <= rows; ++row) {
        CHECK(draw(&state) == values[row * columns - 1]);
    }
}

template <class State>
void check_state(portrandRngType_t type, size_t columns)
{
    check_context("%s", portrandGetRngTypeName(type));
    check_column<State, unsigned>(type, columns, portrandGenerate,
                                  [](State *state) { return portrand(state); });
    check_column<State, double>(type, columns, portrandGenerateUniformDouble,
                                [](State *state) { return portrand_uniform_double(state); });
    check_column<State, float>(
        type, columns,
        [](portrandGenerator_t generator, float *values, size_t n) {
            return portrandGenerateNormal(generator, values, n, 0, 1);
        },
        [](State *state) { return portrand_normal(state); });

    State stepped;
    portrand_init(seed, 5, 0, &stepped);
    for (portrand_u64 offset = 0; offset < 20; ++offset) {
        State skipped;
        portrand_init(seed, 2, offset / 2, &skipped);
        portrand_skipahead_subsequence(3, &skipped);
        portrand_skipahead(offset - offset / 2, &skipped);
        CHECK_EQUAL(portrand(&skipped), portrand(&stepped));
    }
}

/* Both laws have the mean and the variance 3. The states share this code. */
void states_have_the_other_laws()
{
    portrandPortableStateLFSR113_t own;
    portrandRocrandStateMRG31k3p_t as_rocrand;
    portrand_init(seed, 0, 0, &own);
    portrand_init(seed, 0, 0, &as_rocrand);
    constexpr int n = 20000;
    double sum = 0;
    for (int i = 0; i < n; ++i) {
        sum += portrand_gamma_double(&own, 3, 1) + portrand_poisson(&as_rocrand, 3);
    }
    CHECK(std::fabs(sum / n - 6) < 5 * std::sqrt(6.0 / n));
}

void states_give_their_generators_values()
{
    check_state<portrandPortableStateMRG31k3p_t>(PORTRAND_RNG_PSEUDO_MRG31K3P, lanes);
    check_state<portrandPortableStateLFSR113_t>(PORTRAND_RNG_PSEUDO_LFSR113, lanes);
    check_state<portrandPortableStateThreefry2x32_t>(PORTRAND_RNG_PSEUDO_THREEFRY2_32_20, 1);
    check_state<portrandPortableStateThreefry2x64_t>(PORTRAND_RNG_PSEUDO_THREEFRY2_64_20, 1);
    check_state<portrandPortableStateThreefry4x32_t>(PORTRAND_RNG_PSEUDO_THREEFRY4_32_20, 1);
    check_state<portrandPortableStateThreefry4x64_t>(PORTRAND_RNG_PSEUDO_THREEFRY4_64_20, 1);
}

void seed_words_stick_no_component()
{
    portrandPortableStateLFSR113_t state;
    portrand_init(portrand_words4{1, 2, 3, 4}, 0, 0, &state);
    const portrand_u32 mended[] = {3, 10, 19, 132};
    CHECK_SAME(state.engine.z, mended, 4, sizeof *mended);
    portrandRocrandStateLFSR113_t as_rocrand;
    portrand_init(portrand_words4{1, 2, 3, 4}, 0, 0, &as_rocrand);
    CHECK_SAME(as_rocrand.engine.z, mended, 4, sizeof *mended);
}

#if defined(__CUDACC__) || defined(__HIP__)
constexpr unsigned threads = 64;
constexpr unsigned values = 6;

template <class State>
__host__ __device__ double some_value(unsigned thread)
{
    State state;
    portrand_init(seed, thread, thread, &state);
    return portrand_normal_double(&state);
}

__host__ __device__ void draw_from_each(unsigned thread, double *output)
{
    output[0] = some_value<portrandPortableStateMRG31k3p_t>(thread);
    output[1] = some_value<portrandPortableStateLFSR113_t>(thread);
    output[2] = some_value<portrandPortableStateThreefry2x32_t>(thread);
    output[3] = some_value<portrandPortableStateThreefry2x64_t>(thread);
    output[4] = some_value<portrandPortableStateThreefry4x32_t>(thread);
    output[5] = some_value<portrandPortableStateThreefry4x64_t>(thread);
}

__global__ void draw_in_kernel(double *output)
{
    draw_from_each(threadIdx.x, output + size_t{values} * threadIdx.x);
}

void a_kernel_gets_the_hosts_values()
{
    double actual[threads][values];
    double expected[threads][values];
    void *output = nullptr;
    CHECK_OK(portrandMalloc(&output, sizeof actual));
    draw_in_kernel<<<1, threads>>>(static_cast<double *>(output));
    CHECK_OK(portrandMemcpy(actual, output, sizeof actual));
    CHECK_OK(portrandFree(output));
    for (unsigned thread = 0; thread < threads; ++thread) {
        draw_from_each(thread, expected[thread]);
    }
    CHECK_SAME(actual, expected, size_t{threads} * values, sizeof(double));
}
#endif

} // namespace

int main(int argc, char ** /* an argument asks for the kernel */)
{
    if (argc == 1) {
        RUN(states_give_their_generators_values);
        RUN(states_have_the_other_laws);
        RUN(seed_words_stick_no_component);
    } else if (check_have_device()) {
#if defined(__CUDACC__) || defined(__HIP__)
        RUN(a_kernel_gets_the_hosts_values);
#endif
    }
    return check_finish();
}
