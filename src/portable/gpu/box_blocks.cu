/* The kernels that fill a box a block of values at a time, with any rounds and block size. */
#include "portable/gpu/block_output.cuh"
#include "portable/gpu/box_share.cuh"
#include "portable/keyed/inversions.h"
#if defined(__CUDACC__)
#include "portable/gpu/standard_normals.cuh"
#endif

namespace
{

/* The variant whose kernel serves this one. All the inversions take the exponential's. */
constexpr variant kernel_of(variant kind)
{
    if (MAKES(kind, INTEGER)) {
        return value_bytes(kind) == 4 ? VARIANT(INTEGER, U32) : VARIANT(INTEGER, U64);
    }
    return is_inversion(kind) ? VARIANT_OF(PORTRAND_DISTRIBUTION_EXPONENTIAL, TYPE_OF(kind)) : kind;
}

template <variant Kind>
__device__ __forceinline__ portrand_block make_block(const box_job &job, block_place place,
                                                     portrand_block words)
{
    portrand_block made = {{0, 0, 0, 0}};
    if constexpr (Kind == VARIANT(EXPONENTIAL, F32)) {
        const portrand_pair_f32 given = {job.plan.f32.first, job.plan.f32.second};
        switch (DISTRIBUTION_OF(job.kind)) {
#define INVERT_WORDS(NAME, ...)                                                                    \
    case PORTRAND_DISTRIBUTION_##NAME:                                                             \
        PORTRAND_UNROLL                                                                            \
        for (unsigned i = 0; i < 4; ++i) {                                                         \
            made.word[i] = inverted_bits_f32(VARIANT(NAME, F32), given, words.word[i]);            \
        }                                                                                          \
        break;
            INVERSION_LAWS(INVERT_WORDS)
        }
    } else if constexpr (Kind == VARIANT(EXPONENTIAL, F64)) {
        const portrand_pair_f64 given = {job.plan.f64.first, job.plan.f64.second};
        uint64_t first = 0;
        uint64_t second = 0;
        PORTRAND_NO_UNROLL
        for (unsigned i = 0; i < 2; ++i) {
            first = second;
            second =
                inverted_bits_f64(job.kind, given, i ? field(&words, 8, 1) : field(&words, 8, 0));
        }
        set_field(&made, 8, 0, first);
        set_field(&made, 8, 1, second);
    } else if (!try_block(Kind, &job.plan, words, &made)) {
        made = settle_block(Kind, &job.plan, place, words);
    }
    return made;
}

/* The variants whose flat fills the general loop would fall well behind. */
CONSTANT_FUNCTION bool has_quick_tiles(variant kind)
{
    return MAKES(kind, UNIFORM) || is_gaussian(kind);
}

constexpr unsigned quick_blocks = 4;

/* A lane of a tile that is whole and aligned. No carry reaches the high word of its blocks'
 * numbers, and saying so takes a multiply out of the loop. */
template <variant Kind, class Stored>
__device__ __forceinline__ void write_quickly(const box_job &job, const box_share &share,
                                              const key_blocks &source, Stored *output)
{
    const uint64_t first = share.row.index / block_values(Kind);
    PORTRAND_NO_UNROLL
    for (uint32_t block = share.first; block < share.end;) {
        PORTRAND_UNROLL
        for (unsigned i = 0; i < (TYPE_OF(Kind) == PORTRAND_TYPE_F32 ? quick_blocks : 1);
             ++i, block += share.stride) {
            portrand_block made;
            (void)try_block(
                Kind, &job.plan,
                source.block(PORTRAND_KEY_USE_DRAW,
                             first >> 32 << 32 | (static_cast<uint32_t>(first) + block)),
                &made);
            output[block] = pack<Stored>(made);
        }
    }
}

template <variant Kind>
__global__ void RESIDENT_BOUNDS(most_threads_for_blocks(Kind), 1)
    philox_key_box_blocks(const box_launch launch)
{
    constexpr unsigned values = block_values(Kind);
    constexpr unsigned bytes = value_bytes(Kind);
    using piece = unsigned_of<bytes>;
    using stored = packet<uint32_t, values * bytes / 4>;
    constexpr unsigned value_pieces = bytes / sizeof(piece);

    const box_job &job = launch.job;
    box_share share;
    if (!find_share(launch, &share)) {
        return;
    }
    const auto count = static_cast<uint32_t>(job.row.count);
    const auto skipped = static_cast<uint32_t>(share.row.index % values);
    const uint32_t blocks = (skipped + count + (values - 1)) / values;
    const uint32_t end = share.end < blocks ? share.end : blocks;
    char *const elements = job.output + share.row.output;
    const bool aligned =
        job.row.step.output == bytes &&
        (reinterpret_cast<uintptr_t>(elements) - skipped * bytes) % sizeof(stored) == 0;
    /* An index before the row's start wraps round to past its end. */
    const uint32_t whole_before = aligned && count >= values ? count - (values - 1) : 0;

    const key_blocks source(share.key);
    const uint64_t first = share.row.index / values;
    if constexpr (has_quick_tiles(Kind)) {
        const bool whole = skipped == 0 && share.end * values <= (aligned ? count : 0);
        if (whole && job.rounds == PORTRAND_PHILOX_ROUNDS &&
            launch.tile_length >= quick_blocks * share.stride &&
            static_cast<uint32_t>(first) <= ~share.end) {
            write_quickly<Kind>(job, share, source, reinterpret_cast<stored *>(elements));
            return;
        }
    }
    PORTRAND_NO_UNROLL
    for (uint32_t block = share.first; block < end; block += share.stride) {
        const portrand_block made =
            make_block<Kind>(job, {share.key, first + block, job.rounds},
                             source.block(use_of_try(Kind, 0), first + block, job.rounds));
        const uint32_t index = block * values - skipped;
        if (index < whole_before) {
            *reinterpret_cast<stored *>(elements + size_t{index} * bytes) = pack<stored>(made);
            continue;
        }
        PORTRAND_UNROLL
        for (unsigned i = 0; i < values * value_pieces; ++i) {
            const uint32_t at = index + i / value_pieces;
            if (at < count) {
                reinterpret_cast<piece *>(elements + at * job.row.step.output)[i % value_pieces] =
                    static_cast<piece>(field(&made, sizeof(piece), i));
            }
        }
    }
}

template <variant Kind>
constexpr void (*kernel_for())(box_launch)
{
    if constexpr (comes_in_blocks(Kind)) {
        return philox_key_box_blocks<kernel_of(Kind)>;
    }
    return nullptr;
}

} // namespace

portrandStatus_t launch_box_blocks(const box_launch *part, portrandStream_t stream)
{
#if defined(__CUDACC__)
    if (const box_job &job = part->job; makes_standard_normals(job)) {
        standard_normals shard =
            standard_normals_from(job.key, job.corner.index, job.output + job.corner.output);
        shard.row_blocks = static_cast<uint32_t>(job.axes[0].step.index / 4);
        shard.row_stride = static_cast<uint32_t>(job.axes[0].step.output / 16);
        return launch(philox_key_standard_normals<true>,
                      {static_cast<unsigned>(job.axes[0].count / standard_lap),
                       static_cast<unsigned>(job.row.count / (4 * LONG_ROW_LANES)), LONG_ROW_LANES},
                      shard, stream);
    }
#endif
    void (*kernel)(box_launch) = nullptr;
    switch (part->job.kind) {
#define EACH_VARIANT(distribution, word, type, type_word)                                          \
    case VARIANT(distribution, type):                                                              \
        kernel = kernel_for<VARIANT(distribution, type)>();                                        \
        break;
        ALL_VARIANTS
    }
    return launch(kernel, part->shape, *part, stream);
}
