/* The group driver's general kernel. A block makes a tile of words in shared memory, and then
 * converts it. So the code is that of the engines plus that of the recipes, and not their product.
 */
#include "portable/gpu/groups_direct.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned thread_words = 16;
constexpr unsigned tile_words = threads * thread_words;
constexpr size_t most_blocks_x = 1 << 16;

/* A thread's groups of a tile. */
struct share {
    size_t first;  /* of the call's groups */
    unsigned step; /* from one to the next */
    unsigned count;
    /* Word i of its group j is words[j * threads * group_words() + i * word_stride]. */
    uint32_t *words;
    unsigned word_stride;
};

template <portrandRngType_t Type>
__device__ __forceinline__ void step_words(lane &engine, unsigned count, uint32_t *words)
{
    if (count == thread_words) {
        PORTRAND_UNROLL
        for (unsigned i = 0; i < thread_words; ++i) {
            words[i * threads] = step_lane(Type, &engine);
        }
        return;
    }
    PORTRAND_NO_UNROLL
    for (unsigned i = 0; i < count; ++i) {
        words[i * threads] = step_lane(Type, &engine);
    }
}

#define STEP_CASE(TYPE, ...)                                                                       \
    case PORTRAND_RNG_##TYPE:                                                                      \
        step_words<PORTRAND_RNG_##TYPE>(engine, count, own.words);                                 \
        break;

__device__ __forceinline__ void make_from_lane(const groups_job &job, lane &engine,
                                               const share &own)
{
    const unsigned count = own.count << job.word_bits;
    switch (job.type) {
        STEPPED_ENGINES(STEP_CASE)
    default:
        break;
    }
    PORTRAND_NO_UNROLL
    for (unsigned i = 0; job.stretch != 0 && i < count; ++i) {
        own.words[i * threads] = word_of_output(own.words[i * threads], job.stretch, job.fair_end);
    }
}

__device__ __forceinline__ void make_from_stage(const groups_job &job, const share &own)
{
    for (unsigned i = 0; i < own.count << job.word_bits; ++i) {
        own.words[i * threads] = staged_word(&job, own.first + (i >> job.word_bits) * threads,
                                             i & ((1u << job.word_bits) - 1));
    }
}

/* The tile starts with the block that holds word `first` of the call. */
template <portrandRngType_t Type, bool AsRocrand>
__device__ __forceinline__ void make_blocks(groups_place place, size_t first, unsigned count,
                                            uint32_t *tile)
{
    constexpr unsigned size = 1u << block_word_bits(Type);
    constexpr unsigned stored = size < 4 ? size : 4;
    const uint64_t first_block = place.block + first / size;
    PORTRAND_NO_UNROLL
    for (unsigned i = threadIdx.x; i * size < place.cursor + count; i += threads) {
        const portrand_long_block block =
            numbered_block(Type, AsRocrand, place.seed, first_block + i);
        PORTRAND_UNROLL
        for (unsigned part = 0; part < size; part += stored) {
            packet<uint32_t, stored> words;
            PORTRAND_UNROLL
            for (unsigned k = 0; k < stored; ++k) {
                words.value[k] = block.word[part + k];
            }
            *reinterpret_cast<packet<uint32_t, stored> *>(tile + i * size + part) = words;
        }
    }
}

