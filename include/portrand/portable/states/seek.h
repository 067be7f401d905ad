/** @file
 * Setting up and moving the portable XORWOW, MRG32k3a and Sobol states. Skips keep a spare normal.
 */
#ifndef PORTRAND_PORTABLE_STATES_SEEK_H
#define PORTRAND_PORTABLE_STATES_SEEK_H

#include "../engines/mrg32k3a_jump.h"
#include "../engines/xorwow_jump.h"
#include "source.h"

/** Skips `n` words. */
PORTRAND_INLINE void portrand_xorwow_state_skip(portrand_u64 n,
                                                portrandPortableStateXORWOW_t *state)
{
    portrand_xorwow engine = portrand_xorwow_of(state);
    portrand_xorwow_skip(&engine, n);
    portrand_xorwow_put(engine, state);
}

/** Skips `n` subsequences of 2^67 words. */
PORTRAND_INLINE void portrand_xorwow_state_skip_subsequences(portrand_u64 n,
                                                             portrandPortableStateXORWOW_t *state)
{
    portrand_xorwow engine = portrand_xorwow_of(state);
    portrand_xorwow_skip_subsequences(&engine, n);
    portrand_xorwow_put(engine, state);
}

/** Starts `offset` words into a subsequence of the seed's stream. Nearby seeds give correlated
 * streams: give threads one seed and different subsequences. */
PORTRAND_INLINE void portrand_xorwow_state_init(portrand_u64 seed, portrand_u64 subsequence,
                                                portrand_u64 offset,
                                                portrandPortableStateXORWOW_t *state)
{
    portrandPortableStateXORWOW_t fresh = {0, {0, 0, 0, 0, 0}, 0, 0, 0, 0, 0};
    portrand_xorwow_put(portrand_xorwow_seed(seed), &fresh);
    portrand_xorwow_state_skip_subsequences(subsequence, &fresh);
    portrand_xorwow_state_skip(offset, &fresh);
    *state = fresh;
}

/** Skips `n` words. */
PORTRAND_INLINE void portrand_mrg32k3a_state_skip(portrand_u64 n,
                                                  portrandPortableStateMRG32k3a_t *state)
{
    portrand_mrg32k3a engine = portrand_mrg32k3a_of(state);
    portrand_mrg32k3a_skip(&engine, n);
    portrand_mrg32k3a_put(engine, state);
}

/** Skips `n` subsequences of 2^76 words. */
PORTRAND_INLINE void
portrand_mrg32k3a_state_skip_subsequences(portrand_u64 n, portrandPortableStateMRG32k3a_t *state)
{
    portrand_mrg32k3a engine = portrand_mrg32k3a_of(state);
    portrand_mrg32k3a_skip_subsequences(&engine, n);
    portrand_mrg32k3a_put(engine, state);
}

/** Skips `n` sequences of 2^127 words. */
PORTRAND_INLINE void portrand_mrg32k3a_state_skip_sequences(portrand_u64 n,
                                                            portrandPortableStateMRG32k3a_t *state)
{
    portrand_mrg32k3a engine = portrand_mrg32k3a_of(state);
    portrand_mrg32k3a_skip_sequences(&engine, n);
    portrand_mrg32k3a_put(engine, state);
}

/** Starts `offset` words into a subsequence of the seed's stream. A seed that would leave the
 * generator stuck acts as 0. */
PORTRAND_INLINE void portrand_mrg32k3a_state_init(portrand_u64 seed, portrand_u64 subsequence,
                                                  portrand_u64 offset,
                                                  portrandPortableStateMRG32k3a_t *state)
{
    portrandPortableStateMRG32k3a_t fresh = {{0, 0, 0}, {0, 0, 0}, 0, 0, 0, 0, 0};
    portrand_mrg32k3a_put(portrand_mrg32k3a_seed(seed), &fresh);
    portrand_mrg32k3a_state_skip_subsequences(subsequence, &fresh);
    portrand_mrg32k3a_state_skip(offset, &fresh);
    *state = fresh;
}

/** Skips `n` points. The sequence repeats after 2^32. */
PORTRAND_INLINE void portrand_sobol32_state_skip(portrand_u64 n,
                                                 portrandPortableStateSobol32_t *state)
{
    state->i += (portrand_u32)n;
    state->x = portrand_sobol32_point(state->direction_vectors, state->c, state->i);
}

/** Starts at point `offset` of the dimension with these 32 direction numbers. `scramble` is that
 * dimension's scramble constant, or 0 for an unscrambled sequence. */
PORTRAND_INLINE void portrand_sobol32_state_init(const portrand_u32 *vectors, portrand_u32 scramble,
                                                 portrand_u64 offset,
                                                 portrandPortableStateSobol32_t *state)
{
    for (int bit = 0; bit < 32; ++bit) {
        state->direction_vectors[bit] = vectors[bit];
    }
    state->c = scramble;
    state->i = 0;
    portrand_sobol32_state_skip(offset, state);
}

/** Skips `n` points. */
PORTRAND_INLINE void portrand_sobol64_state_skip(portrand_u64 n,
                                                 portrandPortableStateSobol64_t *state)
{
    state->i += n;
    state->x = portrand_sobol64_point(state->direction_vectors, state->c, state->i);
}

/** As portrand_sobol32_state_init(), with 64 direction numbers. */
PORTRAND_INLINE void portrand_sobol64_state_init(const portrand_u64 *vectors, portrand_u64 scramble,
                                                 portrand_u64 offset,
                                                 portrandPortableStateSobol64_t *state)
{
    state->i = offset;
    state->x = portrand_sobol64_point(vectors, scramble, offset);
    state->c = scramble;
    for (int bit = 0; bit < 64; ++bit) {
        state->direction_vectors[bit] = vectors[bit];
    }
}

#endif
