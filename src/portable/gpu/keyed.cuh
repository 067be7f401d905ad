/* The body of the kernels of flat fills. */
#ifndef PORTRAND_PORTABLE_GPU_KEYED_CUH
#define PORTRAND_PORTABLE_GPU_KEYED_CUH

#include "portable/gpu/block_output.cuh"
#include "portable/gpu/keyed_job.h"

/* One key's row of the output. Its blocks are counted from the one that holds its first value. */
template <variant Kind>
class row_writer
{
  public:
    __device__ __forceinline__ row_writer(const keyed_job &job, portrandKey_t key, size_t row)
        : plan(job.plan), key(key), first_block(job.first / values),
          skipped(static_cast<uint32_t>(job.first % values)),
          count(static_cast<uint32_t>(job.count)),
          elements(reinterpret_cast<element *>(job.output + row * job.row_bytes))
    {
    }

    /* A lane of a tile that is whole and aligned. */
    template <unsigned Unrolled>
    __device__ __forceinline__ void write_quickly(uint32_t block, uint32_t tile_blocks) const
    {
        stored *output = reinterpret_cast<stored *>(elements + (block * values - skipped));
        const uint32_t end = block + tile_blocks;
        PORTRAND_NO_UNROLL
        do {
            PORTRAND_UNROLL
            for (unsigned i = 0; i < Unrolled; ++i) {
                output[i * LONG_ROW_LANES] = pack<stored>(make(block + i * LONG_ROW_LANES));
            }
            output += Unrolled * LONG_ROW_LANES;
            block += Unrolled * LONG_ROW_LANES;
        } while (block != end);
    }

    /* A lane of any tile. `Staging` says that the tile is a block of threads. */
    template <bool Staging>
    __device__ __forceinline__ void write(uint32_t block, uint32_t end, uint32_t stride) const
    {
        const bool aligned =
            (reinterpret_cast<uintptr_t>(elements) - skipped * bytes) % sizeof(stored) == 0;
        const bool staged = Staging && !aligned;
        if (staged) {
            end = (end + (LONG_ROW_LANES - 1)) / LONG_ROW_LANES * LONG_ROW_LANES;
        }
        /* An index before the row's start wraps round to past its end. */
        const uint32_t whole_before = aligned && count >= values ? count - (values - 1) : 0;
        for (; block < end; block += stride) {
            const portrand_block made = make(block);
            const uint32_t index = block * values - skipped;
            if (index < whole_before) {
                *reinterpret_cast<stored *>(elements + index) = pack<stored>(made);
            } else if (staged) {
                store_staged<LONG_ROW_LANES>(
                    pack<packet<piece, pieces>>(made), reinterpret_cast<piece *>(elements),
                    (size_t{block - threadIdx.x} * values - skipped) * value_pieces,
                    size_t{count} * value_pieces);
            } else {
                store_pieces(made, index);
            }
        }
    }

    /* A thread that accepts goes on to its next value while its neighbours try again. */
    __device__ __forceinline__ void write_rejecting(uint32_t block, uint32_t end,
                                                    uint32_t stride) const
    {
        for (uint32_t attempt = 0; block < end;) {
            const portrand_block words = words_of_try(Kind, place(block), attempt);
            portrand_block made;
            const bool done =
                try_block(Kind, &plan, words, &made) || attempt == PORTRAND_MOST_TRIES - 1;
            if (done) {
                *reinterpret_cast<stored *>(elements + block) = pack<stored>(made);
            }
            block += done ? stride : 0;
            attempt = done ? 0 : attempt + 1;
        }
    }

  private:
    static constexpr unsigned values = block_values(Kind);
    static constexpr unsigned bytes = value_bytes(Kind);
    /* The widest store that any output is aligned for: a value, or half a key. */
    using piece = unsigned_of<bytes>;
    static constexpr unsigned value_pieces = bytes / sizeof(piece);
    static constexpr unsigned pieces = values * value_pieces;
    using element = std::conditional_t<bytes == 16, portrandKey_t, piece>;
    using stored = packet<uint32_t, values * bytes / 4>;

    /* No carry reaches the high word, and saying so takes a multiply out of the loop. */
    __device__ __forceinline__ block_place place(uint32_t block) const
    {
        return {key, first_block >> 32 << 32 | (static_cast<uint32_t>(first_block) + block),
                PORTRAND_PHILOX_ROUNDS};
    }

