/* The keyed fills, the counter and the table of weights: each call is validated here, once. */
#include "api/backends.h"
#include "api/boxes.h"
#include "api/kernel_names.h"
#include "common/laws.h"
#include "portable/cpu/float_mode.h"
#include "portable/kernels.h"

static const portrandKeyOptions_t default_options;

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
    TRY(options->label ? set_label(kernel, options->label) : PORTRAND_STATUS_SUCCESS);
    return settle_kernel(kernel);
}

/* A call on its way to being a job. */
typedef struct keyed_call {
    const portrandKeySource_t *source;
    const portrandKeyOptions_t *options;
    size_t keys;
    portrandKernel_t kernel;
    box_job job;
} keyed_call;

static portrandStatus_t begin(const portrandKeySource_t *source, const portrandLaw_t *law,
                              void *output, const portrandLawArrays_t *arrays,
                              const portrandKeyOptions_t *options, keyed_call *call)
{
    const bool by_value = source->origin == PORTRAND_FROM_KEY;
    call->source = source;
    call->options = options ? options : &default_options;
    call->keys = by_value ? 1 : source->key_count;
    TRY(describe(source, law, call->options, &call->kernel));
    call->job = (box_job){.kind = VARIANT_OF(law->distribution, law->type),
                          .rounds = (int)call->kernel.rounds,
                          .threads = call->kernel.block_size,
                          .key = by_value ? source->key : portrandKey(0),
                          .keys = by_value ? NULL : source->keys,
                          .counter = call->kernel.counter ? source->counter : NULL,
                          .output = output};
    TRY(take_arrays(law, arrays, &call->job));
    const float_mode callers = enter_ieee_mode();
    const portrandStatus_t planned = plan_law(law, &call->job);
    leave_ieee_mode(callers);
    return planned;
}

static portrandStatus_t check_inputs(const keyed_call *call)
{
    const box_job *job = &call->job;
    const extent output = extent_of_output(job);
    if (call->source->origin != PORTRAND_FROM_KEY) {
        TRY(check_apart(output, job->keys, call->keys * sizeof *job->keys, 8, "keys"));
    }
    if (call->source->origin == PORTRAND_FROM_COUNTER) {
        TRY(check_apart(output, job->counter, sizeof *job->counter, 8, "counter"));
    }
    if (MAKES(job->kind, CHOICE)) {
        TRY(check_apart(output, job->weights, sizeof *job->weights, 8, "weights"));
    }
    return job->bad ? check_apart(output, job->bad, sizeof *job->bad, sizeof *job->bad, "flag")
                    : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t finish(keyed_call *call)
{
    if (call->job.row.count == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    const backend *chosen = NULL;
    TRY(check_inputs(call));
    TRY(choose_backend(call->options, call->source->origin == PORTRAND_FROM_KEY, &chosen));
    TRY(log_kernel(&call->kernel, chosen));
    return chosen->kernels->keyed(&call->job, call->options->stream);
}

portrandStatus_t portrandKeyFill(portrandKeySource_t source, portrandLaw_t law, void *output,
                                 unsigned long long first, size_t n,
                                 const portrandKeyOptions_t *options)
{
    keyed_call call;
    TRY(begin(&source, &law, output, NULL, options, &call));
    TRY(box_of_range(first, n, call.keys, &call.job));
    return finish(&call);
}

portrandStatus_t portrandKeyFillShard(portrandKeySource_t source, portrandLaw_t law, void *output,
                                      const portrandShard_t *shard,
                                      const portrandLawArrays_t *arrays,
                                      const portrandKeyOptions_t *options)
{
    keyed_call call;
    TRY(begin(&source, &law, output, arrays, options, &call));
    if (call.keys != 1) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "a shard comes from one key, and the source has %zu", call.keys);
    }
    TRY(box_of_shard(shard, arrays, &call.job));
    return finish(&call);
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
    TRY(check_apart((extent){0, 0}, counter, 0, 8, "counter"));
    const backend *chosen = NULL;
    TRY(choose_backend(options, false, &chosen));
    return chosen->kernels->advance(&(counter_step){counter, steps}, options->stream);
}

/* About one bucket for each weight, and an even number of words in the guide. */
static unsigned bucket_bits_for(uint64_t count)
{
    unsigned bits = 1;
    while (bits < MOST_BUCKET_BITS && count >> (bits + 1) != 0) {
        ++bits;
    }
    return bits;
}

static size_t guide_words(uint64_t count)
{
    return ((size_t)1 << bucket_bits_for(count)) + 2;
}

size_t portrandWeightTableSize(unsigned long long count)
{
    return count == 0 || count > PORTRAND_MAX_CHOICES
               ? 0
               : sizeof(portrandWeightTable_t) + count * sizeof(uint64_t) +
                     guide_words(count) * sizeof(uint32_t) + sizeof(weight_parts);
}

portrandStatus_t portrandTabulateWeights(const portrandArray_t *weights, unsigned long long count,
                                         portrandWeightTable_t *table, unsigned *bad,
                                         const portrandKeyOptions_t *options)
{
    options = options ? options : &default_options;
    const size_t bytes = portrandWeightTableSize(count);
    const extent output = {(uintptr_t)table, (uintptr_t)table + bytes};
    size_t size = 0;
    int64_t step = 0;
    TRY(check_reserved(options->reserved, "options"));
    TRY(require_pointer(weights, "weights"));
    if (bytes == 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "there are %llu weights; it must be from 1 to 2^32", count);
    }
    TRY(check_apart((extent){0, 0}, table, 0, 8, "table"));
    TRY(require_pointer(weights->data, "weights"));
    TRY(check_array(weights, "weights", &size));
    TRY(step_in_bytes(weights->strides[0], count, size, &step));
    const int64_t to_last = step * (int64_t)(count - 1);
    TRY(check_apart(output, (const char *)weights->data + (step < 0 ? to_last : 0),
                    (size_t)(step < 0 ? -to_last : to_last) + size, size, "weights"));
    TRY(bad ? check_apart(output, bad, sizeof *bad, sizeof *bad, "flag") : PORTRAND_STATUS_SUCCESS);

    uint64_t *sums = (uint64_t *)(table + 1);
    uint32_t *guide = (uint32_t *)(sums + count);
    const weights_job job = {weights->data,
                             weights->type,
                             step,
                             count,
                             bucket_bits_for(count),
                             table,
                             sums,
                             guide,
                             (weight_parts *)(guide + guide_words(count)),
                             bad};
    const backend *chosen = NULL;
    TRY(choose_backend(options, false, &chosen));
    return chosen->kernels->weights(&job, options->stream);
}

portrandKey_t portrandKeyFoldIn(portrandKey_t key, unsigned long long i)
{
    return portrand_key_fold_in(key, i);
}

portrandKey_t portrandKeyAtCounter(portrandKey_t key, unsigned long long counter)
{
    return portrand_key_at_counter(key, counter);
}
