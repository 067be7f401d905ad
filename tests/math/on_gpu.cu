/* The inline math on the GPU against the CPU: all 2^32 inputs of each float function, and a sample
 * of the double ones. Each side adds up a hash of its results, a block of inputs at a time. */
#include "check.h"
#include "gpu.h"
#include "hard_roots.h"

#include <portrand/portable/exp.h>
#include <portrand/portable/mrg32k3a.h>
#include <portrand/portable/quantile.h>
#include <portrand/portrand_runtime.h>

#include <algorithm>
#include <thread>
#include <vector>

namespace
{

constexpr unsigned block_inputs = 1u << 14;
constexpr unsigned threads = 256;

PORTRAND_INLINE portrand_u32 mix(portrand_u32 sum, portrand_u32 bits)
{
    sum = (sum ^ bits) * 0x9E3779B1u;
    return sum ^ sum >> 15;
}

PORTRAND_INLINE portrand_u32 mix(portrand_u32 sum, float x)
{
    return mix(sum, portrand_bits_of_f32(x));
}

PORTRAND_INLINE portrand_u32 mix(portrand_u32 sum, double x)
{
    const portrand_u64 bits = portrand_bits_of_f64(x);
    return mix(mix(sum, static_cast<portrand_u32>(bits)), static_cast<portrand_u32>(bits >> 32));
}

struct floats {
    static constexpr unsigned blocks = (1ull << 32) / block_inputs;

    PORTRAND_INLINE portrand_u32 hash(portrand_u32 word)
    {
        /* Words outside a function's domain are moved into it. */
        const bool nan = (word & 0x7FFFFFFFu) > 0x7F800000u;
        const float any = portrand_f32_from_bits(nan ? 0 : word);
        const float positive =
            portrand_f32_from_bits(word - 0x00800000u < 0x7F000000u ? word : 0x3F800000u);
        const float square = portrand_f32_from_bits(word - 0x1F800000u <= 0x5F000000u ? word : 0);
        const portrand_pair_f32 pair = portrand_normal_pair_f32(word, word);
        portrand_u32 sum = mix(mix(word, pair.x), pair.y);
        sum = mix(mix(sum, portrand_log_f32(positive)), portrand_sqrt_f32(square));
        sum = mix(mix(sum, portrand_exp_f32(any)), portrand_u32{portrand_f16_from_f32(any)});
        sum = mix(mix(sum, portrand_quantile_f32(word)), portrand_midpoint_f32(word));
        return mix(mix(sum, portrand_mrg32k3a_word(word)), portrand_mrg32k3a_unit_f32(word));
    }
};

struct doubles {
    static constexpr unsigned blocks = (1u << 26) / block_inputs;

    PORTRAND_INLINE portrand_u32 hash(portrand_u32 number)
    {
        const portrand_u32 a = mix(number, 1u);
        const portrand_u32 b = mix(a, 2u) >> (number & 31);
        const portrand_u64 bits = portrand_join_53(a >> (number >> 5 & 31), b);
        const portrand_pair_f64 pair = portrand_normal_pair_f64(~a, number & 32 ? ~b : b, b, a);
        portrand_u32 sum = mix(mix(number, pair.x), pair.y);
        sum = mix(sum, portrand_exp_f64(portrand_mul_f64(pair.x, 200)));
        sum = mix(mix(sum, portrand_quantile_53_f64(bits)), portrand_quantile_f64(b));
        return mix(sum, portrand_sqrt_f64(number ? hard_square(number) : 0));
    }
};

template <class Functions>
PORTRAND_INLINE portrand_u32 hash_block(unsigned block)
{
    portrand_u32 sum = 0;
    for (unsigned i = 0; i < block_inputs; ++i) {
        sum += Functions::hash(block * block_inputs + i);
    }
    return sum;
}

template <class Functions>
__global__ void hash_kernel(portrand_u32 *sums)
{
    const unsigned block = blockIdx.x * threads + threadIdx.x;
    sums[block] = hash_block<Functions>(block);
}

template <class Functions>
std::vector<portrand_u32> hashes_on_cpu()
{
    std::vector<portrand_u32> sums(Functions::blocks);
    std::vector<std::thread> workers(std::max(1u, std::thread::hardware_concurrency()));
    for (size_t worker = 0; worker < workers.size(); ++worker) {
        workers[worker] = std::thread([&, worker] {
            for (size_t block = worker; block < sums.size(); block += workers.size()) {
                sums[block] = hash_block<Functions>(static_cast<unsigned>(block));
            }
        });
    }
    for (std::thread &worker : workers) {
        worker.join();
    }
    return sums;
}

template <class Functions>
void equal_the_cpus()
{
    std::vector<portrand_u32> sums(Functions::blocks);
    const size_t bytes = sums.size() * sizeof sums[0];
    void *on_device = nullptr;
    if (CHECK_OK(portrandMalloc(&on_device, bytes))) {
        hash_kernel<Functions>
            <<<Functions::blocks / threads, threads>>>(static_cast<portrand_u32 *>(on_device));
        CHECK_EQUAL(GPU(DeviceSynchronize)(), GPU(Success));
        CHECK_OK(portrandMemcpy(sums.data(), on_device, bytes));
        CHECK_OK(portrandFree(on_device));
        CHECK_SAME(sums.data(), hashes_on_cpu<Functions>().data(), sums.size(), sizeof sums[0]);
    }
}

} // namespace

int main()
{
    if (check_have_device()) {
        RUN(equal_the_cpus<floats>);
        RUN(equal_the_cpus<doubles>);
    }
    return check_finish();
}
