/* The kind of generator under test, and what every topic uses to draw from it. */
#ifndef PORTRAND_CONFORMANCE_SUBJECT_H
#define PORTRAND_CONFORMANCE_SUBJECT_H

#include "buffer.h"
#include "check.h"
#include "draw.h"
#include "generators.h"

#include <portrand/portrand.h>
#include <portrand/portrand_runtime.h>

extern struct subject {
    constructor *construct;
    portrandRngType_t type;
    bool on_device;
    bool portable, curand, rocrand; /* who computes: exactly one holds */
    bool quasi, scrambled, wide;    /* wide is 64-bit Sobol */
    bool takes_seed, takes_offset;
    double rate_limit;
    /* For tests that work from any position: some generators take seconds to start. */
    portrandGenerator_t running;
} subject;

enum {
    SEED = 42
};

extern const portrandLaw_t uniform_f32, uniform_f64, normal_f32, normal_f64;

portrandBackend_t backend(void);

/* Whose library the vendor provider calls; CPU if there is none. */
portrandBackend_t vendor_backend(void);

/* The subject's raw words, which have 64 bits on 64-bit Sobol. */
portrandLaw_t raw_bits(void);

/* The draws that the subject makes: for (const draw *what = NULL; next_draw(&what);). It names each
 * in the context. */
bool next_draw(const portrandLaw_t **what);

/* A new generator, with SEED if it takes one. */
portrandGenerator_t create(void);
void destroy(portrandGenerator_t generator);

/* Whether an old rocRAND lacks the call that gave this status. If so the test is skipped. */
bool lacks(portrandStatus_t status);

/* Generates between guards and gives the values in host memory, for the caller to free. They are
 * zeros if the call fails or is lacking. */
void *fetch(portrandGenerator_t generator, const portrandLaw_t *what, size_t n);

/* As fetch(), converted to doubles. */
double *fetch_values(portrandGenerator_t generator, const portrandLaw_t *what, size_t n);

/* Generates, and drops the values. */
void discard(portrandGenerator_t generator, const portrandLaw_t *what, size_t n);

/* Whether the provider has the call. If not, the test is skipped. */
bool offers(const portrandLaw_t *what);

/* A hash of a few mixed calls, which end with half a pair of normals used. Two generators that give
 * the same were in the same position. Each count is a multiple of 3, for Sobol's dimensions. */
uint64_t sample(portrandGenerator_t generator);

/* Checks a refusal, and that its message has `words` in it. */
#define CHECK_REFUSED(call, status, words)                                                         \
    (void)(CHECK_STATUS(call, status) && CHECK(message_has(words)))
bool message_has(const char *words);

/* Makes every call that the generator must refuse, and every call for 0 values. */
void make_idle_calls(portrandGenerator_t generator);

/* The topics. */
void test_names(void);
void test_construction(void);
void test_without_gpu(void);
void test_runtime(void);
void test_tables(void);
void test_smoke(void);
void test_refusals(void);
void test_outputs(void);
void test_fit(void);
void test_restarts(void);
void test_dialects(void);
void test_shards(void);
void test_many_mixed_calls(void);
void test_many_seeds(void);
void test_sobol(void);
void test_concurrency(void);
void test_portable_promises(void);
void test_huge_counts(void);

#endif
