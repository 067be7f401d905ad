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

template <class A, class B>
constexpr bool same = std::is_same<A, B>::value;

template <class T>
constexpr bool is_half = same<T, portrandHalf> || same<T, ::__half>;

template <class T>
constexpr bool is_real = same<T, float> || same<T, double> || is_half<T>;

template <class T>
constexpr bool is_unsigned = std::is_unsigned<T>::value && !same<T, bool>;

template <class T>
constexpr bool is_bfloat16 =
    same<T, portrandBfloat16> || same<T, ::__nv_bfloat16> || same<T, ::__hip_bfloat16>;

template <class T>
constexpr portrandDataType_t data_type()
{
    constexpr std::size_t size = sizeof(T);
    static_assert(is_real<T> || is_bfloat16<T> ||
                      (std::is_integral<T>::value && size <= 8 && (is_unsigned<T> || size >= 4)),
                  "portrand: a keyed fill makes float, double, half, bfloat16, an unsigned type, "
                  "or a signed one of 32 or 64 bits");
    if (is_unsigned<T>) {
        constexpr portrandDataType_t types[] = {PORTRAND_TYPE_U8, PORTRAND_TYPE_U16,
                                                PORTRAND_TYPE_U32, PORTRAND_TYPE_U64};
        return types[size == 8 ? 3 : size / 2];
    }
    if (std::is_integral<T>::value) {
        return size == 4 ? PORTRAND_TYPE_I32 : PORTRAND_TYPE_I64;
    }
    if (size == 2) {
        return is_half<T> ? PORTRAND_TYPE_F16 : PORTRAND_TYPE_BF16;
    }
    return size == 4 ? PORTRAND_TYPE_F32 : PORTRAND_TYPE_F64;
}

} // namespace detail
/** @endcond */

} // namespace portrand_cpp

#endif
