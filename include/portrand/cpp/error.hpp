/** @file
 * The exception of the C++ API.
 */
#ifndef PORTRAND_CPP_ERROR_HPP
#define PORTRAND_CPP_ERROR_HPP

#include "../portrand.h"

#include <cstring>
#include <stdexcept>
#include <string>

namespace portrand_cpp
{

/** A failed call. `what()` is the status's name, a colon and the message. */
class error : public std::runtime_error
{
  public:
    using error_type = portrandStatus_t; /**< The type of a status. */

    /** A failure whose message is the status's own sentence. */
    error(error_type status) : error(status, to_string(status))
    {
    }

    /** A failure with a message that names the cause. */
    error(error_type status, const std::string &message)
        : std::runtime_error(portrandGetStatusName(status) + (": " + message)), status_(status)
    {
    }

    /** The status that the C call returned. */
    error_type error_code() const noexcept
    {
        return status_;
    }

    /** The cause, without the status's name. */
    const char *message() const noexcept
    {
        return std::strchr(what(), ' ') + 1;
    }

    /** A copy of `what()`. */
    std::string error_string() const
    {
        return what();
    }

    /** The sentence that says what a status means. */
    static std::string to_string(error_type status)
    {
        return portrandGetStatusString(status);
    }

    /** Whether the statuses are the same. */
    friend bool operator==(const error &a, const error &b)
    {
        return a.status_ == b.status_;
    }

    /** Whether the statuses differ. */
    friend bool operator!=(const error &a, const error &b)
    {
        return !(a == b);
    }

  private:
    error_type status_;
};

/** Throws if the C call that this thread has just made failed. */
inline void check(portrandStatus_t status)
{
    if (status != PORTRAND_STATUS_SUCCESS) {
        throw error(status, portrandGetLastErrorMessage());
    }
}

} // namespace portrand_cpp

#endif
