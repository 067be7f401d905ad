/* The kinds of wrapper for a vendor's calls. A file that uses them defines enter_<result>() for
 * their type of result: it gives the code that the call is to return. */
#ifndef PORTRAND_TESTS_FAULTS_WRAPPERS_H
#define PORTRAND_TESTS_FAULTS_WRAPPERS_H

#include "watch.h"

#define REAL(name) __real_##name
#define ENTER(result, name, kind, status) enter_##result(#name, kind, PORTRAND_STATUS_##status)

/* The call fails before it does anything. */
#define WRAP_WORK(result, name, arguments, ...)                                                    \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        result code = ENTER(result, name, DEVICE_WORK, LAUNCH_FAILURE);                            \
        code = code ? code : REAL(name) arguments;                                                 \
        leave_wrapper();                                                                           \
        return code;                                                                               \
    }

/* A vendor does not say where a failure leaves a generator, so here it has moved on. */
#define WRAP_DRAW(result, name, arguments, ...)                                                    \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        const result code = ENTER(result, name, DEVICE_WORK, LAUNCH_FAILURE);                      \
        const result real = REAL(name) arguments;                                                  \
        leave_wrapper();                                                                           \
        return code ? code : real;                                                                 \
    }

#define WRAP_CREATE(result, name, bytes, arguments, ...)                                           \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        result code = ENTER(result, name, DEVICE_WORK, ALLOCATION_FAILED);                         \
        code = code ? code : REAL(name) arguments;                                                 \
        note_acquired(code ? NULL : *made, 0, bytes);                                              \
        leave_wrapper();                                                                           \
        return code;                                                                               \
    }

#define WRAP_DESTROY(result, name, type)                                                           \
    WRAP(result, name, type thing)                                                                 \
    {                                                                                              \
        const result code = ENTER(result, name, RELEASE, LAUNCH_FAILURE);                          \
        note_released(thing);                                                                      \
        const result real = REAL(name)(thing);                                                     \
        leave_wrapper();                                                                           \
        return code ? code : real;                                                                 \
    }

/* For cuRAND and rocRAND, which both number a failed allocation 102. */
#define DEFINE_ENTER(result, launch_failure)                                                       \
    static result enter_##result(const char *call, operation kind, portrandStatus_t status)        \
    {                                                                                              \
        const bool memory = status == PORTRAND_STATUS_ALLOCATION_FAILED;                           \
        const char *cause = memory ? "status 102" : "status " #launch_failure;                     \
        return (result)(!enter_wrapper((fault){call, kind, status, cause}) ? 0                     \
                        : memory                                           ? 102                   \
                                                                           : launch_failure);                                                \
    }

#endif
