/* The keyed fills and the counter: each call is validated here, once. */
#include "common/error.h"
#include "common/generator.h"
#include "keyed/job.h"
#include "portable/cpu/float_mode.h"
#include "portable/gpu/kernels.h"

static const portrandKeyOptions_t default_options;

portrandStatus_t check_reserved(const unsigned long long reserved[4], const char *owner)
{
    if (reserved[0] | reserved[1] | reserved[2] | reserved[3]) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the reserved members of the %s are not zero: it was not initialised, or is "
                    "for a later version",
                    owner);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static bool runs_on_gpu(const portrandKeyOptions_t *options)
{
    return gpu && !options->host;
}

static portrandStatus_t check_words(const void *words, const char *name)
{
    TRY(require_pointer(words, name));
    if ((uintptr_t)words % sizeof(uint64_t) != 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the pointer `%s`, %p, is not aligned to 8 bytes",
                    name, words);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_input(const keyed_job *job, const void *input, size_t bytes,
                                    const char *name)
{
    TRY(check_words(input, name));
    const uintptr_t from_input = (uintptr_t)job->output - (uintptr_t)input;
    if (from_input < bytes || 0 - from_input < job->rows * job->row_bytes) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the output overlaps the %s", name);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_memory(const keyed_job *job, portrandKeyOrigin_t origin)
{
    const size_t bytes = value_bytes(job->kind);
    if (job->rows > PTRDIFF_MAX / sizeof(portrandKey_t) ||
        job->count > PTRDIFF_MAX / bytes / job->rows) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%zu elements for each of %zu keys are more than memory can hold", job->count,
                    job->rows);
    }
    TRY(check_output(job->output, job->count,
                     HAS_TYPE(job->kind, KEY) ? _Alignof(portrandKey_t) : bytes));
    if (origin != PORTRAND_FROM_KEY) {
        TRY(check_input(job, job->keys, job->rows * sizeof *job->keys, "keys"));
    }
    if (origin == PORTRAND_FROM_COUNTER) {
        TRY(check_input(job, job->counter, sizeof *job->counter, "counter"));
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_gpu(portrandKeyOrigin_t origin, portrandStream_t stream)
{
    int device = 0;
    bool capturing = false;
    TRY(runtime_get_device(&device));
    if (origin == PORTRAND_FROM_KEY) {
        TRY(runtime_is_capturing(stream, &capturing));
    }
    if (capturing) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "the stream is capturing, and a graph would repeat this key's numbers; use "
                    "portrandFromCounter() and portrandKeyAdvance(), or portrandFromKeys()");
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t describe(const portrandKeySource_t *source, const portrandLaw_t *law,
                                 const portrandKeyOptions_t *options, portrandKernel_t *kernel)
{
    TRY(check_reserved(source->reserved, "source"));
    TRY(check_reserved(law->reserved, "law"));
    TRY(check_reserved(options->reserved, "options"));
    if ((unsigned)source->origin > PORTRAND_FROM_COUNTER) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no origin of keys %d",
                    (int)source->origin);
    }
    *kernel = (portrandKernel_t){.distribution = law->distribution,
                                 .type = law->type,
                                 .counter = source->origin == PORTRAND_FROM_COUNTER,
                                 .rounds = options->rounds,
                                 .block_size = options->block_size};
    TRY(set_label(kernel, options->label ? options->label : ""));
    return settle_kernel(kernel);
}

portrandStatus_t portrandKeyFill(portrandKeySource_t source, portrandLaw_t law, void *output,
                                 unsigned long long first, size_t n,
                                 const portrandKeyOptions_t *options)
{
    options = options ? options : &default_options;
    portrandKernel_t kernel;
    TRY(describe(&source, &law, options, &kernel));
    const bool by_value = source.origin == PORTRAND_FROM_KEY;
    const variant kind = VARIANT_OF(law.distribution, law.type);
    keyed_job job = {.kind = kind,
                     .rounds = (int)kernel.rounds,
                     .key = by_value ? source.key : portrandKey(0),
                     .keys = by_value ? NULL : source.keys,
                     .counter = kernel.counter ? source.counter : NULL,
                     .rows = by_value ? 1 : source.key_count,
                     .output = output,
                     .row_bytes = n * value_bytes(kind),
                     .first = first,
                     .count = n};
    const float_mode callers = enter_ieee_mode();
    const portrandStatus_t planned = plan_law(&law, &job.plan);
    leave_ieee_mode(callers);
    TRY(planned);
    if (first > PORTRAND_KEY_ELEMENTS || n > PORTRAND_KEY_ELEMENTS - first) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%zu elements from index %llu would pass a key's last, 2^56 - 1", n, first);
    }
    if (n == 0 || job.rows == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(check_memory(&job, source.origin));
    if (runs_on_gpu(options)) {
        TRY(check_gpu(source.origin, options->stream));
        return keyed_on_gpu(&job, &kernel, options->stream);
    }
    keyed_on_cpu(&job, &kernel);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandKeySplit(portrandKeySource_t source, portrandKey_t *children,
                                  unsigned long long first, size_t n,
                                  const portrandKeyOptions_t *options)
{
    return portrandKeyFill(source, portrandBlankLaw(PORTRAND_DISTRIBUTION_SPLIT, PORTRAND_TYPE_KEY),
                           children, first, n, options);
}

portrandStatus_t portrandKeyAdvance(unsigned long long *counter, unsigned long long steps,
                                    const portrandKeyOptions_t *options)
{
    options = options ? options : &default_options;
    TRY(check_reserved(options->reserved, "options"));
    TRY(check_words(counter, "counter"));
    if (runs_on_gpu(options)) {
        TRY(check_gpu(PORTRAND_FROM_COUNTER, options->stream));
        return gpu->advance(&(counter_step){counter, steps}, options->stream);
    }
    *counter += steps;
    return PORTRAND_STATUS_SUCCESS;
}
