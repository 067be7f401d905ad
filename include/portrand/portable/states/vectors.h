/** @file
 * What the C++ calls that give two or four values return. Where CUDA's or HIP's vector types exist
 * they are those; elsewhere they are plain structs with the same members.
 */
#ifndef PORTRAND_PORTABLE_STATES_VECTORS_H
#define PORTRAND_PORTABLE_STATES_VECTORS_H

#include "../math/sincos.h"
#include "states.h"

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
#include <hip/hip_runtime.h>
#endif

#if defined(__CUDACC__) || defined(__HIP__) || defined(CURAND_KERNEL_H_) ||                        \
    defined(ROCRAND_KERNEL_H_)
#define PORTRAND_HAS_VECTOR_TYPES
#endif

#ifdef PORTRAND_HAS_VECTOR_TYPES
typedef uint4 portrand_uint4;
typedef float2 portrand_float2;
typedef float4 portrand_float4;
typedef double2 portrand_double2;

/* CUDA 13 deprecates this type, and cuRAND goes on returning it. */
#ifdef __NV_SILENCE_DEPRECATION_BEGIN
__NV_SILENCE_DEPRECATION_BEGIN
typedef double4 portrand_double4;
__NV_SILENCE_DEPRECATION_END
#else
typedef double4 portrand_double4;
#endif
#else

typedef portrand_words4 portrand_uint4;     /**< Four words. */
typedef portrand_pair_f32 portrand_float2;  /**< Two floats. */
typedef portrand_pair_f64 portrand_double2; /**< Two doubles. */

/** Four floats. */
typedef struct portrand_float4 {
    float x; /**< The first. */
    float y; /**< The second. */
    float z; /**< The third. */
    float w; /**< The fourth. */
} portrand_float4;

/** Four doubles. */
typedef struct portrand_double4 {
    double x; /**< The first. */
    double y; /**< The second. */
    double z; /**< The third. */
    double w; /**< The fourth. */
} portrand_double4;

#endif

#endif
