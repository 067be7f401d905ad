/** @file
 * One way to draw from every portable state, in C as in C++.
 *
 * A source is a state's address with its kind. Make it in the call that draws, as in
 * `portrand_draw_word(portrand_philox_source(&state))`: the kind is then a constant, and only that
 * state's code is compiled.
 */
#ifndef PORTRAND_PORTABLE_STATES_SOURCE_H
#define PORTRAND_PORTABLE_STATES_SOURCE_H

#include "../engines/mrg32k3a.h"
#include "../engines/sobol.h"
#include "../engines/xorwow.h"
#include "philox_state.h"

/** Internal: the kinds of state. A scrambled Sobol state is of its plain twin's kind. */
typedef enum portrand_kind {
    PORTRAND_KIND_PHILOX,   /**< portrandPortableStatePhilox4_32_10_t. */
    PORTRAND_KIND_XORWOW,   /**< portrandPortableStateXORWOW_t. */
    PORTRAND_KIND_MRG32K3A, /**< portrandPortableStateMRG32k3a_t. */
    PORTRAND_KIND_SOBOL32,  /**< portrandPortableStateSobol32_t. */
    PORTRAND_KIND_SOBOL64,  /**< portrandPortableStateSobol64_t. */
    PORTRAND_KIND_FURTHER   /**< One of further_states.h, whose source has a type of its own. */
} portrand_kind;

/** A state to draw from. The members are internal. */
typedef struct portrand_source {
    portrand_kind kind; /**< What `state` points at. */
    void *state;        /**< The state. */
} portrand_source;

/** @cond */
/* The head of a function that takes a source. In C++ it takes those that derive from one too, and
 * they overload the functions that it calls. */
#ifdef __cplusplus
#define PORTRAND_DRAW                                                                              \
    template <class portrand_source>                                                               \
    PORTRAND_INLINE
#else
#define PORTRAND_DRAW PORTRAND_INLINE
#endif

/* The address of a field that every state but Sobol's has. */
#define PORTRAND_FIELD(source, name)                                                               \
    ((source).kind == PORTRAND_KIND_PHILOX                                                         \
         ? &((portrandPortableStatePhilox4_32_10_t *)(source).state)->name                         \
     : (source).kind == PORTRAND_KIND_XORWOW                                                       \
         ? &((portrandPortableStateXORWOW_t *)(source).state)->name                                \
         : &((portrandPortableStateMRG32k3a_t *)(source).state)->name)
/** @endcond */

/** A Philox state as a source. */
PORTRAND_INLINE portrand_source portrand_philox_source(portrandPortableStatePhilox4_32_10_t *state)
{
    const portrand_source source = {PORTRAND_KIND_PHILOX, state};
    return source;
}

/** A XORWOW state as a source. */
PORTRAND_INLINE portrand_source portrand_xorwow_source(portrandPortableStateXORWOW_t *state)
{
    const portrand_source source = {PORTRAND_KIND_XORWOW, state};
    return source;
}

/** An MRG32k3a state as a source. */
PORTRAND_INLINE portrand_source portrand_mrg32k3a_source(portrandPortableStateMRG32k3a_t *state)
{
    const portrand_source source = {PORTRAND_KIND_MRG32K3A, state};
    return source;
}

/** A 32-bit Sobol state, scrambled or not, as a source. */
PORTRAND_INLINE portrand_source portrand_sobol32_source(portrandPortableStateSobol32_t *state)
{
    const portrand_source source = {PORTRAND_KIND_SOBOL32, state};
    return source;
}

/** A 64-bit Sobol state, scrambled or not, as a source. */
PORTRAND_INLINE portrand_source portrand_sobol64_source(portrandPortableStateSobol64_t *state)
{
    const portrand_source source = {PORTRAND_KIND_SOBOL64, state};
    return source;
}

/** Whether a source is a Sobol state. Its consecutive words are not independent, so a value must be
 * made from one word, or from those of portrand_draw_independent_words(). */
PORTRAND_INLINE int portrand_is_quasi(portrand_source source)
{
    return source.kind == PORTRAND_KIND_SOBOL32 || source.kind == PORTRAND_KIND_SOBOL64;
}

/** @cond */
PORTRAND_INLINE portrand_xorwow portrand_xorwow_of(const portrandPortableStateXORWOW_t *state)
{
    const portrand_u32 *v = state->v;
    const portrand_xorwow engine = {{v[0], v[1], v[2], v[3], v[4]}, state->d};
    return engine;
}

PORTRAND_INLINE void portrand_xorwow_put(portrand_xorwow engine,
                                         portrandPortableStateXORWOW_t *state)
{
    state->d = engine.d;
    PORTRAND_UNROLL
    for (int i = 0; i < 5; ++i) {
        state->v[i] = engine.v[i];
    }
}

PORTRAND_INLINE portrand_mrg32k3a portrand_mrg32k3a_of(const portrandPortableStateMRG32k3a_t *state)
{
    const portrand_mrg32k3a engine = {{state->s1[0], state->s1[1], state->s1[2]},
                                      {state->s2[0], state->s2[1], state->s2[2]}};
    return engine;
}

PORTRAND_INLINE void portrand_mrg32k3a_put(portrand_mrg32k3a engine,
                                           portrandPortableStateMRG32k3a_t *state)
{
    PORTRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
        state->s1[i] = engine.first[i];
        state->s2[i] = engine.second[i];
    }
}

