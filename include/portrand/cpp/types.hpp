/** @file
 * Where numbers come from and go to, and the types of element that the C++ API knows.
 */
#ifndef PORTRAND_CPP_TYPES_HPP
#define PORTRAND_CPP_TYPES_HPP

#include "../portrand_key_types.h"

#include <cstddef>
#include <type_traits>

/** @cond */
/* CUDA's and HIP's 16-bit floats. Only pointers to them pass through here, so no header is needed.
 */
struct __half;
struct __nv_bfloat16;
struct __hip_bfloat16;
/** @endcond */

namespace portrand_cpp
{

/** Who computes an engine's numbers. */
enum class provider {
    vendor,  /**< Whoever portrandCreateGenerator() chooses: cuRAND or rocRAND, if there is one. */
    portable /**< portrand itself, with the same bits on every GPU and CPU. */
};

/** Where numbers are computed and written. */
enum class memory {
    device, /**< On the current device, asynchronously. */
    host    /**< On the CPU, before the call returns. */
};

/** @cond */
namespace detail
{

template <class T, class A, class B = A, class C = A>
constexpr bool is_one_of()
{
    return std::is_same<T, A>::value || std::is_same<T, B>::value || std::is_same<T, C>::value;
}

template <class T>
constexpr bool is_half()
{
    return is_one_of<T, portrandHalf, ::__half>();
}

template <class T>
constexpr bool is_real()
{
    return is_one_of<T, float, double>() || is_half<T>();
}

template <class T>
constexpr bool is_unsigned()
{
    return std::is_unsigned<T>::value && !is_one_of<T, bool>();
}

template <class T>
constexpr portrandDataType_t by_size(portrandDataType_t two, portrandDataType_t four,
                                     portrandDataType_t eight)
{
    return sizeof(T) == 2 ? two : sizeof(T) == 4 ? four : eight;
}

template <class T>
constexpr portrandDataType_t data_type()
{
    static_assert(
        is_real<T>() || is_one_of<T, portrandBfloat16, ::__nv_bfloat16, ::__hip_bfloat16>() ||
            (std::is_integral<T>::value && sizeof(T) <= 8 && (is_unsigned<T>() || sizeof(T) >= 4)),
        "portrand: a keyed fill makes float, double, half, bfloat16, an unsigned type, "
        "or a signed one of 32 or 64 bits");
    return is_unsigned<T>()
               ? (sizeof(T) == 1
                      ? PORTRAND_TYPE_U8
                      : by_size<T>(PORTRAND_TYPE_U16, PORTRAND_TYPE_U32, PORTRAND_TYPE_U64))
           : is_real<T>() ? by_size<T>(PORTRAND_TYPE_F16, PORTRAND_TYPE_F32, PORTRAND_TYPE_F64)
                          : by_size<T>(PORTRAND_TYPE_BF16, PORTRAND_TYPE_I32, PORTRAND_TYPE_I64);
}

} // namespace detail
/** @endcond */

} // namespace portrand_cpp

#endif
