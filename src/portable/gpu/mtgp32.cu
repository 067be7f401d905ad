/* MTGP32 on the GPU. A block keeps one lane in shared memory, and makes a step between barriers. */
#include "portable/gpu/output.cuh"
#include "portable/kernels.h"

namespace
{

/* The consecutive words that a thread makes in a step. More words need fewer loads, but costly
 * values need more threads. */
template <class Output>
constexpr unsigned width_of = sizeof(typename Output::element) == 8 ||
                                      (!MAKES(Output::kind, BITS) && !MAKES(Output::kind, UNIFORM))
                                  ? 2
                                  : 4;

/* The steps that go once round the ring. They are unrolled, so that every address is a constant
 * away from one that the thread keeps. */
constexpr unsigned lap_steps = 4;

struct mtgp32_argument {
    mtgp32_job job;
    /* The values from the start of the first step to the end of the call, as rows and a rest. */
    unsigned rows;
    unsigned rest;
};

/* The parts of a lane's parameters that its threads keep in registers. */
struct recurrence {
    unsigned pick_up;
    unsigned left_shift;
    unsigned right_shift;
};

/* The last 1024 words of a lane's sequence, for threads that make Width words each. */
template <unsigned Width>
struct ring {
    static constexpr unsigned threads = MTGP32_STEP / Width;
    static constexpr unsigned size = lap_steps * MTGP32_STEP;
    /* The first words are repeated after the last, so that a step's reads never wrap. */
    static constexpr unsigned repeated = 96;
    /* Where x[0] goes, so that each step's new words begin at a multiple of Width. */
    static constexpr unsigned origin = 1;
    static_assert(origin + MTGP32_GREATEST_PICK_UP <= repeated);

    uint32_t words[size + repeated];
    uint32_t recursion[16];
    uint32_t tempering[16];

    /* The words are dealt into Width planes, so that no two threads meet in a bank. */
    static __device__ __forceinline__ unsigned slot(unsigned n)
    {
        return n % Width * ((size + repeated) / Width) + n / Width;
    }

    __device__ __forceinline__ void load(const mtgp32_parameters &set, const uint32_t *state)
    {
        PORTRAND_UNROLL
        for (unsigned first = 0; first < MTGP32_WORDS; first += threads) {
            const unsigned n = first + threadIdx.x;
            if (n < MTGP32_WORDS) {
                words[slot(origin + n)] = state[n];
            }
        }
        if (threadIdx.x < 16) {
            recursion[threadIdx.x] = mtgp32_times(set.recursion, threadIdx.x);
            tempering[threadIdx.x] = mtgp32_times(set.tempering, threadIdx.x);
        }
        __syncthreads();
    }

    __device__ __forceinline__ void store(unsigned steps, uint32_t *state) const
    {
        PORTRAND_UNROLL
        for (unsigned first = 0; first < MTGP32_WORDS; first += threads) {
            const unsigned n = first + threadIdx.x;
            if (n < MTGP32_WORDS) {
                state[n] = words[slot((origin + steps * MTGP32_STEP + n) % size)];
            }
        }
    }

