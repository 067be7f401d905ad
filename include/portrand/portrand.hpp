/** @file
 * portrand in C++11 (docs/cpp.md): engines and distributions that fill arrays, keyed fills, and
 * portable states for `<random>`. It includes no vendor header. A failed call throws
 * portrand_cpp::error.
 */
#ifndef PORTRAND_HPP
#define PORTRAND_HPP

#include "cpp/bit_generator.hpp"
#include "cpp/distributions.hpp"
#include "cpp/engines.hpp"
#include "cpp/keyed.hpp"
#include "portrand_runtime.h"

#include <random>

/** The C++ API. */
namespace portrand_cpp
{

/** A source of seeds that differ from run to run. */
using random_device = std::random_device;

/** The library's version: major * 10000 + minor * 100 + patch. */
inline int version()
{
    int number = 0;
    check(portrandGetVersion(&number));
    return number;
}

} // namespace portrand_cpp

#endif
