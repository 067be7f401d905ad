#include "common/vendor_staging.h"
#include "common/vendor_convert.h"

/* The most is small enough to stay in a large GPU's cache between the two kernels. */
#define LEAST_SCRATCH_BYTES ((size_t)64 << 10)
#define MOST_SCRATCH_BYTES ((size_t)16 << 20)

static element_type staged_type(const request *call)
{
    if (call->distribution == BITS) {
        return U32;
    }
    return call->type == F16 ? F32 : call->type;
}

portrandStatus_t reserve_scratch(const rng *generator, buffer *room, const request *call)
{
    const element_type type = staged_type(call);
    size_t bytes = LEAST_SCRATCH_BYTES;
    while (bytes < MOST_SCRATCH_BYTES && bytes / ELEMENT_SIZE(type) < call->count) {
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

portrandStatus_t generate_staged(const rng *generator, adapter *library, const buffer *room,
                                 const request *call, bool in_pairs)
{
    const unsigned dimensions = generator->settings.dimensions;
    const size_t points = call->count / dimensions;
    request batch = *call;
    batch.type = staged_type(call);
    batch.output = room->data;
    const size_t most_points = room->capacity / ELEMENT_SIZE(batch.type) / dimensions;

    conversion job = {.from = room->data,
                      .type = call->type,
                      .least_half = call->distribution == UNIFORM,
                      .dimensions = dimensions,
                      .output_stride = points};
    for (size_t done = 0; done < points; done += job.points) {
        job.points = (unsigned)(points - done < most_points ? points - done : most_points);
        job.to = (char *)call->output + done * ELEMENT_SIZE(call->type);
        batch.count = (size_t)job.points * dimensions;
        batch.count += in_pairs ? batch.count % 2 : 0;
        TRY(adapter_generate(generator, library, &batch));
        TRY(convert(generator, &job));
    }
    return PORTRAND_STATUS_SUCCESS;
}