#define BLOCKS_CASE(TYPE, ...)                                                                     \
    case PORTRAND_RNG_##TYPE:                                                                      \
        if (has_rocrand_blocks(PORTRAND_RNG_##TYPE) && job.as_rocrand) {                           \
            make_blocks<PORTRAND_RNG_##TYPE, true>(place, first, count, tile);                     \
        } else {                                                                                   \
            make_blocks<PORTRAND_RNG_##TYPE, false>(place, first, count, tile);                    \
        }                                                                                          \
        break;

__device__ __forceinline__ void make_from_blocks(const groups_job &job, groups_place place,
                                                 size_t first_group, uint32_t *tile)
{
    const size_t first = first_group << job.word_bits;
    const auto count =
        static_cast<unsigned>(least(tile_words, (job.groups << job.word_bits) - first));
    switch (job.type) {
        BLOCK_ENGINES(BLOCKS_CASE)
    default:
        break;
    }
}

template <word_format Format, variant Kind>
struct converter {
    using made_by = group_output<Format, Kind>;
    using element = typename made_by::element;
    static constexpr unsigned values = made_by::values;
    static constexpr unsigned size = made_by::size;
    using group = packet<element, values>;

    static __device__ __forceinline__ group make(const groups_job &job, const share &own,
                                                 unsigned j)
    {
        uint32_t words[4];
        PORTRAND_UNROLL
        for (unsigned i = 0; i < size; ++i) {
            words[i] = own.words[j * threads * size + i * own.word_stride];
        }
        return made_by::make(job, words);
    }

    static __device__ __forceinline__ void store_in_parts(const groups_job &job, const group &made,
                                                          size_t first)
    {
        const bool is_cut = first + values > job.fill.count;
        PORTRAND_UNROLL
        for (unsigned k = 0; k < values; ++k) {
            const size_t i = first + (is_cut ? last_groups_value(&job, values, k) : k);
            if (i < job.fill.count) {
                static_cast<element *>(job.fill.output)[i] = made.value[k];
            }
        }
    }

    static __device__ __forceinline__ void run(const groups_job &job, const share &own)
    {
        constexpr bool is_cheap = MAKES(Kind, BITS) || MAKES(Kind, UNIFORM);
        constexpr unsigned batch = is_cheap                       ? thread_words / size
                                   : Kind == VARIANT(NORMAL, F32) ? 2
                                                                  : 0;
        auto *output = static_cast<group *>(job.fill.output) + own.first;
        const size_t last = own.first + size_t{thread_words / size - 1} * own.step;
        const bool whole = reinterpret_cast<uintptr_t>(job.fill.output) % sizeof(group) == 0 &&
                           (last + 1) * values <= job.fill.count;
        if constexpr (batch > 0) {
            if (whole) {
                PORTRAND_NO_UNROLL
                for (unsigned j = 0; j < thread_words / size; j += batch) {
                    PORTRAND_UNROLL
                    for (unsigned k = 0; k < batch; ++k, output += own.step) {
                        *output = make(job, own, j + k);
                    }
                }
                return;
            }
        }
        PORTRAND_NO_UNROLL
        for (unsigned j = 0; j < own.count; ++j, output += own.step) {
            const group made = make(job, own, j);
            if (whole || values == 1) {
                *output = made;
            } else {
                store_in_parts(job, made, (own.first + size_t{j} * own.step) * values);
            }
        }
    }
};

#define CONVERT_CASE(format, distribution, type)                                                   \
    case RECIPE_CODE(format, VARIANT(distribution, type)):                                         \
        converter<format, VARIANT(distribution, type)>::run(job, own);                             \
        break;

/* A block keeps to its lanes through all the rows, so all of those blocks must fit the GPU at once.
 */
__global__ void RESIDENT_BOUNDS(threads, 4) groups_kernel(const groups_job job)
{
    __shared__ packet<uint32_t, 4> memory[(tile_words + MOST_BLOCK_WORDS) / 4];
    uint32_t *const tile = memory->value;
    groups_place place = job.place;
    lane_array lanes = {job.lanes.words, GROUP_LANES};
    /* Volatile, or clang chooses between two addresses, and copies the job to memory for that. */
    if (const volatile groups_moving *moving = job.moving) {
        place = {moving->place.seed, moving->place.block, moving->place.cursor};
        lanes.words = moving->lanes.words;
    }
    const bool in_lanes = job.lanes.words != nullptr;
    const bool in_blocks = !in_lanes && !job.staged.words;
    const unsigned rows = thread_words >> job.word_bits;
    const unsigned step_bits = in_lanes ? 17 : 8;
    static_assert(GROUP_LANES == 1 << 17 && threads == 1 << 8);

    const uint32_t number = (place.cursor + blockIdx.x * threads + threadIdx.x) % GROUP_LANES;
    lane engine = in_lanes ? load_lane(lanes, number) : lane{};
    PORTRAND_NO_UNROLL
    for (size_t first = (blockIdx.y * most_blocks_x + blockIdx.x) * threads * (in_lanes ? 1 : rows);
         first < job.groups; first += size_t{GROUP_LANES} * rows) {
        const size_t own_first = first + threadIdx.x;
        const size_t left =
            own_first < job.groups ? ((job.groups - own_first - 1) >> step_bits) + 1 : 0;
        const share own = {
            own_first, 1u << step_bits, static_cast<unsigned>(least(left, rows)),
            tile + (in_blocks ? place.cursor + (threadIdx.x << job.word_bits) : threadIdx.x),
            in_blocks ? 1 : threads};
        if (in_lanes) {
            make_from_lane(job, engine, own);
        } else if (in_blocks) {
            make_from_blocks(job, place, first, tile);
        } else {
            make_from_stage(job, own);
        }
        __syncthreads();
        switch (RECIPE_CODE(job.fill.recipe.format, job.fill.recipe.kind)) {
            OWN_GROUP_RECIPES(CONVERT_CASE)
            ROCRAND_RECIPES(CONVERT_CASE)
        }
        if (!in_lanes) {
            return;
        }
    }
    if (in_lanes) {
        store_lane(lanes, number, &engine);
    }
}

} // namespace

portrandStatus_t launch_groups(const groups_job *job, portrandStream_t stream)
{
    portrandStatus_t status = PORTRAND_STATUS_SUCCESS;
    if (direct::launch_if_fit<SINGLE_WORDS, VARIANT(BITS, U32)>(*job, stream, status) ||
        direct::launch_if_fit<ROCRAND_WORDS, VARIANT(UNIFORM, F32)>(*job, stream, status) ||
        direct::launch_if_fit<ROCRAND_WORDS, VARIANT(NORMAL, F32)>(*job, stream, status)) {
        return status;
    }
    /* HIP counts a launch's threads in 32 bits along each axis. */
    const size_t blocks = job->lanes.words ? divide_up(least(job->groups, GROUP_LANES), threads)
                                           : divide_up(job->groups << job->word_bits, tile_words);
    return launch(groups_kernel,
                  {static_cast<unsigned>(least(blocks, most_blocks_x)),
                   static_cast<unsigned>(divide_up(blocks, most_blocks_x)), threads},
                  *job, stream);
}
