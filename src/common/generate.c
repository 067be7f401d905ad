/* The generate calls: each builds a request, which is validated here, once. */
#include "common/dialect.h"
#include "common/overflow.h"

portrandStatus_t check_poisson_rate(double rate, const provider *source)
{
    if (!(rate >= 0 && rate <= source->max_poisson_rate)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the Poisson rate is %.17g; it must be from 0 to %.0f with %s", rate,
                    source->max_poisson_rate, portrandGetProviderName(source->id));
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_bits(portrandRngType_t type, element_type element)
{
    if (is_quasi(type) && is_sobol64(type) != (element == U64)) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR, "%s makes no %zu-bit integers",
                    portrandGetRngTypeName(type), 8 * ELEMENT_SIZE(element));
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_poisson(const rng *generator, const request *call)
{
    if ((unsigned)call->method > PORTRAND_METHOD_POISSON) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no Poisson method %d",
                    (int)call->method);
    }
    return check_poisson_rate(call->rate, generator->provider);
}

static portrandStatus_t check_parameters(const rng *generator, const request *call)
{
    switch (call->distribution) {
    case BITS:
        return check_bits(generator->type, call->type);
    case NORMAL:
    case LOG_NORMAL:
        return check_normal(call->distribution == LOG_NORMAL, call->mean, call->stddev,
                            call->type == F16   ? PORTRAND_TYPE_F16
                            : call->type == F32 ? PORTRAND_TYPE_F32
                                                : PORTRAND_TYPE_F64);
    case POISSON:
        return check_poisson(generator, call);
    case UNIFORM:
        break;
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t check_output(const void *output, size_t count, size_t element_size)
{
    TRY(require_pointer(output, "output"));
    if ((uintptr_t)output % element_size != 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the output %p is not aligned to %zu bytes",
                    output, element_size);
    }
    /* No object is larger than PTRDIFF_MAX, so this refuses negative counts of bytes too. */
    if (count > PTRDIFF_MAX / element_size) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the count %zu of %zu-byte elements is more than memory can hold", count,
                    element_size);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_points(const rng *generator, size_t count)
{
    const settings *now = &generator->settings;
    if (count % now->dimensions != 0) {
        return FAIL(PORTRAND_STATUS_LENGTH_NOT_MULTIPLE,
                    "the count %zu is not a multiple of the %u dimensions", count,
                    (unsigned)now->dimensions);
    }
    const size_t points = count / now->dimensions;
    const uint64_t done = generator->progress.passed;
    const uint64_t last = generator->last_point - now->offset;
    /* The count of points must not wrap, so a run from offset 0 stops one short of 2^64. */
    if (done > last || points - 1 > last - done || points > UINT64_MAX - done) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%zu more points would pass %s's last, %llu",
                    points, portrandGetRngTypeName(generator->type),
                    (unsigned long long)generator->last_point);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate(rng *generator, request *call)
{
    TRY(require_generator(generator));
    TRY(check_parameters(generator, call));
    if (call->count == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(check_output(call->output, call->count, ELEMENT_SIZE(call->type)));
    TRY(require_position(generator));
    if (is_quasi(generator->type)) {
        TRY(check_points(generator, call->count));
    } else if (call->type == U64) {
        call->type = U32;
        call->count *= 2;
        call->joins_words = true;
    }

    int callers_device = 0;
    TRY(enter_device(generator, &callers_device));
    const portrandStatus_t status = generator->provider->generate(generator, call);
    if (status == PORTRAND_STATUS_SUCCESS) {
        record_call(generator, call);
    }
    return leave_moved(generator, callers_device, status);
}

portrandStatus_t portrandGenerate(portrandGenerator_t generator, unsigned int *output, size_t n)
{
    return generate(generator,
                    &(request){.distribution = BITS, .type = U32, .output = output, .count = n});
}

portrandStatus_t portrandGenerateChar(portrandGenerator_t generator, unsigned char *output,
                                      size_t n)
{
    return generate(generator,
                    &(request){.distribution = BITS, .type = U8, .output = output, .count = n});
}

portrandStatus_t portrandGenerateShort(portrandGenerator_t generator, unsigned short *output,
                                       size_t n)
{
    return generate(generator,
                    &(request){.distribution = BITS, .type = U16, .output = output, .count = n});
}

portrandStatus_t portrandGenerateLongLong(portrandGenerator_t generator, unsigned long long *output,
                                          size_t n)
{
    return generate(generator,
                    &(request){.distribution = BITS, .type = U64, .output = output, .count = n});
}

portrandStatus_t portrandGenerateUniform(portrandGenerator_t generator, float *output, size_t n)
{
    return generate(generator,
                    &(request){.distribution = UNIFORM, .type = F32, .output = output, .count = n});
}

portrandStatus_t portrandGenerateUniformDouble(portrandGenerator_t generator, double *output,
                                               size_t n)
{
    return generate(generator,
                    &(request){.distribution = UNIFORM, .type = F64, .output = output, .count = n});
}

portrandStatus_t portrandGenerateUniformHalf(portrandGenerator_t generator, portrandHalf *output,
                                             size_t n)
{
    return generate(generator,
                    &(request){.distribution = UNIFORM, .type = F16, .output = output, .count = n});
}

portrandStatus_t portrandGenerateNormal(portrandGenerator_t generator, float *output, size_t n,
                                        float mean, float stddev)
{
    return generate(generator, &(request){.distribution = NORMAL,
                                          .type = F32,
                                          .output = output,
                                          .count = n,
                                          .mean = mean,
                                          .stddev = stddev});
}

portrandStatus_t portrandGenerateNormalDouble(portrandGenerator_t generator, double *output,
                                              size_t n, double mean, double stddev)
{
    return generate(generator, &(request){.distribution = NORMAL,
                                          .type = F64,
                                          .output = output,
                                          .count = n,
                                          .mean = mean,
                                          .stddev = stddev});
}

portrandStatus_t portrandGenerateNormalHalf(portrandGenerator_t generator, portrandHalf *output,
                                            size_t n, float mean, float stddev)
{
    return generate(generator, &(request){.distribution = NORMAL,
                                          .type = F16,
                                          .output = output,
                                          .count = n,
                                          .mean = mean,
                                          .stddev = stddev});
}

portrandStatus_t portrandGenerateLogNormal(portrandGenerator_t generator, float *output, size_t n,
                                           float mean, float stddev)
{
    return generate(generator, &(request){.distribution = LOG_NORMAL,
                                          .type = F32,
                                          .output = output,
                                          .count = n,
                                          .mean = mean,
                                          .stddev = stddev});
}

portrandStatus_t portrandGenerateLogNormalDouble(portrandGenerator_t generator, double *output,
                                                 size_t n, double mean, double stddev)
{
    return generate(generator, &(request){.distribution = LOG_NORMAL,
                                          .type = F64,
                                          .output = output,
                                          .count = n,
                                          .mean = mean,
                                          .stddev = stddev});
}

portrandStatus_t portrandGenerateLogNormalHalf(portrandGenerator_t generator, portrandHalf *output,
                                               size_t n, float mean, float stddev)
{
    return generate(generator, &(request){.distribution = LOG_NORMAL,
                                          .type = F16,
                                          .output = output,
                                          .count = n,
                                          .mean = mean,
                                          .stddev = stddev});
}

portrandStatus_t portrandGeneratePoisson(portrandGenerator_t generator, unsigned int *output,
                                         size_t n, double rate)
{
    return generate(
        generator,
        &(request){
            .distribution = POISSON, .type = U32, .output = output, .count = n, .rate = rate});
}

portrandStatus_t portrandGeneratePoissonMethod(portrandGenerator_t generator, unsigned int *output,
                                               size_t n, double rate, portrandMethod_t method)
{
    return generate(generator, &(request){.distribution = POISSON,
                                          .type = U32,
                                          .output = output,
                                          .count = n,
                                          .rate = rate,
                                          .method = method});
}
