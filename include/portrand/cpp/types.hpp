/** @file
 * Where numbers come from and go to, and the types of element that the C++ API knows.
 */
#ifndef PORTRAND_CPP_TYPES_HPP
#define PORTRAND_CPP_TYPES_HPP

#include "../portrand_types.h"

#include <cstddef>
#include <type_traits>

/** @cond */
/* CUDA's and HIP's half. Only pointers to it pass through here, so its header is not needed. */
struct __half;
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

} // namespace detail
/** @endcond */

} // namespace portrand_cpp

#endif
