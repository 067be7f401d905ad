/* What the differential test holds a portable generator against. */
#ifndef PORTRAND_TESTS_REFERENCE_H
#define PORTRAND_TESTS_REFERENCE_H

#include "buffer.h"
#include "direct.h"

typedef struct reference {
    void (*start)(portrandRngType_t type, bool on_device, const setup *with);
    /* Makes the same call, and checks that `actual` holds its values. */
    void (*follow)(const portrandLaw_t *what, size_t n, const buffer *actual);
    /* Sets all but the offset in mid-stream, or gives false if it cannot from where it is. */
    bool (*change)(const setup *with);
    void (*stop)(void);
} reference;

extern const reference cpu_reference;
extern const reference curand_reference;
extern const reference rocrand_reference;

void change_settings(portrandGenerator_t generator, const setup *with);

/* A portable generator with these settings, or NULL after a failure. */
portrandGenerator_t create_portable(portrandRngType_t type, bool on_device, const setup *with);

/* A call is compared a window at a time: all of it, or if it has over `most_windows` its ends and
 * a sample between. Gives the start of the window after the one at `first`; n or more when there is
 * none. */
enum {
    WINDOW = 1 << 16
};
size_t next_window(size_t first, size_t n, size_t most_windows);

#endif
