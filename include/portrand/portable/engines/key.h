/** @file
 * Making and deriving keys, on the host and in kernels.
 *
 * A key fixes Philox's key and the high half of its counter. The top byte of the low half says what
 * a block is for, so that no two uses share one (docs/keys.md).
 */
#ifndef PORTRAND_PORTABLE_ENGINES_KEY_H
#define PORTRAND_PORTABLE_ENGINES_KEY_H

#include "../../portrand_key_types.h"
#include "philox.h"

/** How many elements a key has in a fill: 2^56. */
#define PORTRAND_KEY_ELEMENTS 0x100000000000000ull

#define PORTRAND_KEY_USE_CHILD 0x80u   /**< A child key. */
#define PORTRAND_KEY_USE_COUNTER 0xC0u /**< The key at a value of a counter. */

/** The key with this seed and stream 0. */
PORTRAND_INLINE portrandKey_t portrandKey(unsigned long long seed)
{
    const portrandKey_t key = {seed, 0};
    return key;
}

/** @cond */
#define PORTRAND_KEY_USE_DRAW 0x00u  /* A block of values. */
#define PORTRAND_KEY_USE_RETRY 0x40u /* Plus 1 to 63: a further try for a block of values. */

/* A key's block for one of the four uses, and a `number` below 2^56. */
PORTRAND_INLINE portrand_block portrand_key_block(portrandKey_t key, portrand_u32 use,
                                                  portrand_u64 number, int rounds)
{
    return portrand_philox_block(key.seed, (portrand_u64)use << 56 | number, key.stream, rounds);
}

PORTRAND_INLINE portrandKey_t portrand_key_of_block(portrand_block block)
{
    const portrandKey_t key = {(portrand_u64)block.word[1] << 32 | block.word[0],
                               (portrand_u64)block.word[3] << 32 | block.word[2]};
    return key;
}
/** @endcond */

/** The key for PORTRAND_KEY_USE_CHILD or _COUNTER and any `number`, with any round count. */
PORTRAND_INLINE portrandKey_t portrand_key_derive(portrandKey_t key, portrand_u32 use,
                                                  portrand_u64 number, int rounds)
{
    if (number >= PORTRAND_KEY_ELEMENTS) {
        key = portrand_key_of_block(portrand_key_block(key, use + 1, number >> 56, rounds));
    }
    return portrand_key_of_block(
        portrand_key_block(key, use, number % PORTRAND_KEY_ELEMENTS, rounds));
}

/** Child `i` of a key, for any 64 bits: a step, a rank, or the hash of a name. */
PORTRAND_INLINE portrandKey_t portrand_key_fold_in(portrandKey_t key, portrand_u64 i)
{
    return portrand_key_derive(key, PORTRAND_KEY_USE_CHILD, i, PORTRAND_PHILOX_ROUNDS);
}

/** Children 0 to `n` - 1 of a key. */
PORTRAND_INLINE void portrand_key_split(portrandKey_t key, portrandKey_t *children, portrand_u64 n)
{
    for (portrand_u64 i = 0; i < n; ++i) {
        children[i] = portrand_key_fold_in(key, i);
    }
}

/** The key that a fill from this key and counter uses. It is none of the key's children. */
PORTRAND_INLINE portrandKey_t portrand_key_at_counter(portrandKey_t key, portrand_u64 counter)
{
    return portrand_key_derive(key, PORTRAND_KEY_USE_COUNTER, counter, PORTRAND_PHILOX_ROUNDS);
}

#endif
