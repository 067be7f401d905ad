/* The part of the contract that takes CUDA's or HIP's own calls to test. */
#ifndef PORTRAND_TESTS_CONTRACT_H
#define PORTRAND_TESTS_CONTRACT_H

#include "buffer.h"
#include "draw.h"
#include "gpu.h"

#include <portrand/portrand_runtime.h>

#define CHECK_GPU(call) CHECK_EQUAL(GPU(call), GPU(Success))

/* The device generator under test. */
extern struct subject {
    portrandRngType_t type;
    bool portable, curand, rocrand;
} subject;

enum {
    SAMPLE_COUNT = 1000
};

portrandGenerator_t create(void);

/* Checks that the next uniforms of the two are the same, and destroys both. */
void check_same_position(portrandGenerator_t generator, portrandGenerator_t twin);

void test_graphs(void);
void test_replays(void);
void test_other_captures(void);
void test_queues(void);
void test_errors(void);
void test_memory(void);
void test_devices(void);

#endif
