#include "subject.h"

#include <stdlib.h>
#include <string.h>

struct subject subject;

const portrandLaw_t uniform_f32 = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                   .type = PORTRAND_TYPE_F32};
const portrandLaw_t uniform_f64 = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                   .type = PORTRAND_TYPE_F64};
const portrandLaw_t normal_f32 = {
    .distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F32, .stddev = 1};
const portrandLaw_t normal_f64 = {
    .distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F64, .stddev = 1};

portrandBackend_t backend(void)
{
    portrandBackend_t built_for = PORTRAND_BACKEND_CPU;
    (void)portrandGetBackend(&built_for);
    return built_for;
}

portrandBackend_t vendor_backend(void)
{
    return HAS_VENDOR ? backend() : PORTRAND_BACKEND_CPU;
}

portrandLaw_t raw_bits(void)
{
    return (portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS,
                           .type = subject.wide ? PORTRAND_TYPE_U64 : PORTRAND_TYPE_U32};
}

bool next_draw(const portrandLaw_t **what)
{
    const portrandLaw_t *next = *what ? *what + 1 : generator_draws;
    for (; next < generator_draws + GENERATOR_DRAW_COUNT; ++next) {
        check_context("%s %s", law_name(next->distribution), dtypes[next->type].name);
        if (draw_fits(next, subject.type) && offers(next)) {
            *what = next;
            return true;
        }
    }
    return false;
}

portrandGenerator_t create(void)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(subject.construct(&generator, subject.type));
    if (subject.takes_seed) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, SEED));
    }
    return generator;
}

void destroy(portrandGenerator_t generator)
{
    CHECK_OK(portrandDestroyGenerator(generator));
}

bool lacks(portrandStatus_t status)
{
    if (!subject.rocrand || status != PORTRAND_STATUS_NOT_IMPLEMENTED) {
        return false;
    }
    check_skip("this version of rocRAND lacks a call");
    return true;
}

bool offers(const portrandLaw_t *what)
{
    if (!subject.rocrand) {
        return true;
    }
    buffer output = buffer_create(sizeof(double), 0, subject.on_device);
    const bool offered = !lacks(draw_from(subject.running, what, output.data, 1));
    buffer_destroy(&output);
    return offered;
}

void *fetch(portrandGenerator_t generator, const portrandLaw_t *what, size_t n)
{
    void *values = check_allocate(n, dtypes[what->type].size);
    buffer output = buffer_create(n * dtypes[what->type].size, 0, subject.on_device);
    const portrandStatus_t generating = draw_from(generator, what, output.data, n);
    if (!lacks(generating) && CHECK_OK(generating)) {
        buffer_read(&output, 0, output.bytes, values);
    }
    buffer_destroy(&output);
    return values;
}

double *fetch_values(portrandGenerator_t generator, const portrandLaw_t *what, size_t n)
{
    void *elements = fetch(generator, what, n);
    double *values = check_allocate(n, sizeof *values);
    for (size_t i = 0; i < n; ++i) {
        values[i] = element_value(what->type, elements, i);
    }
    free(elements);
    return values;
}

void discard(portrandGenerator_t generator, const portrandLaw_t *what, size_t n)
{
    free(fetch(generator, what, n));
}

uint64_t sample(portrandGenerator_t generator)
{
    const portrandLaw_t *const calls[] = {&normal_f32, &uniform_f32, &uniform_f64, &normal_f32};
    const size_t counts[] = {3, 999, 15, 21};
    uint64_t hash = 0;
    for (size_t call = 0; call < COUNT_OF(calls); ++call) {
        void *values = fetch(generator, calls[call], counts[call]);
        for (size_t i = 0; i < counts[call]; ++i) {
            hash ^= element_bits(calls[call]->type, values, i);
            hash = check_random(&hash);
        }
        free(values);
    }
    return hash;
}

bool message_has(const char *words)
{
    return strstr(portrandGetLastErrorMessage(), words) != NULL;
}
