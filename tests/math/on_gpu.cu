/* The inline math on the GPU against the CPU: all 2^32 inputs of each float function, and a sample
 * of the double ones. Each side adds up a hash of its results, a block of inputs at a time. */
#include "check.h"
#include "gpu.h"
#include "hard_roots.h"

#include <portrand/portable/engines/mrg32k3a.h>
#include <portrand/portable/laws/counts.h>
#include <portrand/portable/laws/gamma.h>
#include <portrand/portable/laws/uniform.h>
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

PORTRAND_INLINE portrand_u32 mix(portrand_u32 sum, portrand_u16 bits)
{
    return mix(sum, portrand_u32{bits});
}

template <class First, class Second, class... Rest>
PORTRAND_INLINE portrand_u32 mix(portrand_u32 sum, First first, Second second, Rest... rest)
{
    return mix(mix(sum, first), second, rest...);
}

/* The float with these bits if they are from `least` to `most`, and otherwise 1. */
PORTRAND_INLINE float within(portrand_u32 bits, portrand_u32 least, portrand_u32 most)
{
    return portrand_f32_from_bits(bits - least <= most - least ? bits : 0x3F800000u);
}

/* The same, for either sign. */
PORTRAND_INLINE float no_larger(portrand_u32 bits, portrand_u32 most)
{
    return portrand_f32_from_bits((bits & 0x7FFFFFFFu) <= most ? bits : 0x3F800000u);
}

constexpr portrand_u32 least_normal = 0x00800000u;
constexpr portrand_u32 most_float = 0x7F7FFFFFu;
constexpr portrand_u32 most_half = 0x477FE000u;
constexpr portrand_u32 most_bfloat = 0x7F7F0000u;

struct every_word {
    static constexpr unsigned blocks = (1ull << 32) / block_inputs;
};

struct functions_of_floats : every_word {
    PORTRAND_INLINE portrand_u32 hash(portrand_u32 bits)
    {
        const portrand_pair_f32 pair = portrand_sincos_eighth_f32(no_larger(bits, 0x3F800000u));
        const float above_minus_one = no_larger(bits, bits >> 31 ? 0x3F7FFFFFu : most_float);
        return mix(bits, pair.x, pair.y, portrand_log_f32(within(bits, least_normal, most_float)),
                   portrand_log1p_f32(above_minus_one),
                   portrand_exp_f32(no_larger(bits, most_float + 1)),
                   portrand_sqrt_f32(within(bits, 0x1F800000u, 0x7E800000u)),
                   portrand_reciprocal_f32(within(bits, 0x03800000u, 0x7B800000u)));
    }
};

PORTRAND_INLINE portrand_u32 mrg32k3a_output(portrand_u32 word)
{
    return word - 1 < PORTRAND_MRG32K3A_M1 ? word : 1;
}

struct uniforms : every_word {
    PORTRAND_INLINE portrand_u32 hash(portrand_u32 word)
    {
        const portrand_u32 z = mrg32k3a_output(word);
        return mix(word, portrand_unit_f32(word), portrand_unit_f16(portrand_unit_f32(word)),
                   portrand_midpoint_f32(word), portrand_midpoint_f64(word),
                   portrand_endpoint_f64(word), portrand_mrg32k3a_word(z),
                   portrand_mrg32k3a_unit_f32(z), portrand_mrg32k3a_unit_f64(z));
    }
};

struct normal_pairs : every_word {
    PORTRAND_INLINE portrand_u32 hash(portrand_u32 word)
    {
        const portrand_u32 z = mrg32k3a_output(word);
        const portrand_pair_f32 pair = portrand_normal_pair_f32(word, word);
        const portrand_pair_f32 of_z = portrand_mrg32k3a_normal_pair_f32(z, z);
        return mix(word, pair.x, pair.y, of_z.x, of_z.y, portrand_exponential_of_f32(word));
    }
};

/* Alone, since its table would keep the CPU's other loops from being vectorised. */
struct quantiles : every_word {
    PORTRAND_INLINE portrand_u32 hash(portrand_u32 word)
    {
        return mix(word, portrand_quantile_f32(word));
    }
};

