/* Portable generators for the targets that need some. */
#ifndef PORTRAND_TESTS_FUZZ_SUBJECT_H
#define PORTRAND_TESTS_FUZZ_SUBJECT_H

#include "buffer.h"
#include "draw.h"
#include "input.h"

typedef struct subject {
    portrandGenerator_t generator;
    bool on_device;
} subject;

typedef struct bytes {
    unsigned char *data;
    size_t size;
} bytes;

/* Those that are slow to set up come seldom: MT19937 for one in so many of the inputs that ask. */
portrandRngType_t take_type(input *from, unsigned mt19937_rarity);

subject create(portrandRngType_t type, bool on_device);
void destroy(subject old);

/* The caller frees the data of these two. */
bytes checkpoint_of(subject from);
/* The next n values, made `shift` elements past an aligned address, between guards. */
bytes values_of(subject from, const portrandLaw_t *what, size_t n, size_t shift);

/* It frees both. */
void check_alike(bytes left, bytes right);

#endif
