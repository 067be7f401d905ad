/* MT19937 on the GPU. A call that needs no twist reads only the words that it uses. In any other, a
 * block keeps some neighbouring lanes in shared memory, and makes each round's words while it
 * stores the values of the round before. */
#include "portable/arithmetic.h"
#include "portable/gpu/kernels.h"
#include "portable/gpu/output.cuh"

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned reads_per_thread = 2;

template <class Output>
__global__ void __launch_bounds__(threads) mt19937_read_kernel(const mt19937_job job)
{
    const auto count = static_cast<unsigned>(job.fill.count);
    const unsigned first = blockIdx.x * reads_per_thread * threads + threadIdx.x;
    uint32_t outputs[reads_per_thread];
    PORTRAND_UNROLL
    for (unsigned read = 0; read < reads_per_thread; ++read) {
        const unsigned i = first + read * threads;
        outputs[read] = mt19937_output(job.words, job.index + (i < count ? i : 0));
    }
    const auto made = Output::template make<reads_per_thread>(job.fill.parameters, outputs);
    PORTRAND_UNROLL
    for (unsigned read = 0; read < reads_per_thread; ++read) {
        const unsigned i = first + read * threads;
        if (i < count) {
            static_cast<typename Output::element *>(job.fill.output)[i] = made.value[read];
        }
    }
}

/* The same word of four neighbouring lanes. */
using quad = packet<uint32_t, 4>;

constexpr unsigned block_lanes = 8;
constexpr unsigned block_quads = block_lanes / 4;
constexpr unsigned block_columns = block_lanes * MT19937_RUN; /* its values in a row */

/* It takes copies, so that each quad is loaded by one instruction. */
__device__ __forceinline__ quad next_quad(quad oldest, quad next, quad middle)
{
    quad made;
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 4; ++i) {
        made.value[i] = mt19937_next(oldest.value[i], next.value[i], middle.value[i]);
    }
    return made;
}

/* The words of a block's lanes in one round. */
struct round_words {
    /* The padding spreads the words of two rows over all the banks. */
    quad x[block_quads][MT19937_SIZE + 2];

    /* Calls `move` with each quad here and its place in the generator's words. */
    template <class Move>
    __device__ __forceinline__ void transfer(uint32_t *words, Move move)
    {
        quad *const first = reinterpret_cast<quad *>(words) + blockIdx.x * block_quads;
        const unsigned part = threadIdx.x % block_quads;
        PORTRAND_UNROLL
        for (unsigned done = 0; done < MT19937_SIZE; done += threads / block_quads) {
            const unsigned n = done + threadIdx.x / block_quads;
            if (n < MT19937_SIZE) {
                move(x[part][n], first[n * (MT19937_LANES / 4) + part]);
            }
        }
    }

    /* A thread makes words n, n + 227 and n + 454, each of which needs the one before. */
    __device__ __forceinline__ void follow(const round_words &before)
    {
        constexpr unsigned reach = MT19937_REACH;
        static_assert(threads >= reach);
        const unsigned n = threadIdx.x;
        if (n >= reach) {
            return;
        }
        PORTRAND_UNROLL
        for (unsigned part = 0; part < block_quads; ++part) {
            const quad *const lanes = before.x[part];
            const quad *const old = lanes + n;
            quad *const made = x[part] + n;
            const quad first = next_quad(old[0], old[1], old[MT19937_MIDDLE]);
            const quad second = next_quad(old[reach], old[reach + 1], first);
            if (n + 2 * reach < MT19937_SIZE) {
                /* The last word needs the new word 0, which another thread is making. */
                const quad next = n + 2 * reach + 1 < MT19937_SIZE
                                      ? old[2 * reach + 1]
                                      : next_quad(lanes[0], lanes[1], lanes[MT19937_MIDDLE]);
                made[2 * reach] = next_quad(old[2 * reach], next, second);
            }
            made[0] = first;
            made[reach] = second;
        }
    }
};

/* For each row, and more rows for batches that pass the last, where the words of a run are: as
 * bytes from a lane's word 0. */
constexpr unsigned table_rows = 128;
struct run_table {
    alignas(quad) uint32_t offset[table_rows * MT19937_RUN];
};

/* Stores the block's values of a round, Width at a time, from element `first` on. That wraps round
 * for values before the output. Only single values are checked against the output's bounds. */
