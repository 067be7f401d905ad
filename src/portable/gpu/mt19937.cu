/* MT19937 on the GPU. A call that needs no twist reads only the words that it uses. In any other,
 * each thread keeps a column of the round in registers. Shared memory would hold only 16 lanes a
 * block, whose 512 bytes of a row are too short for the memory's full speed. */
#include "portable/gpu/mt19937_column.cuh"
#include "portable/gpu/output.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned threads = 512;
constexpr unsigned block_lanes = threads / MT19937_RUN;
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

/* The rows whose words become values together. More are no faster. */
template <class Output>
constexpr unsigned batch_rows = sizeof(typename Output::element) == 8 ? 6 : 13;

constexpr unsigned passed_rows = 13;
constexpr unsigned passed_pitch = block_lanes + 4; /* no two threads meet in a bank */

union shared_words {
    mt19937_exchange exchanges[block_lanes];
    uint32_t passed[passed_rows][MT19937_RUN * passed_pitch];
};

/* Each thread gives its words to the one whose `to` is its `from`. */
__device__ __forceinline__ void pass_on(mt19937_column &own, shared_words &shared, unsigned from,
                                        unsigned to)
{
    __syncthreads();
    PORTRAND_UNROLL
    for (unsigned first = 0; first < MT19937_ROWS; first += passed_rows) {
        PORTRAND_UNROLL
        for (unsigned row = 0; row < passed_rows; ++row) {
            shared.passed[row][from] = own.word[first + row];
        }
        __syncthreads();
        PORTRAND_UNROLL
        for (unsigned row = 0; row < passed_rows; ++row) {
            own.word[first + row] = shared.passed[row][to];
        }
        __syncthreads();
    }
}

/* Loads or stores the block's lanes. In the generator's words neighbouring lanes lie together, not
 * a lane's slots, so a thread moves the column of another. */
template <bool Loading>
__device__ __forceinline__ void transfer(mt19937_column &own, shared_words &shared, uint32_t *words)
{
    /* Opaque, or the loads' addresses are kept in registers for the stores. */
    const unsigned thread = portrand_opaque(threadIdx.x);
    const unsigned slot = thread / block_lanes;
    const unsigned lane = thread % block_lanes;
    const unsigned moved = slot * passed_pitch + lane;
    const unsigned kept = thread % MT19937_RUN * passed_pitch + thread / MT19937_RUN;
    uint32_t *const first = words + blockIdx.x * block_lanes + lane;
    uint32_t *const pieces = first + (mt19937_position(1, slot) - 1) * MT19937_LANES;
    if (!Loading) {
        pass_on(own, shared, kept, moved);
    }
    PORTRAND_UNROLL
    for (unsigned row = 0; row < MT19937_ROWS; ++row) {
        uint32_t &there = row == 0 ? first[mt19937_position(0, slot) * MT19937_LANES]
                                   : pieces[mt19937_position(row, 0) * MT19937_LANES];
        if (Loading) {
            own.word[row] = there;
        } else {
            there = own.word[row];
        }
    }
    if (Loading) {
        pass_on(own, shared, moved, kept);
    }
}

/* Stores the values of a column whose row 0 is element `first`, which wraps round if that is before
 * the output. */
template <class Output>
__device__ __forceinline__ void store_column(const mt19937_column &own, const fill &job,
                                             size_t first, bool in_step)
{
    constexpr unsigned batch = batch_rows<Output>;
    const auto begin = static_cast<unsigned>(
        first > SIZE_MAX - MT19937_ROUND ? divide_up(0 - first, MT19937_ROW) : 0);
    const size_t left = first + begin * MT19937_ROW < job.count ? job.count - first : 0;
    const auto end = static_cast<unsigned>(least(divide_up(left, MT19937_ROW), MT19937_ROWS));
    auto *output = static_cast<typename Output::element *>(job.output) + ptrdiff_t(first);
    PORTRAND_NO_UNROLL
    for (unsigned row = 0; row < MT19937_ROWS; row += batch, output += batch * MT19937_ROW) {
        if (in_step) {
            __syncthreads();
        }
        if (row + batch <= begin || row >= end) {
            continue;
        }
        uint32_t outputs[batch];
        own.temper<batch>(row, outputs);
        const auto made = Output::template make<batch>(job.parameters, outputs);
        if (row >= begin && row + batch <= end) {
            PORTRAND_UNROLL
            for (unsigned i = 0; i < batch; ++i) {
                output[i * MT19937_ROW] = made.value[i];
            }
        } else {
            PORTRAND_UNROLL
            for (unsigned i = 0; i < batch; ++i) {
                if (row + i >= begin && row + i < end) {
                    output[i * MT19937_ROW] = made.value[i];
                }
            }
        }
    }
}

template <class Output>
__global__ void RESIDENT_BOUNDS(threads, 1) mt19937_twist_kernel(const mt19937_job job)
{
    __shared__ shared_words shared;
    mt19937_column own;
    transfer<true>(own, shared, job.words);

    /* Where two warps share a sector of 32 bytes, the memory wants both parts at about one time. */
    constexpr size_t size = sizeof(typename Output::element);
    const bool in_step =
        !is_gaussian(Output::kind) &&
        (reinterpret_cast<uintptr_t>(job.fill.output) - job.index * size) % 32 != 0;
    const size_t column = blockIdx.x * threads + threadIdx.x;
    for (size_t start = 0;; start += MT19937_ROUND) {
        store_column<Output>(own, job.fill, start + column - job.index, in_step);
        if (start + MT19937_ROUND >= job.index + job.fill.count) {
            break;
        }
        own.twist(shared.exchanges[threadIdx.x / MT19937_RUN], threadIdx.x % MT19937_RUN);
    }
    transfer<false>(own, shared, job.words);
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