struct narrowing : every_word {
    PORTRAND_INLINE portrand_u32 hash(portrand_u32 bits)
    {
        const float any = no_larger(bits, most_float + 1);
        return mix(bits, portrand_f16_from_f32(any), portrand_bf16_from_f32(any),
                   portrand_narrow_ceiling(PORTRAND_NARROW_F16, no_larger(bits, most_half)),
                   portrand_narrow_ceiling(PORTRAND_NARROW_BF16, no_larger(bits, most_bfloat)));
    }
};

/* Each block of inputs has its own bounds, of any size and sign. */
struct intervals : every_word {
    PORTRAND_INLINE portrand_u32 hash(portrand_u32 number)
    {
        const portrand_u32 block = number / block_inputs;
        const portrand_u32 word = number << 18 | block;
        const auto kind = static_cast<portrandInterval_t>(block % 3);
        const auto format = static_cast<portrand_narrow>(block / 3 % 2);
        const portrand_u32 most = format == PORTRAND_NARROW_F16 ? most_half : most_bfloat;
        const float one = no_larger(block * block_inputs, most);
        const float other = block / 6 % 4 ? no_larger(mix(block, 1u), most) : 0;
        const float low = one < other ? one : other;
        const float high = one < other ? other : one;
        if (!(portrand_narrow_ceiling(format, low) < -portrand_narrow_ceiling(format, -high))) {
            return 0;
        }
        const portrand_interval_f32 wide = portrand_plan_interval_f32(low, high, kind);
        const portrand_interval_16 narrow = portrand_plan_interval_16(
            format, low, high,
            kind == PORTRAND_INTERVAL_OPEN ? PORTRAND_INTERVAL_CLOSED_OPEN : kind);
        return mix(word, portrand_in_interval_f32(&wide, word),
                   portrand_in_interval_16(format, &narrow, word >> 16));
    }
};

struct doubles {
    static constexpr unsigned blocks = (1u << 26) / block_inputs;

    PORTRAND_INLINE portrand_u32 hash(portrand_u32 number)
    {
        const portrand_u32 a = mix(number, 1u);
        const portrand_u32 b = mix(a, 2u) >> (number & 31);
        const portrand_u64 bits = portrand_join_53(a >> (number >> 5 & 31), b);
        const double unit = portrand_open_unit_f64(a, b);
        const portrand_pair_f64 pair = portrand_normal_pair_f64(~a, number & 32 ? ~b : b, b, a);
        const portrand_pair_f64 of_z = portrand_mrg32k3a_normal_pair_f64(b / 2 + 1, a / 2 + 1);
        const double any = portrand_exp_f64(portrand_mul_f64(pair.x, 200));
        const double size = portrand_exp_f64(portrand_mul_f64(pair.y, 20));
        const portrand_interval_f64 plan =
            portrand_plan_interval_f64(-unit, size, static_cast<portrandInterval_t>(number % 3));
        return mix(number, pair.x, pair.y, of_z.x, of_z.y, any, portrand_unit_f64(bits),
                   portrand_log_f64(size), portrand_log1p_f64(number & 64 ? size : -unit),
                   portrand_reciprocal_f64(size), portrand_stirling_error(b + 1.0),
                   portrand_exponential_of_f64(number & 64 ? bits << 11 : ~(bits << 11)),
                   portrand_in_interval_f64(&plan, bits << 11), portrand_quantile_53_f64(bits),
                   portrand_quantile_f64(b), portrand_sqrt_f64(number ? hard_square(number) : 0));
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
        RUN(equal_the_cpus<functions_of_floats>);
        RUN(equal_the_cpus<uniforms>);
        RUN(equal_the_cpus<normal_pairs>);
        RUN(equal_the_cpus<quantiles>);
        RUN(equal_the_cpus<narrowing>);
        RUN(equal_the_cpus<intervals>);
        RUN(equal_the_cpus<doubles>);
    }
    return check_finish();
}