    __device__ __forceinline__ portrand_block make(uint32_t block) const
    {
        const portrand_block words = words_of_try(Kind, place(block), 0);
        portrand_block made;
        return try_block(Kind, &plan, words, &made)
                   ? made
                   : settle_block(Kind, &plan, place(block), words);
    }

    __device__ __forceinline__ void store_pieces(const portrand_block &made, uint32_t index) const
    {
        PORTRAND_UNROLL
        for (unsigned i = 0; i < pieces; ++i) {
            const uint32_t at = index + i / value_pieces;
            if (at < count) {
                reinterpret_cast<piece *>(elements + at)[i % value_pieces] =
                    static_cast<piece>(field(&made, sizeof(piece), i));
            }
        }
    }

    const law_plan &plan;
    portrandKey_t key;
    uint64_t first_block;
    uint32_t skipped; /* the values of the first block that come before the row */
    uint32_t count;
    element *elements;
};

enum class family {
    plain,
    counter
};

template <variant Kind, family Family, bool Staging>
__device__ __forceinline__ void fill_lane(const keyed_job &job, portrandKey_t key, uint32_t row,
                                          uint32_t block, uint32_t end, uint32_t stride)
{
    const row_writer<Kind> writer(job, Family == family::counter ? key_at_counter(&job, key) : key,
                                  row);
    if constexpr (rejects(Kind)) {
        writer.write_rejecting(block, end, stride);
    } else {
        writer.template write<Staging>(block, end, stride);
    }
}

template <variant Kind, family Family>
__device__ __forceinline__ void fill_rows(const keyed_launch &launch)
{
    const keyed_job &job = launch.job;
    const uint32_t thread = blockIdx.x * PORTRAND_DEFAULT_BLOCK_SIZE + threadIdx.x;
    const uint32_t stride = 1u << launch.lane_bits;
    const uint32_t group = thread >> launch.lane_bits;
    const bool long_rows = stride == LONG_ROW_LANES;
    const uint32_t tile = long_rows ? group * launch.tile_blocks : 0;
    const uint32_t block = tile + (thread & (stride - 1));
    const uint32_t past = tile + launch.tile_blocks;
    const uint32_t end = past < launch.blocks ? past : launch.blocks;
    uint32_t row = long_rows ? blockIdx.y : group;
    if (row >= launch.row_step) {
        return;
    }
    portrandKey_t next = key_or_stored(job.key, job.keys, row);
    if (rejects(Kind) || long_rows) {
        fill_lane<Kind, Family, true>(job, next, row, block, end, stride);
    } else if constexpr (!rejects(Kind)) {
        /* The next key is on its way while this one's values are made. */
        const auto rows = static_cast<uint32_t>(job.rows);
        for (; row < rows; row += launch.row_step) {
            const portrandKey_t key = next;
            if (row + launch.row_step < rows) {
                next = job.keys[row + launch.row_step];
            }
            fill_lane<Kind, Family, false>(job, key, row, block, end, stride);
        }
    }
}

template <variant Kind, family Family>
__device__ __forceinline__ void fill_quickly(const keyed_job &job, uint32_t tile_blocks)
{
    const portrandKey_t key = Family == family::counter ? key_at_counter(&job, *job.keys) : job.key;
    const row_writer<Kind> writer(job, key, 0);
    const uint32_t block = blockIdx.x * tile_blocks + threadIdx.x;
    writer.template write_quickly<unrolled_blocks(Kind)>(block, tile_blocks);
}

/* Most of a long fill from one key takes the short way, in which the plain family's key schedule
 * is the same for every thread. */
template <variant Kind, family Family>
__device__ __forceinline__ void fill_default(const keyed_launch &launch)
{
    [[maybe_unused]] const bool quick = blockIdx.x - launch.first_quick < launch.quick_tiles;
    if constexpr (MAKES(Kind, INTEGER) && value_bytes(Kind) == 8) {
        /* Most ranges are narrow. Where the compiler knows it, half of the multiplies go. */
        if (quick && launch.job.plan.range.span <= UINT32_MAX) {
            keyed_job narrow = launch.job;
            narrow.plan.range.span = static_cast<uint32_t>(narrow.plan.range.span);
            fill_quickly<Kind, Family>(narrow, launch.tile_blocks);
            return;
        }
    }
    if constexpr (!rejects(Kind)) {
        if (quick) {
            fill_quickly<Kind, Family>(launch.job, launch.tile_blocks);
            return;
        }
    }
    fill_rows<Kind, Family>(launch);
}

#endif
