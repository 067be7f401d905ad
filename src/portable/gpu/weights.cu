/* The kernels that make a table of weights. Each block of threads has a part of the weights, and
 * in each pass works out again what all the parts have found. */
#include "portable/gpu/launch.cuh"
#include "portable/kernels.h"

#include <initializer_list>

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned run = 8; /* of consecutive weights that a thread sums */

enum class pass {
    greatest,
    rough,
    whole,
    sums
};

struct weights_pass {
    weights_job job;
    pass which;
    uint64_t part_length;
    unsigned parts;
};

template <bool Greatest>
__device__ __forceinline__ uint64_t join(uint64_t a, uint64_t b)
{
    return Greatest ? (a > b ? a : b) : a + b;
}

struct scanned {
    uint64_t up_to_mine;
    uint64_t all;
};

/* All the threads must call it. */
template <bool Greatest>
__device__ __forceinline__ scanned scan(uint64_t mine)
{
    __shared__ uint64_t values[threads];
    PORTRAND_NO_UNROLL
    for (unsigned distance = 1; distance <= threads; distance *= 2) {
        __syncthreads();
        values[threadIdx.x] = mine;
        __syncthreads();
        mine =
            threadIdx.x >= distance ? join<Greatest>(mine, values[threadIdx.x - distance]) : mine;
    }
    return {mine, values[threads - 1]};
}

template <bool Greatest, class Term>
__device__ __forceinline__ uint64_t reduce(uint64_t first, uint64_t end, Term term)
{
    uint64_t mine = 0;
    for (uint64_t i = first + threadIdx.x; i < end; i += threads) {
        mine = join<Greatest>(mine, term(i));
    }
    return scan<Greatest>(mine).all;
}

__device__ __forceinline__ void write_sums(const weights_job &job, uint64_t first, uint64_t end,
                                           weight_scale scale)
{
    uint64_t before = reduce<false>(0, blockIdx.x, [&](uint64_t i) { return job.parts->whole[i]; });
    for (; first < end; first += threads * run) {
        const uint64_t mine = first + threadIdx.x * run;
        uint64_t sums[run];
        uint64_t sum = 0;
        PORTRAND_UNROLL
        for (unsigned i = 0; i < run; ++i) {
            sum += mine + i < end ? whole_weight(&job, mine + i, scale) : 0;
            sums[i] = sum;
        }
        const scanned tile = scan<false>(sum);
        PORTRAND_UNROLL
        for (unsigned i = 0; i < run; ++i) {
            if (mine + i < end) {
                job.sums[mine + i] = before + (tile.up_to_mine - sum) + sums[i];
            }
        }
        before += tile.all;
    }
    if (end == job.count && threadIdx.x == 0) {
        write_header(&job, before);
    }
}

__device__ __forceinline__ void report(uint64_t *parts, uint64_t found)
{
    if (threadIdx.x == 0) {
        parts[blockIdx.x] = found;
    }
}

__global__ void RESIDENT_BOUNDS(threads, 1) weights_scan(const weights_pass launch)
{
    const weights_job &job = launch.job;
    weight_parts &parts = *job.parts;
    const uint64_t first = blockIdx.x * launch.part_length;
    const uint64_t end = least(first + launch.part_length, job.count);
    if (launch.which == pass::greatest) {
        report(parts.greatest,
               reduce<true>(first, end, [&](uint64_t i) { return weight_bits(&job, i); }));
        return;
    }
    const uint64_t top =
        reduce<true>(0, launch.parts, [&](uint64_t i) { return parts.greatest[i]; });
    if (!are_good(top)) {
        if (blockIdx.x == 0 && threadIdx.x == 0) {
            write_header(&job, 0);
        }
        return;
    }
    const weight_scale rough = rough_scale(top);
    if (launch.which == pass::rough) {
        report(parts.rough,
               reduce<false>(first, end, [&](uint64_t i) { return rough_weight(&job, i, rough); }));
        return;
    }
    const weight_scale scale = whole_scale(
        rough, reduce<false>(0, launch.parts, [&](uint64_t i) { return parts.rough[i]; }));
    if (launch.which == pass::whole) {
        report(parts.whole,
               reduce<false>(first, end, [&](uint64_t i) { return whole_weight(&job, i, scale); }));
        return;
    }
    write_sums(job, first, end, scale);
}

__global__ void RESIDENT_BOUNDS(threads, 1) weights_guide(const weights_job job)
{
    const uint32_t bucket = blockIdx.x * threads + threadIdx.x;
    if (bucket <= 1u << job.bucket_bits && job.table->total != 0) {
        job.guide[bucket] = portrand_search_weights(job.table, digit_of_bucket(&job, bucket), 0,
                                                    static_cast<uint32_t>(job.count - 1));
    }
}

} // namespace

portrandStatus_t launch_weights(const weights_job *job, portrandStream_t stream)
{
    const uint64_t part_length =
        divide_up(job->count, MOST_WEIGHT_PARTS * threads * run) * threads * run;
    const launch_shape parts = {static_cast<unsigned>(divide_up(job->count, part_length)), 1,
                                threads};
    for (const pass which : {pass::greatest, pass::rough, pass::whole, pass::sums}) {
        TRY(launch(weights_scan, parts, weights_pass{*job, which, part_length, parts.blocks_x},
                   stream));
    }
    return launch(weights_guide, {(1u << job->bucket_bits) / threads + 1, 1, threads}, *job,
                  stream);
}
