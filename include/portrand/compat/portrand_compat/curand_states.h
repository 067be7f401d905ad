/* cuRAND's states and constants. Programs declare the states ahead, set them to {0} and assign
 * vectors to their fields. So they are plain structs, laid out as the portable ones. */
#ifndef PORTRAND_COMPAT_CURAND_STATES_H
#define PORTRAND_COMPAT_CURAND_STATES_H

#include "../../portable/states/state_traits.h"
#include "mtgp32_types.h"

#define CURAND_2POW32 4294967296.0f
#define CURAND_2POW32_DOUBLE 4294967296.0
#define CURAND_2POW32_INV (1 / CURAND_2POW32)
#define CURAND_2POW32_INV_DOUBLE PORTRAND_TWO_TO_MINUS_32
#define CURAND_2POW53_INV_DOUBLE PORTRAND_TWO_TO_MINUS_53
#define CURAND_PI_DOUBLE 3.141592653589793
#define CURAND_2PI_DOUBLE (2 * CURAND_PI_DOUBLE)
#define CURAND_2PI ((float)CURAND_2PI_DOUBLE)
#define CURAND_2POW32_INV_2PI (CURAND_2PI / CURAND_2POW32)
#define CURAND_2POW53_INV_2PI_DOUBLE (CURAND_2PI_DOUBLE * CURAND_2POW53_INV_DOUBLE)
#define CURAND_SQRT2_DOUBLE (-1.4142135623730951) /* negative, as cuRAND's is */
#define CURAND_SQRT2 ((float)CURAND_SQRT2_DOUBLE)
#define EXTRA_FLAG_NORMAL 1
#define EXTRA_FLAG_LOG_NORMAL 2
#define PHILOX_W32_0 0x9E3779B9
#define PHILOX_W32_1 0xBB67AE85
#define PHILOX_M4x32_0 0xD2511F53
#define PHILOX_M4x32_1 0xCD9E8D57
#define MTGPDC_MEXP 11213
#define MTGPDC_N PORTRAND_MTGP32_WORDS
#define MTGPDC_FLOOR_2P 256
#define MTGPDC_CEIL_2P 512
#define MTGPDC_PARAM_TABLE mtgp32dc_params_fast_11213
#define MTGP32_STATE_SIZE 1024
#define MTGP32_STATE_MASK (MTGP32_STATE_SIZE - 1)
#define CURAND_NUM_MTGP32_PARAMS PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT

#ifdef PORTRAND_COMPAT_VECTORS
using portrand_curand_counter = uint4;
using portrand_curand_key = uint2;
#else
using portrand_curand_counter = portrand_words4;
using portrand_curand_key = portrand_words2;
#endif

#define PORTRAND_CURAND_SPARES                                                                     \
    int boxmuller_flag, boxmuller_flag_double;                                                     \
    float boxmuller_extra;                                                                         \
    double boxmuller_extra_double;

struct alignas(16) curandStatePhilox4_32_10 {
    portrand_curand_counter ctr, output;
    portrand_curand_key key;
    portrand_u32 STATE;
    PORTRAND_CURAND_SPARES
};

struct curandStateXORWOW {
    portrand_u32 d, v[5];
    PORTRAND_CURAND_SPARES
};

struct curandStateMRG32k3a {
    portrand_u32 s1[3], s2[3];
    PORTRAND_CURAND_SPARES
};

struct curandStateMtgp32 {
    portrand_u32 s[MTGP32_STATE_SIZE];
    int offset, pIdx;
    mtgp32_kernel_params *k;
};

#define PORTRAND_CURAND_SOBOL(Name, bits)                                                          \
    struct curandState##Name##bits {                                                               \
        portrand_u##bits i, x, c, direction_vectors[bits];                                         \
    }
PORTRAND_CURAND_SOBOL(Sobol, 32);
PORTRAND_CURAND_SOBOL(ScrambledSobol, 32);
PORTRAND_CURAND_SOBOL(Sobol, 64);
PORTRAND_CURAND_SOBOL(ScrambledSobol, 64);

#define PORTRAND_CURAND_STATE(name, Name)                                                          \
    using curandState##Name##_t = curandState##Name;                                               \
    static_assert(sizeof(curandState##Name) == sizeof(portrandPortableState##Name), #Name);        \
    namespace portrand_cpp                                                                         \
    {                                                                                              \
    namespace detail                                                                               \
    {                                                                                              \
    PORTRAND_HOST_DEVICE description<family::name, curandState##Name, portrandPortableState##Name> \
    describe(tag, curandState##Name *);                                                            \
    }                                                                                              \
    }
PORTRAND_STATE_LIST(PORTRAND_CURAND_STATE)

using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;

#endif
