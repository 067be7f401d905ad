/* MT19937's set-up on the GPU. A block jumps one lane: it runs the lane's sequence on in shared
 * memory, and each of its teams sums the windows for a part of the polynomial. */
#include "portable/gpu/output.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned teams = 8;
constexpr unsigned team_threads = 32;
constexpr unsigned threads = teams * team_threads;
constexpr unsigned thread_sums = 20; /* consecutive words of the new lane */
constexpr unsigned team_sums = team_threads * thread_sums;
constexpr unsigned passes = 3;                         /* the whole sequence would not fit */
constexpr unsigned pass_words = MT19937_SIZE / passes; /* of the polynomial */
constexpr unsigned pass_taps = 32 * pass_words;
constexpr unsigned pass_inputs = pass_taps + team_sums;
static_assert(team_sums >= MT19937_SIZE && teams * team_sums <= pass_inputs);
static_assert(passes * pass_words == MT19937_SIZE && threads >= MT19937_REACH);

using quad = packet<uint32_t, 4>;

/* Continues the sequence from its first 624 words. */
__device__ __forceinline__ void extend(uint32_t *x)
{
    for (unsigned first = 0; first + MT19937_SIZE < pass_inputs; first += MT19937_REACH) {
        const unsigned n = first + threadIdx.x;
        if (threadIdx.x < MT19937_REACH && n + MT19937_SIZE < pass_inputs) {
            x[n + MT19937_SIZE] = mt19937_next(x[n], x[n + 1], x[n + MT19937_MIDDLE]);
        }
        __syncthreads();
    }
}

/* Adds the windows that 32 taps choose. They go two at a time, as one instruction xors three. */
__device__ __forceinline__ void add_windows(uint32_t taps, const quad *inputs, uint32_t *sums)
{
    quad window[(thread_sums + 32) / 4];
    PORTRAND_UNROLL
    for (unsigned i = 0; i < (thread_sums + 32) / 4; ++i) {
        window[i] = inputs[i];
    }
    const auto add = [&](unsigned tap, unsigned count) {
        PORTRAND_UNROLL
        for (unsigned n = 0; n < thread_sums; ++n) {
            const unsigned i = n + tap;
            sums[n] ^= window[i / 4].value[i % 4] ^
                       (count == 2 ? window[(i + 1) / 4].value[(i + 1) % 4] : 0);
        }
    };
    PORTRAND_UNROLL
    for (unsigned tap = 0; tap < 32; tap += 2) {
        const uint32_t pair = taps >> tap & 3;
        if (pair == 3) {
            add(tap, 2);
        } else if (pair == 2) {
            add(tap + 1, 1);
        } else if (pair == 1) {
            add(tap, 1);
        }
    }
}

__global__ void __launch_bounds__(threads) mt19937_jump_kernel(const mt19937_jump_job job)
{
    __shared__ quad quads[pass_inputs / 4];
    auto *const x = reinterpret_cast<uint32_t *>(quads);
    const unsigned team = threadIdx.x / team_threads;
    const unsigned first_sum = threadIdx.x % team_threads * thread_sums;
    uint32_t *const lane = job.words + blockIdx.x;
    uint32_t sums[thread_sums] = {};
    for (unsigned pass = 0; pass < passes; ++pass) {
        for (unsigned n = threadIdx.x; n < MT19937_SIZE; n += threads) {
            x[n] = pass == 0 ? lane[n * MT19937_LANES] : x[pass_taps + n];
        }
        __syncthreads();
        extend(x);
        for (unsigned word = team; word < pass_words; word += teams) {
            add_windows(job.polynomial.bits[pass * pass_words + word],
                        &quads[(32 * word + first_sum) / 4], sums);
        }
        __syncthreads();
    }

    PORTRAND_UNROLL
    for (unsigned n = 0; n < thread_sums; ++n) {
        x[team * team_sums + first_sum + n] = sums[n];
    }
    __syncthreads();
    for (unsigned n = threadIdx.x; n < MT19937_SIZE; n += threads) {
        uint32_t sum = 0;
        for (unsigned part = 0; part < teams; ++part) {
            sum ^= x[part * team_sums + n];
        }
        lane[n * MT19937_LANES + job.distance] = sum;
    }
}

__global__ void __launch_bounds__(MT19937_SIZE) mt19937_seeding_kernel(const mt19937_seeding job)
{
    job.words[threadIdx.x * MT19937_LANES] = job.first_lane[threadIdx.x];
}

} // namespace

portrandStatus_t launch_mt19937_seeding(const mt19937_seeding *job, portrandStream_t stream)
{
    return launch(mt19937_seeding_kernel, {1, 1, MT19937_SIZE}, *job, stream);
}

portrandStatus_t launch_mt19937_jump(const mt19937_jump_job *job, portrandStream_t stream)
{
    return launch(mt19937_jump_kernel, {job->lanes, 1, threads}, *job, stream);
}
