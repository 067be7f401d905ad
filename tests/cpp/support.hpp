/* What the tests of portrand.hpp share. Their reference is the C API. */
#ifndef PORTRAND_TESTS_CPP_SUPPORT_HPP
#define PORTRAND_TESTS_CPP_SUPPORT_HPP

#include "buffer.h"

#include <portrand/portrand.hpp>

#include <vector>

namespace rng = portrand_cpp;

using bytes = std::vector<unsigned char>;

constexpr std::size_t count = 60;

/* The memory under test. */
extern rng::memory where;

inline bool on_device()
{
    return where == rng::memory::device;
}

/* The bytes that `write` puts into an array of `count` elements. */
template <class T, class Write>
bytes written(Write write)
{
    bytes result(count * sizeof(T));
    buffer output = buffer_create(result.size(), 0, on_device());
    write(reinterpret_cast<T *>(output.data));
    buffer_read(&output, 0, result.size(), result.data());
    CHECK(!buffer_is_untouched(&output));
    buffer_destroy(&output);
    return result;
}

template <class Engine>
bytes next_words(Engine &engine)
{
    return written<typename Engine::result_type>([&](auto *output) { engine(output, count); });
}

/* The status of the error that `call` throws, or SUCCESS. */
template <class Call>
portrandStatus_t thrown_by(Call call)
{
    try {
        call();
    } catch (const rng::error &failure) {
        return failure.error_code();
    }
    return PORTRAND_STATUS_SUCCESS;
}

#define CHECK_THROWS(expression, status)                                                           \
    CHECK_STATUS(thrown_by([&] { (void)(expression); }), status)

#endif
