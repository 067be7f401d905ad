/* A fuzz target reads its choices from bytes. Any bytes will do: most choices come out valid or
 * nearly so, and after the end all read as zero. */
#ifndef PORTRAND_TESTS_FUZZ_INPUT_H
#define PORTRAND_TESTS_FUZZ_INPUT_H

#include "check.h"

typedef struct input {
    const uint8_t *next;
    size_t left;
    uint64_t hash; /* of all the bytes */
} input;

/* Each target defines this. It reports through the harness's checks. */
void fuzz(input *from);

input input_of(const uint8_t *bytes, size_t size);

/* Keeps slow work rare. The fuzzer cannot steer it, since any mutation changes the hash. */
bool is_one_in(const input *from, unsigned inputs);

uint64_t take_bytes(input *from, size_t count);
size_t take_below(input *from, size_t limit);
/* True once in so many times, and never after the end. */
bool take_chance(input *from, unsigned times);
/* Small, close to a power of two or to a limit of the library's, or anything. */
uint64_t take_whole(input *from);
/* Ordinary, at an edge of some type or law, or anything. */
double take_real(input *from);
/* Up to `room - 1` characters, and a terminator. */
void take_text(input *from, char *text, size_t room);
/* Replaces, adds or drops a few characters, or none. */
void take_edits(input *from, char *text, size_t room);

#define TAKE_ONE_OF(from, array) (array)[take_below(from, sizeof(array) / sizeof *(array))]

#endif
