/* The linker sends the library's calls for memory, the runtime and the vendor through wrappers,
 * which keep a ledger of what it holds and can make any one call fail. They also pretend that there
 * are two devices. Only one thread may use a library that is watched. */
#ifndef PORTRAND_TESTS_FAULTS_WATCH_H
#define PORTRAND_TESTS_FAULTS_WATCH_H

#include "check.h"

typedef enum operation {
    HOST_ALLOCATION,
    DEVICE_CHOICE, /* asking for the current device too */
    DEVICE_WORK,   /* an allocation too */
    RELEASE
} operation;

/* A way to fail, and what the library's caller must then get. */
typedef struct fault {
    const char *call;
    operation kind;
    portrandStatus_t status;
    const char *cause; /* a part of the message */
} fault;

typedef struct holdings {
    size_t things; /* allocations, streams, events and the vendor's handles */
    size_t host_bytes;
    size_t device_bytes;
} holdings;

typedef struct watch_state {
    holdings held;
    holdings most_held;
    unsigned calls; /* since watch_begin() */
    fault struck;   /* the first since then; `call` is NULL if there was none */
    int current_device;
    unsigned stray_calls; /* for a device's work while device 1 was current */
} watch_state;

extern watch_state watch;

/* Call number `failing` fails, counted from 1; with 0, none. If the fault is `lasting`, so do all
 * after it, as when a GPU is lost. */
void watch_begin(unsigned failing, bool lasting);
void watch_end(void);

/* For the wrappers. Between these two nothing is watched, so that a call counts once. The first
 * gives whether the call is to fail. */
bool enter_wrapper(fault possible);
void leave_wrapper(void);
/* Come between them. */
void note_acquired(const void *thing, size_t host_bytes, size_t device_bytes);
void note_released(const void *thing);

/* Declares the wrapped function, and begins its wrapper. CMake finds the names by these macros. */
#define WRAP(result, name, ...)                                                                    \
    result __real_##name(__VA_ARGS__);                                                             \
    result __wrap_##name(__VA_ARGS__)

#endif
