/* The keyed fills and the counter: each call is validated here, once. */
#include "api/backends.h"
#include "api/kernel_names.h"
#include "common/laws.h"
#include "portable/cpu/float_mode.h"
#include "portable/kernels.h"

static const portrandKeyOptions_t default_options;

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

/* Gives where the work runs. A graph of it would repeat a key that is passed `by_value`. */
static portrandStatus_t choose_backend(const portrandKeyOptions_t *options, bool by_value,
                                       const backend **chosen)
{
    int device = 0;
    bool capturing = false;
    TRY(options->host ? PORTRAND_STATUS_SUCCESS : backend_status());
    *chosen = options->host ? &cpu_backend : backend_in_use();
    TRY((*chosen)->get_device(&device));
    TRY(by_value ? (*chosen)->is_capturing(options->stream, &capturing) : PORTRAND_STATUS_SUCCESS);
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
                     .threads = kernel.block_size,
                     .key = by_value ? source.key : portrandKey(0),
                     .keys = by_value ? NULL : source.keys,
                     .counter = kernel.counter ? source.counter : NULL,
                     .rows = by_value ? 1 : source.key_count,
                     .output = output,
                     .row_bytes = n * value_bytes(kind),
                     .first = first,
                     .count = n};
    const float_mode callers = enter_ieee_mode();
    portrandStatus_t planned = check_law(&law);
    planned = planned ? planned : plan_law(&law, &job.plan);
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
    const backend *chosen = NULL;
    TRY(choose_backend(options, by_value, &chosen));
    TRY(log_kernel(&kernel, chosen));
    return chosen->kernels->keyed(&job, options->stream);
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
    const backend *chosen = NULL;
    TRY(choose_backend(options, false, &chosen));
    return chosen->kernels->advance(&(counter_step){counter, steps}, options->stream);
}

portrandKey_t portrandKeyFoldIn(portrandKey_t key, unsigned long long i)
{
    return portrand_key_fold_in(key, i);
}

portrandKey_t portrandKeyAtCounter(portrandKey_t key, unsigned long long counter)
{
    return portrand_key_at_counter(key, counter);
}
