/** @file
 * What the C++ calls that give two or four values return. Where CUDA's or HIP's vector types exist
 * they are those; elsewhere they are plain structs with the same members.
 */
#ifndef PORTRAND_PORTABLE_VECTORS_H
#define PORTRAND_PORTABLE_VECTORS_H

#include "../vendor/vectors.h"
#include "sincos.h"
#include "states.h"

#ifndef PORTRAND_HAS_VECTOR_TYPES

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
