/** @file
 * The portable states: plain data that a kernel or a host program draws from.
 *
 * Each has one size everywhere, and may be copied between any two devices in mid-stream, though
 * MTGP32's must then be pointed at its parameters again. Its fields have the names, places and
 * meanings of cuRAND's, for the programs that read them. seek.h sets a state up, and draw.h draws
 * from it.
 */
#ifndef PORTRAND_PORTABLE_STATES_STATES_H
#define PORTRAND_PORTABLE_STATES_STATES_H

#include "../engines/mtgp32_params.h"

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
} portrand_words2;

/** Four words, the lowest first. */
typedef struct portrand_words4 {
    portrand_u32 x; /**< The first. */
    portrand_u32 y; /**< The second. */
    portrand_u32 z; /**< The third. */
    portrand_u32 w; /**< The fourth. */
} portrand_words4;

/** @cond */
/* The cuRAND drop-in's states are other types of the same layout, and are used through these. */
#define PORTRAND_STATE(alignment) __attribute__((aligned(alignment), may_alias))
/** @endcond */

/** Philox4x32-10, in 64 bytes. It costs next to nothing to set up, so it need not be stored. */
typedef struct PORTRAND_STATE(16) portrandPortableStatePhilox4_32_10 {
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
typedef struct PORTRAND_STATE(8) portrandPortableStateXORWOW {
    portrand_u32 d;                /**< The Weyl counter. */
    portrand_u32 v[5];             /**< The shift register, the oldest word first. */
    int boxmuller_flag;            /**< The portrand_spare of `boxmuller_extra`. */
    int boxmuller_flag_double;     /**< The portrand_spare of `boxmuller_extra_double`. */
    float boxmuller_extra;         /**< The second standard normal of the last pair. */
    portrand_u32 padding;          /**< Zero. */
    double boxmuller_extra_double; /**< As `boxmuller_extra`, for doubles. */
} portrandPortableStateXORWOW_t;

/** MRG32k3a, in 48 bytes. */
typedef struct PORTRAND_STATE(8) portrandPortableStateMRG32k3a {
    portrand_u32 s1[3];            /**< The first component, the oldest value first. */
    portrand_u32 s2[3];            /**< The second component. */
    int boxmuller_flag;            /**< The portrand_spare of `boxmuller_extra`. */
    int boxmuller_flag_double;     /**< The portrand_spare of `boxmuller_extra_double`. */
    float boxmuller_extra;         /**< The second standard normal of the last pair. */
    portrand_u32 padding;          /**< Zero. */
    double boxmuller_extra_double; /**< As `boxmuller_extra`, for doubles. */
} portrandPortableStateMRG32k3a_t;

/** One dimension of a 32-bit Sobol sequence, in 140 bytes. */
typedef struct PORTRAND_STATE(4) portrandPortableStateSobol32 {
    portrand_u32 i;                     /**< The index of the next point. */
    portrand_u32 x;                     /**< The next point. */
    portrand_u32 c;                     /**< The scramble constant, or 0. */
    portrand_u32 direction_vectors[32]; /**< The dimension's direction numbers. */
} portrandPortableStateSobol32_t;

/** One dimension of a 64-bit Sobol sequence, in 536 bytes. */
typedef struct PORTRAND_STATE(8) portrandPortableStateSobol64 {
    portrand_u64 i;                     /**< The index of the next point. */
    portrand_u64 x;                     /**< The next point. */
    portrand_u64 c;                     /**< The scramble constant, or 0. */
    portrand_u64 direction_vectors[64]; /**< The dimension's direction numbers. */
} portrandPortableStateSobol64_t;

/** The number of MTGP32 parameter sets, and so the most portable MTGP32 states. */
#define PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT 200

/** The parameter sets of MTGP32 states, as kernels read them. */
typedef struct portrandPortableMtgp32KernelParams {
    portrand_u32 pos_tbl[PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT];        /**< Pick-up distances. */
    portrand_u32 param_tbl[PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT][16];  /**< For the recursion. */
    portrand_u32 temper_tbl[PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT][16]; /**< For tempering. */
    /** For tempering to floats. */
    portrand_u32 single_temper_tbl[PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT][16];
    portrand_u32 sh1_tbl[PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT]; /**< Left shifts. */
    portrand_u32 sh2_tbl[PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT]; /**< Right shifts. */
    portrand_u32 mask[1]; /**< The bits of the oldest word that count. */
} portrandPortableMtgp32KernelParams_t;

/** MTGP32, which a block of up to 256 threads shares. On the host it serves one thread. */
typedef struct PORTRAND_STATE(8) portrandPortableStateMtgp32 {
    portrand_u32 s[1024];                    /**< A ring of the sequence's words. */
    int offset;                              /**< The oldest word's place in it. */
    int pIdx;                                /**< The number of the state's parameter set. */
    portrandPortableMtgp32KernelParams_t *k; /**< The sets, in the memory where it is drawn from. */
} portrandPortableStateMtgp32_t;

/** The number of rocRAND's MTGP32 parameter sets, and so the most states with its numbers. */
#define PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT 512

/** MTGP32 with rocRAND's numbers. It holds its own parameters. */
typedef struct PORTRAND_STATE(4) portrandRocrandStateMtgp32 {
    portrand_u32 s[1024];               /**< A ring of the sequence's words. */
    int offset;                         /**< The oldest word's place in it. */
    int pIdx;                           /**< The state's number. */
    portrandPortableMtgp32Params_t set; /**< Its parameters. */
} portrandRocrandStateMtgp32_t;

/** Other parameters for such states: a copy of the sets, in the memory where they are drawn from.
 */
typedef struct portrandRocrandMtgp32KernelParams {
    portrandPortableMtgp32Params_t sets[PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT]; /**< By number. */
} portrandRocrandMtgp32KernelParams_t;

/* In C a scrambled state is a plain one with other numbers in it. C++ programs overload on the
 * type, so there it has its own. */
#ifdef __cplusplus
/** One dimension of a scrambled 32-bit Sobol sequence. */
typedef struct PORTRAND_STATE(4) portrandPortableStateScrambledSobol32
    : portrandPortableStateSobol32 {
} portrandPortableStateScrambledSobol32_t;

/** One dimension of a scrambled 64-bit Sobol sequence. */
typedef struct PORTRAND_STATE(8) portrandPortableStateScrambledSobol64
    : portrandPortableStateSobol64 {
} portrandPortableStateScrambledSobol64_t;
#else
typedef portrandPortableStateSobol32_t portrandPortableStateScrambledSobol32_t;
typedef portrandPortableStateSobol64_t portrandPortableStateScrambledSobol64_t;
#endif

#endif
