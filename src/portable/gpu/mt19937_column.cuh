/* An MT19937 lane in the registers of 8 threads, each of which holds the words of its slot.
 *
 * mt19937_position() gives a thread a piece of 7 consecutive words in each of the 11 groups, and
 * one single word. The group that is 397 words on is another of its pieces, so a twist needs little
 * from the other threads. */
#ifndef PORTRAND_PORTABLE_GPU_MT19937_COLUMN_CUH
#define PORTRAND_PORTABLE_GPU_MT19937_COLUMN_CUH

#include "portable/gpu/launch.cuh"
#include "portable/mt19937.h"

/* What a lane's threads tell each other in a twist. */
struct mt19937_exchange {
    /* The old first word of all 96 pieces and single words, in the lane's order. The padding puts
     * neighbouring lanes in different banks. */
    uint32_t heads[96 + 8];
    /* The new words 0, 7, ..., 56. Then, for slots 1 to 7, the new single word without the term
     * that is itself new. */
    uint32_t early[2 * MT19937_RUN];
};

class mt19937_column
{
  public:
    uint32_t word[MT19937_ROWS];

    /* All the block's threads must call it. */
    __device__ __forceinline__ void twist(mt19937_exchange &lane, unsigned slot)
    {
        uint32_t *const heads = lane.heads + slot;
        lane.heads[single_head(slot)] = word[0];
        PORTRAND_UNROLL
        for (unsigned group = 0; group < groups; ++group) {
            heads[first_head(group)] = *piece(group);
        }
        __syncthreads();

        /* Words below 227 need only old ones. */
        uint32_t after[groups];
        PORTRAND_UNROLL
        for (unsigned group = 0; group < groups; ++group) {
            after[group] = heads[first_head(group) + 1];
        }
        PORTRAND_UNROLL
        for (unsigned group = 0; group < 4; ++group) {
            renew(group, after[group], *piece(group + 7), piece(group + 7) + 1);
        }
        word[0] = mt19937_next(word[0], lane.heads[single_head(slot) + 1],
                               slot < 3 ? lane.heads[single_head(slot + 5)] : 0);
        lane.early[slot + 1] = piece(0)[6];
        lane.early[slot == 0 ? 0 : MT19937_RUN + slot] = word[0];
        __syncthreads();

        /* A single word needs that of three slots before, except that word 283 needs word 56. */
        PORTRAND_UNROLL
        for (unsigned back = 3; back < MT19937_RUN; back += 3) {
            word[0] ^= slot >= back ? lane.early[MT19937_RUN + slot - back] : 0;
        }
        /* Group 4 needs words 0 to 55, which lie one place before group 0's. */
        renew(4, after[4], lane.early[slot], piece(0));
        after[groups - 1] = slot + 1 < MT19937_RUN ? after[groups - 1] : lane.early[0];
        PORTRAND_UNROLL
        for (unsigned group = 5; group < groups; ++group) {
            renew(group, after[group], *piece(group - 4), piece(group - 4) + 1);
        }
    }

    /* The outputs of the Count rows from `first_row` on, which lies from Low to before High.
     * Registers have no addresses, so this searches for the code that names the right ones. */
    template <unsigned Count, unsigned Low = 0, unsigned High = MT19937_ROWS>
    __device__ __forceinline__ void temper(unsigned first_row, uint32_t *outputs) const
    {
        static_assert(MT19937_ROWS % Count == 0);
        constexpr unsigned middle = (Low + High) / 2 / Count * Count;
        if constexpr (middle == Low) {
            PORTRAND_UNROLL
            for (unsigned i = 0; i < Count; ++i) {
                /* Opaque, or clang merges the branches into one that indexes memory. */
                outputs[i] = mt19937_temper(portrand_opaque(word[Low + i]));
            }
        } else if (first_row < middle) {
            temper<Count, Low, middle>(first_row, outputs);
        } else {
            temper<Count, middle, High>(first_row, outputs);
        }
    }

  private:
    static constexpr unsigned groups = 11;
    static constexpr unsigned length = 7;

    /* Digit g of the constant, from the right, counts the single words before group g. */
    static __device__ __forceinline__ unsigned first_head(unsigned group)
    {
        return MT19937_RUN * group + static_cast<unsigned>(0x87665433211 >> 4 * group & 15);
    }

    static __device__ __forceinline__ unsigned single_head(unsigned slot)
    {
        return MT19937_RUN * mt19937_group_after_single(slot) + slot;
    }

    __device__ __forceinline__ uint32_t *piece(unsigned group)
    {
        return word + 1 + length * group;
    }

    /* `after` is the old word that follows the piece. */
    __device__ __forceinline__ void renew(unsigned group, uint32_t after, uint32_t first_middle,
                                          const uint32_t *other_middles)
    {
        uint32_t *const x = piece(group);
        PORTRAND_UNROLL
        for (unsigned i = 0; i < length; ++i) {
            x[i] = mt19937_next(x[i], i + 1 < length ? x[i + 1] : after,
                                i == 0 ? first_middle : other_middles[i - 1]);
        }
    }
};

#endif
