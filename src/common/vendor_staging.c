#include "common/vendor_staging.h"
#include "common/vendor_convert.h"

/* The most is small enough to stay in a large GPU's cache between the two kernels. */
#define LEAST_SCRATCH_BYTES ((size_t)64 << 10)
#define MOST_SCRATCH_BYTES ((size_t)16 << 20)

portrandStatus_t reserve_scratch(const rng *generator, buffer *room, size_t count,
                                 const vendor_fit *fit)
{
    size_t bytes = LEAST_SCRATCH_BYTES;
    while (bytes < MOST_SCRATCH_BYTES && bytes / ELEMENT_SIZE(fit->type) < count) {
        bytes *= 2;
    }
    return buffer_reserve(room, generator, bytes);
}

static portrandStatus_t convert(const rng *generator, const conversion *job)
{
    if (generator->on_gpu) {
        return convert_on_gpu(job, generator->stream);
    }
    for (unsigned dimension = 0; dimension < job->dimensions; ++dimension) {
        for (unsigned point = 0; point < job->points; ++point) {
            convert_element(job, dimension, point);
        }
    }
    return PORTRAND_STATUS_SUCCESS;
}

static request in_scratch(const buffer *room, const request *call, const vendor_fit *fit)
{
    request batch = *call;
    batch.distribution = fit->distribution;
    batch.type = fit->type;
    batch.output = room->data;
    return batch;
}

static conversion conversion_of(const request *batch, const request *call, unsigned dimensions)
{
    return (conversion){.from = batch->output,
                        .to = call->output,
                        .from_type = batch->type,
                        .type = call->type,
                        .exponentiates = batch->distribution != call->distribution,
                        .least_half = call->distribution == UNIFORM,
                        .dimensions = dimensions,
                        .output_stride = call->count / dimensions};
}

portrandStatus_t generate_staged(const rng *generator, adapter *library, const buffer *room,
                                 const request *call, const vendor_fit *fit)
{
    const unsigned dimensions = generator->settings.dimensions;
    const size_t points = call->count / dimensions;
    request batch = in_scratch(room, call, fit);
    const size_t most_points = room->capacity / ELEMENT_SIZE(batch.type) / dimensions;

    conversion job = conversion_of(&batch, call, dimensions);
    for (size_t done = 0; done < points; done += job.points) {
        job.points = (unsigned)(points - done < most_points ? points - done : most_points);
        job.to = (char *)call->output + done * ELEMENT_SIZE(call->type);
        batch.count = (size_t)job.points * dimensions;
        batch.count += fit->in_pairs ? batch.count % 2 : 0;
        TRY(adapter_generate(generator, library, &batch));
        TRY(convert(generator, &job));
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t pass_values(const rng *generator, adapter *library, buffer *room, size_t count,
                             request *call, const vendor_fit *fit)
{
    const size_t spares = fit->in_pairs ? count % 2 : 0;
    TRY(reserve_scratch(generator, room, count + spares, fit));
    request batch = in_scratch(room, call, fit);
    batch.count = count + spares;
    batch.rate = call->rate > 0 ? call->rate : 1;
    TRY(adapter_generate(generator, library, &batch));
    if (spares == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    batch.output = (char *)room->data + count * ELEMENT_SIZE(batch.type);
    conversion job = conversion_of(&batch, call, 1);
    job.points = 1;
    call->output = (char *)call->output + ELEMENT_SIZE(call->type);
    --call->count;
    return convert(generator, &job);
}