PORTRAND_INLINE portrand_u32 portrand_xorwow_source_step(portrand_source source)
{
    portrandPortableStateXORWOW_t *state = (portrandPortableStateXORWOW_t *)source.state;
    portrand_xorwow engine = portrand_xorwow_of(state);
    const portrand_u32 word = portrand_xorwow_step(&engine);
    portrand_xorwow_put(engine, state);
    return word;
}

/* Gives the output z, which is not yet a raw word. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_source_step(portrand_source source)
{
    portrandPortableStateMRG32k3a_t *state = (portrandPortableStateMRG32k3a_t *)source.state;
    portrand_mrg32k3a engine = portrand_mrg32k3a_of(state);
    const portrand_u32 z = portrand_mrg32k3a_step(&engine);
    portrand_mrg32k3a_put(engine, state);
    return z;
}

PORTRAND_INLINE portrand_u32 portrand_sobol32_source_step(portrand_source source)
{
    portrandPortableStateSobol32_t *state = (portrandPortableStateSobol32_t *)source.state;
    const portrand_u32 point = state->x;
    state->x = portrand_sobol32_step(state->direction_vectors, point, state->i++);
    return point;
}

PORTRAND_INLINE portrand_u64 portrand_sobol64_source_step(portrand_source source)
{
    portrandPortableStateSobol64_t *state = (portrandPortableStateSobol64_t *)source.state;
    const portrand_u64 point = state->x;
    state->x = portrand_sobol64_step(state->direction_vectors, point, state->i++);
    return point;
}

/* A compiler inlines every kind's code before it drops all but one. So a caller that knows more of
 * the kind uses the narrowest of these. */

PORTRAND_INLINE portrand_u32 portrand_quasi_word(portrand_source source)
{
    return source.kind == PORTRAND_KIND_SOBOL32
               ? portrand_sobol32_source_step(source)
               : (portrand_u32)(portrand_sobol64_source_step(source) >> 32);
}

PORTRAND_INLINE portrand_u32 portrand_word_unless_philox(portrand_source source)
{
    if (source.kind == PORTRAND_KIND_XORWOW) {
        return portrand_xorwow_source_step(source);
    }
    return source.kind == PORTRAND_KIND_MRG32K3A
               ? portrand_mrg32k3a_word(portrand_mrg32k3a_source_step(source))
               : portrand_quasi_word(source);
}
/** @endcond */

/** The next `count` raw words, from 1 to 4; the rest of the result means nothing. A constant count
 * is quicker than as many single words. */
PORTRAND_INLINE portrand_block portrand_draw_words(portrand_source source, portrand_u32 count)
{
    if (source.kind == PORTRAND_KIND_PHILOX) {
        return portrand_philox_state_take((portrandPortableStatePhilox4_32_10_t *)source.state,
                                          count);
    }
    portrand_block words = {{0, 0, 0, 0}};
    PORTRAND_UNROLL
    for (portrand_u32 i = 0; i < 4; ++i) {
        if (i < count) {
            words.word[i] = portrand_word_unless_philox(source);
        }
    }
    return words;
}

/** The next raw word. From 64-bit Sobol, the top half of the next point. */
PORTRAND_INLINE portrand_u32 portrand_draw_word(portrand_source source)
{
    return source.kind == PORTRAND_KIND_PHILOX
               ? portrand_philox_state_step((portrandPortableStatePhilox4_32_10_t *)source.state)
               : portrand_word_unless_philox(source);
}

/** @cond */
/* Pseudo-random words that depend on a Sobol state's point and, through its last direction
 * numbers, on its dimension. */
PORTRAND_INLINE portrand_block portrand_words_beside_point(portrand_source source, int attempt)
{
    /* Far apart, since two dimensions' numbers can be neighbours. */
    const portrand_u64 shift = (portrand_u64)attempt * 0x9E3779B97F4A7C15ull;
    if (source.kind == PORTRAND_KIND_SOBOL32) {
        const portrandPortableStateSobol32_t *state =
            (portrandPortableStateSobol32_t *)source.state;
        const portrand_u64 dimension =
            portrand_join_64(state->direction_vectors[30], state->direction_vectors[31]);
        return portrand_philox_block(state->x, state->i, dimension + shift, PORTRAND_PHILOX_ROUNDS);
    }
    const portrandPortableStateSobol64_t *state = (portrandPortableStateSobol64_t *)source.state;
    return portrand_philox_block(state->x, state->i, state->direction_vectors[63] + shift,
                                 PORTRAND_PHILOX_ROUNDS);
}
/** @endcond */

/** Independent words for try `attempt` of one value, counting from 0. A seeded state gives its next
 * `count`. A Sobol state takes one point for the whole value, and gives pseudo-random words: the
 * law is then right, but the values are no more even than random ones. */
PORTRAND_DRAW portrand_block portrand_draw_independent_words(portrand_source source,
                                                             portrand_u32 count, int attempt)
{
    if (!portrand_is_quasi(source)) {
        return portrand_draw_words(source, count);
    }
    if (attempt == 0) {
        (void)portrand_quasi_word(source);
    }
    return portrand_words_beside_point(source, attempt);
}

/** 64 bits: two raw words, the low one first. From Sobol, the next point as a fraction of 2^64. */
PORTRAND_DRAW portrand_u64 portrand_draw_u64(portrand_source source)
{
    if (source.kind == PORTRAND_KIND_SOBOL64) {
        return portrand_sobol64_source_step(source);
    }
    if (source.kind == PORTRAND_KIND_SOBOL32) {
        return (portrand_u64)portrand_sobol32_source_step(source) << 32;
    }
    const portrand_block words = portrand_draw_words(source, 2);
    return portrand_join_64(words.word[0], words.word[1]);
}

#endif