    /* Makes this thread's words of a step, and gives their outputs. A barrier must follow. */
    __device__ __forceinline__ void step(unsigned number, recurrence by, uint32_t *outputs)
    {
        constexpr unsigned columns = size / Width;
        const unsigned column = number * threads % columns + threadIdx.x;
        const uint32_t *const own = words + column;
        uint32_t oldest[Width + 1];
        uint32_t picked[Width + 1];
        PORTRAND_UNROLL
        for (unsigned i = 0; i <= Width; ++i) {
            oldest[i] = own[slot(origin + i)];
            picked[i] = own[slot(origin + by.pick_up - 1 + i)];
        }
        uint32_t made[Width];
        PORTRAND_UNROLL
        for (unsigned i = 0; i < Width; ++i) {
            const uint32_t mixed = portrand_mtgp32_mix(oldest[i], oldest[i + 1], picked[i + 1],
                                                       by.left_shift, by.right_shift);
            made[i] = mixed ^ recursion[mixed % 16];
            outputs[i] = made[i] ^ tempering[portrand_mtgp32_fold(picked[i])];
        }
        const unsigned target = (column + (origin + MTGP32_WORDS) / Width) % columns;
        PORTRAND_UNROLL
        for (unsigned i = 0; i < Width; ++i) {
            (words + target)[slot(i)] = made[i];
            if (target < repeated / Width) {
                (words + target)[slot(size + i)] = made[i];
            }
        }
    }
};

/* Stores the values of some laps, from `elements` on, in aligned packets. Words are converted
 * during the next step, which fills that step's waits for shared memory. */
template <class Output>
__device__ __forceinline__ void store_laps(ring<width_of<Output>> &lane, recurrence by,
                                           unsigned lanes, unsigned laps, const parameters &with,
                                           typename Output::element *elements)
{
    constexpr unsigned width = width_of<Output>;
    const auto row = static_cast<int>(lanes * (MTGP32_STEP / width));
    auto *output =
        reinterpret_cast<packet<typename Output::element, width> *>(elements) + threadIdx.x;
    packet<uint32_t, width> waiting = {};

    PORTRAND_NO_UNROLL
    for (unsigned lap = 0; lap < laps; ++lap, output += static_cast<int>(lap_steps) * row) {
        PORTRAND_UNROLL
        for (unsigned step = 0; step < lap_steps; ++step) {
            packet<uint32_t, width> outputs;
            lane.step(step, by, outputs.value);
            const auto made = Output::template make<width>(with, waiting.value);
            if (step > 0 || lap > 0) {
                output[(static_cast<int>(step) - 1) * row] = made;
            }
            waiting = outputs;
            __syncthreads();
        }
    }
    output[-row] = Output::template make<width>(with, waiting.value);
}

template <class Output>
__global__ void RESIDENT_BOUNDS(MTGP32_STEP / width_of<Output>, 4)
    mtgp32_kernel(const mtgp32_argument argument)
{
    const mtgp32_job &job = argument.job;
    constexpr unsigned width = width_of<Output>;
    __shared__ ring<width> lane;
    const unsigned lanes = job.lanes.count;
    const unsigned unwrapped = job.index / MTGP32_STEP + blockIdx.x;
    const unsigned number = unwrapped < lanes ? unwrapped : unwrapped - lanes;
    const mtgp32_parameters &set = job.lanes.parameters[number];
    const recurrence by = {set.pick_up, set.left_shift, set.right_shift};
    uint32_t *const state = job.lanes.words + number * MTGP32_WORDS;
    lane.load(set, state);

    /* The lane's first step may begin before the output, and then `first` wraps round. */
    const size_t first = size_t{blockIdx.x} * MTGP32_STEP - job.index % MTGP32_STEP;
    const unsigned steps = argument.rows + (argument.rest > blockIdx.x * MTGP32_STEP);
    const unsigned used_up = argument.rows + (argument.rest >= (blockIdx.x + 1) * MTGP32_STEP);
    auto *const elements = static_cast<typename Output::element *>(job.fill.output);
    const bool aligned =
        (reinterpret_cast<uintptr_t>(elements) / sizeof *elements + first) % width == 0;

    for (unsigned step = 0; step < steps;) {
        const size_t step_first = first + size_t{step} * lanes * MTGP32_STEP;
        const unsigned laps = (used_up - step) / lap_steps;
        if (aligned && laps > 0 && step % lap_steps == 0 && step_first < job.fill.count) {
            store_laps<Output>(lane, by, lanes, laps, job.fill.parameters, elements + step_first);
            step += laps * lap_steps;
        } else {
            uint32_t outputs[width];
            lane.step(step++, by, outputs);
            const auto made = Output::template make<width>(job.fill.parameters, outputs);
            store_staged<ring<width>::threads>(made, elements, step_first, job.fill.count);
        }
    }
    lane.store(used_up, state);
}

constexpr unsigned seeding_threads = 8;

__global__ void __launch_bounds__(seeding_threads) mtgp32_seeding_kernel(const mtgp32_seeding job)
{
    mtgp32_seed_lane(&job, blockIdx.x * seeding_threads + threadIdx.x);
}

} // namespace

portrandStatus_t launch_mtgp32(const mtgp32_job *job, portrandStream_t stream)
{
    const size_t values = job->fill.count + job->index % MTGP32_STEP;
    const size_t row = job->lanes.count * MTGP32_STEP;
    const mtgp32_argument argument = {*job, static_cast<unsigned>(values / row),
                                      static_cast<unsigned>(values % row)};
    return with_output<SINGLE_WORDS>(job->fill.recipe, [&](auto kind) {
        using Output = decltype(kind);
        return launch(mtgp32_kernel<Output>,
                      {mtgp32_lanes_used(job), 1, MTGP32_STEP / width_of<Output>}, argument,
                      stream);
    });
}

portrandStatus_t launch_mtgp32_seeding(const mtgp32_seeding *job, portrandStream_t stream)
{
    return launch(mtgp32_seeding_kernel, {job->lanes.count / seeding_threads, 1, seeding_threads},
                  *job, stream);
}
