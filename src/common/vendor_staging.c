#include "common/vendor_staging.h"

/* The most is small enough to stay in a large GPU's cache between the two kernels. */
#define LEAST_SCRATCH_BYTES ((size_t)64 << 10)
#define MOST_SCRATCH_BYTES ((size_t)16 << 20)

portrandStatus_t reserve_scratch(const rng *generator, buffer *room, size_t count,
                                 const vendor_fit *fit)
{
    size_t bytes = LEAST_SCRATCH_BYTES;
    while (bytes < MOST_SCRATCH_BYTES && bytes / value_bytes(fit->kind) < count) {
        bytes *= 2;
    }
    return buffer_reserve(room, generator, bytes);
}

static portrandStatus_t convert(const rng *generator, const conversion *job)
{
    if (generator->on_gpu) {
        return generator->vendor->convert(job, generator->stream);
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
    batch.kind = fit->kind;
    batch.output = room->data;
    return batch;
}

static conversion conversion_of(const request *batch, const request *call, unsigned dimensions)
{
    return (conversion){.from = batch->output,
                        .to = call->output,
                        .from_kind = batch->kind,
                        .kind = call->kind,
                        .dimensions = dimensions,
                        .output_stride = call->count / dimensions};
}

portrandStatus_t generate_staged(const rng *generator, adapter *library, const buffer *room,
                                 const request *call, const vendor_fit *fit)
{
    const unsigned dimensions = generator->settings.dimensions;
    const size_t points = call->count / dimensions;
    request batch = in_scratch(room, call, fit);
    const size_t most_points = room->capacity / value_bytes(batch.kind) / dimensions;

    conversion job = conversion_of(&batch, call, dimensions);
    job.fair_end = fit->fair_end;
    for (size_t done = 0; done < points; done += job.points) {
        job.points = (unsigned)(points - done < most_points ? points - done : most_points);
        job.to = (char *)call->output + done * value_bytes(call->kind);
        batch.count = (size_t)job.points * dimensions;
        batch.count += fit->in_pairs ? batch.count % 2 : 0;
        TRY(generator->vendor->generate(generator, library, &batch));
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
    TRY(generator->vendor->generate(generator, library, &batch));
    if (spares == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    batch.output = (char *)room->data + count * value_bytes(batch.kind);
    conversion job = conversion_of(&batch, call, 1);
    job.points = 1;
    call->output = (char *)call->output + value_bytes(call->kind);
    --call->count;
    return convert(generator, &job);
}
