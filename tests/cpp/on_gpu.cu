/* portrand.hpp beside a GPU's own types: its half and its streams, and in kernels. */
#include "gpu.h"
#include "support.hpp"

#include HALF_HEADER

#ifdef __CUDACC__
#include <thrust/random/normal_distribution.h>
#include <thrust/random/uniform_real_distribution.h>
#endif

rng::memory where = rng::memory::device;

static void the_vendors_half_and_stream_pass_as_they_are()
{
    GPU(Stream_t) stream = nullptr;
    CHECK(GPU(StreamCreate)(&stream) == GPU(Success));
    rng::portable<rng::philox4x32_10> engine(1);
    engine.stream(stream);
    const rng::normal_distribution<__half> distribution(__float2half(2), __float2half(3));
    const bytes actual =
        written<__half>([&](__half *output) { distribution(engine, output, count); });
    engine.seed(1);
    CHECK(actual == written<portrandHalf>([&](portrandHalf *output) {
              CHECK_OK(portrandGenerateNormalHalf(engine.handle(), output, count, 2, 3));
          }));
    engine.stream(nullptr);
    CHECK(GPU(StreamDestroy)(stream) == GPU(Success));
}

static __global__ void draw_words(unsigned *output)
{
    output[threadIdx.x] = rng::philox_bits(1, threadIdx.x)();
}

static void a_bit_generator_works_in_a_kernel()
{
    std::vector<unsigned> expected(count);
    for (std::size_t i = 0; i < count; ++i) {
        expected[i] = rng::philox_bits(1, i)();
    }
    const bytes actual =
        written<unsigned>([](unsigned *output) { draw_words<<<1, count>>>(output); });
    CHECK_SAME(actual.data(), expected.data(), count, sizeof(unsigned));
}

#ifdef __CUDACC__
static __global__ void draw_with_thrust(double *output)
{
    rng::thrust_engine<portrandPortableState_t> engine(1, threadIdx.x);
    const double uniform = thrust::random::uniform_real_distribution<double>()(engine);
    output[threadIdx.x] = thrust::random::normal_distribution<double>(uniform, 1e-9)(engine);
}

static void thrusts_distributions_work_in_a_kernel()
{
    const bytes actual =
        written<double>([](double *output) { draw_with_thrust<<<1, count>>>(output); });
    for (std::size_t i = 0; i < count; ++i) {
        double value = 0;
        memcpy(&value, &actual[i * sizeof value], sizeof value);
        CHECK_NEAR(value, rng::philox_bits(1, i)() / 4294967296.0, 1e-8);
    }
}
#endif

int main()
{
    if (check_have_device()) {
        RUN(the_vendors_half_and_stream_pass_as_they_are);
        RUN(a_bit_generator_works_in_a_kernel);
#ifdef __CUDACC__
        RUN(thrusts_distributions_work_in_a_kernel);
#endif
    }
    return check_finish();
}
