/** @file
 * The portable states: plain data that a kernel or a host program draws from.
 *
 * Each has one size everywhere, and may be copied between any two devices in mid-stream. Its fields
 * have the names, places and meanings of cuRAND's, for the programs that read them. seek.h sets a
 * state up, and draw.h draws from it.
 */
#ifndef PORTRAND_PORTABLE_STATES_STATES_H
#define PORTRAND_PORTABLE_STATES_STATES_H

#include "../math/platform.h"

/** Which call a state's spare normal is kept for. */
enum portrand_spare {
    PORTRAND_SPARE_NONE = 0,      /**< There is none. */
    PORTRAND_SPARE_NORMAL = 1,    /**< The next normal of its precision. */
    PORTRAND_SPARE_LOG_NORMAL = 3 /**< The next log-normal. cuRAND's 2 marks a finished value. */
};

/** Two words, the low one first. */
typedef struct portrand_words2 {
    portrand_u32 x; /**< The first. */
    portrand_u32 y; /**< The second. */
#ifdef __cplusplus
    /** The words as a uint2, which is what cuRAND's programs expect of a state's field. */
    template <class Vector, class = decltype(Vector::y)>
    PORTRAND_HOST_DEVICE operator Vector() const
    {
        return Vector{x, y};
    }
#endif
} portrand_words2;

/** Four words, the lowest first. */
typedef struct portrand_words4 {
    portrand_u32 x; /**< The first. */
    portrand_u32 y; /**< The second. */
    portrand_u32 z; /**< The third. */
    portrand_u32 w; /**< The fourth. */
#ifdef __cplusplus
    /** The words as a uint4. */
    template <class Vector, class = decltype(Vector::w)>
    PORTRAND_HOST_DEVICE operator Vector() const
    {
        return Vector{x, y, z, w};
    }
#endif
} portrand_words4;

/** Philox4x32-10, in 64 bytes. It costs next to nothing to set up, so it need not be stored. */
typedef struct __attribute__((aligned(16))) portrandPortableStatePhilox4_32_10 {
    portrand_words4 ctr;       /**< The block's number in x and y, the subsequence in z and w. */
    portrand_words4 output;    /**< The block of `ctr`. */
    portrand_words2 key;       /**< The seed. */
    portrand_u32 STATE;        /**< Which word of `output` comes next. */
    int boxmuller_flag;        /**< The portrand_spare of `boxmuller_extra`. */
    int boxmuller_flag_double; /**< The portrand_spare of `boxmuller_extra_double`. */
    float boxmuller_extra;     /**< The second standard normal of the last pair. */
    double boxmuller_extra_double; /**< The same for doubles. */
} portrandPortableStatePhilox4_32_10_t;

/** The default portable state. Any seeds give it independent streams, even 0, 1, 2 and so on. */
typedef portrandPortableStatePhilox4_32_10_t portrandPortableState_t;

/** XORWOW, in 48 bytes. */
typedef struct __attribute__((aligned(8))) portrandPortableStateXORWOW {
    portrand_u32 d;                /**< The Weyl counter. */
    portrand_u32 v[5];             /**< The shift register, the oldest word first. */
    int boxmuller_flag;            /**< The portrand_spare of `boxmuller_extra`. */
    int boxmuller_flag_double;     /**< The portrand_spare of `boxmuller_extra_double`. */
    float boxmuller_extra;         /**< The second standard normal of the last pair. */
    portrand_u32 padding;          /**< Zero. */
    double boxmuller_extra_double; /**< As `boxmuller_extra`, for doubles. */
} portrandPortableStateXORWOW_t;

/** MRG32k3a, in 48 bytes. */
typedef struct __attribute__((aligned(8))) portrandPortableStateMRG32k3a {
    portrand_u32 s1[3];            /**< The first component, the oldest value first. */
    portrand_u32 s2[3];            /**< The second component. */
    int boxmuller_flag;            /**< The portrand_spare of `boxmuller_extra`. */
    int boxmuller_flag_double;     /**< The portrand_spare of `boxmuller_extra_double`. */
    float boxmuller_extra;         /**< The second standard normal of the last pair. */
    portrand_u32 padding;          /**< Zero. */
    double boxmuller_extra_double; /**< As `boxmuller_extra`, for doubles. */
} portrandPortableStateMRG32k3a_t;

/** One dimension of a 32-bit Sobol sequence, in 140 bytes. */
typedef struct portrandPortableStateSobol32 {
    portrand_u32 i;                     /**< The index of the next point. */
    portrand_u32 x;                     /**< The next point. */
    portrand_u32 c;                     /**< The scramble constant, or 0. */
    portrand_u32 direction_vectors[32]; /**< The dimension's direction numbers. */
} portrandPortableStateSobol32_t;

/** One dimension of a 64-bit Sobol sequence, in 536 bytes. */
typedef struct __attribute__((aligned(8))) portrandPortableStateSobol64 {
    portrand_u64 i;                     /**< The index of the next point. */
    portrand_u64 x;                     /**< The next point. */
    portrand_u64 c;                     /**< The scramble constant, or 0. */
    portrand_u64 direction_vectors[64]; /**< The dimension's direction numbers. */
} portrandPortableStateSobol64_t;

/* In C a scrambled state is a plain one with other numbers in it. C++ programs overload on the
 * type, so there it has its own. */
#ifdef __cplusplus
/** One dimension of a scrambled 32-bit Sobol sequence. */
typedef struct portrandPortableStateScrambledSobol32 : portrandPortableStateSobol32 {
} portrandPortableStateScrambledSobol32_t;

/** One dimension of a scrambled 64-bit Sobol sequence. */
typedef struct portrandPortableStateScrambledSobol64 : portrandPortableStateSobol64 {
} portrandPortableStateScrambledSobol64_t;
#else
typedef portrandPortableStateSobol32_t portrandPortableStateScrambledSobol32_t;
typedef portrandPortableStateSobol64_t portrandPortableStateScrambledSobol64_t;
#endif

#endif