template <class Output, unsigned Width, unsigned Batch>
__device__ __forceinline__ void store_round(const round_words &words, const run_table &runs,
                                            const fill &job, size_t first)
{
    using values = packet<typename Output::element, Width>;
    constexpr unsigned rows_at_once = threads * Width / block_columns;
    const unsigned column = threadIdx.x * Width % block_columns;
    const unsigned lane = column / MT19937_RUN;
    const char *const own = reinterpret_cast<const char *>(&words.x[lane / 4][0].value[lane % 4]);
    unsigned row = threadIdx.x * Width / block_columns;
    const uint32_t *offsets = runs.offset + row * MT19937_RUN + column % MT19937_RUN;
    size_t i = first + (row * MT19937_ROW + column);
    auto *output =
        reinterpret_cast<values *>(static_cast<typename Output::element *>(job.output) + i);
    PORTRAND_NO_UNROLL
    for (; row < MT19937_ROWS; row += Batch * rows_at_once) {
        uint32_t outputs[Batch * Width];
        PORTRAND_UNROLL
        for (unsigned part = 0; part < Batch; ++part, offsets += rows_at_once * MT19937_RUN) {
            const auto at = *reinterpret_cast<const packet<uint32_t, Width> *>(offsets);
            PORTRAND_UNROLL
            for (unsigned slot = 0; slot < Width; ++slot) {
                outputs[part * Width + slot] =
                    mt19937_temper(*reinterpret_cast<const uint32_t *>(own + at.value[slot]));
            }
        }
        const auto made = Output::template make<Batch * Width>(job.parameters, outputs);
        PORTRAND_UNROLL
        for (unsigned part = 0; part < Batch; ++part, i += rows_at_once * MT19937_ROW) {
            if ((part == 0 || row + part * rows_at_once < MT19937_ROWS) &&
                (Width > 1 || i < job.count)) {
                *output = part_of<Width>(made, part);
            }
            output += rows_at_once * MT19937_ROW / Width;
        }
    }
}

template <class Output>
__global__ void __launch_bounds__(threads, 4) mt19937_twist_kernel(const mt19937_job job)
{
    constexpr size_t size = sizeof(typename Output::element);
    constexpr unsigned width = size == 8 ? 2 : 4;
    __shared__ round_words rounds[2];
    __shared__ run_table runs;
    rounds[0].transfer(job.words, [](quad &here, const quad &there) { here = there; });
    for (unsigned i = threadIdx.x; i < table_rows * MT19937_RUN; i += threads) {
        const unsigned row = i / MT19937_RUN % MT19937_ROWS;
        runs.offset[i] = mt19937_position(row, i % MT19937_RUN) * unsigned{sizeof(quad)};
    }

    const bool aligned =
        (reinterpret_cast<uintptr_t>(job.fill.output) / size - job.index) % width == 0;
    const size_t end = job.index + job.fill.count;
    /* Half the threads twist while the others store, so that the stores never pause. */
    const bool twists_first = threadIdx.x / 64 % 2 == 0;
    unsigned now = 1;
    for (size_t start = 0; start < end; start += MT19937_ROUND) {
        __syncthreads();
        now ^= 1;
        const bool has_next = start + MT19937_ROUND < end;
        if (has_next && twists_first) {
            rounds[now ^ 1].follow(rounds[now]);
        }
        const size_t first = start + blockIdx.x * block_columns - job.index;
        if (aligned && start >= job.index && start + MT19937_ROUND <= end) {
            store_round<Output, width, 4 / width>(rounds[now], runs, job.fill, first);
        } else {
            store_round<Output, 1, 4>(rounds[now], runs, job.fill, first);
        }
        if (has_next && !twists_first) {
            rounds[now ^ 1].follow(rounds[now]);
        }
    }
    rounds[now].transfer(job.words, [](const quad &here, quad &there) { there = here; });
}

} // namespace

portrandStatus_t launch_mt19937(const mt19937_job *job, portrandStream_t stream)
{
    return with_output<MT19937_WORDS>(job->fill.recipe, [&](auto kind) {
        using Output = decltype(kind);
        if (job->fill.count > MT19937_ROUND - job->index) {
            return launch(mt19937_twist_kernel<Output>, {MT19937_LANES / block_lanes, 1, threads},
                          *job, stream);
        }
        const size_t blocks = divide_up(job->fill.count, reads_per_thread * threads);
        return launch(mt19937_read_kernel<Output>, {static_cast<unsigned>(blocks), 1, threads},
                      *job, stream);
    });
}
