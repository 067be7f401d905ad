/* The generate calls: each names a law, which is validated here, once, and becomes a request. */
#include "common/dialect.h"
#include "common/laws.h"

#include <math.h>

#define GENERATOR_CASE(distribution, type) case VARIANT(distribution, type):

static bool comes_from_generators(const portrandLaw_t *law)
{
    switch (VARIANT_OF(law->distribution, law->type)) {
        NARROW_BITS_LIST(GENERATOR_CASE)
        WIDE_BITS_LIST(GENERATOR_CASE)
        DISTRIBUTION_LIST(GENERATOR_CASE)
        return law->distribution != PORTRAND_DISTRIBUTION_UNIFORM ||
               (law->low == 0 && law->high == 1 && law->interval == PORTRAND_INTERVAL_OPEN_CLOSED);
    default:
        return false;
    }
}

static portrandStatus_t check_for_generator(const rng *generator, const request *call)
{
    const portrandRngType_t type = generator->type;
    const provider *maker = generator->provider;
    const bool narrows =
        generator->settings.dialect == PORTRAND_DIALECT_ROCRAND && has_trait(type, WIDE);
    if (MAKES(call->kind, BITS) && has_trait(type, QUASI) && !narrows &&
        has_trait(type, WIDE) != HAS_TYPE(call->kind, U64)) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR, "%s makes no %u-bit integers",
                    portrandGetRngTypeName(type), 8 * value_bytes(call->kind));
    }
    if ((unsigned)call->method > PORTRAND_METHOD_POISSON) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no Poisson method %d",
                    (int)call->method);
    }
    if (MAKES(call->kind, POISSON) && call->rate > maker->max_poisson_rate) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the Poisson rate is %.17g; it must be from 0 to %.0f with %s", call->rate,
                    maker->max_poisson_rate, portrandGetProviderName(maker->id));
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

static portrandStatus_t run(rng *generator, request *call)
{
    TRY(check_for_generator(generator, call));
    if (call->count == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(check_output(call->output, call->count, value_bytes(call->kind)));
    TRY(require_position(generator));
    if (has_trait(generator->type, QUASI)) {
        TRY(check_points(generator, call->count));
    } else if (HAS_TYPE(call->kind, U64)) {
        call->kind = VARIANT(BITS, U32);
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

static portrandStatus_t generate_by(portrandMethod_t method, rng *generator,
                                    const portrandLaw_t *law, void *output, size_t n)
{
    TRY(require_generator(generator));
    /* cuRAND takes a negative deviation, which mirrors the values. */
    portrandLaw_t checked = *law;
    if (generator->settings.dialect == PORTRAND_DIALECT_CURAND) {
        checked.stddev = fabs(law->stddev);
    }
    TRY(check_law(&checked, 0));
    if (!comes_from_generators(law)) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "generators make bits, uniforms on (0, 1], normals, log-normals and Poisson "
                    "values, and no bfloat16; for this law use portrandKeyFill");
    }
    const bool wide = law->type == PORTRAND_TYPE_F64;
    return run(generator, &(request){.kind = VARIANT_OF(law->distribution, law->type),
                                     .output = output,
                                     .count = n,
                                     .mean = wide ? law->mean : (float)law->mean,
                                     .stddev = wide ? law->stddev : (float)law->stddev,
                                     .rate = law->rate,
                                     .method = method});
}

static portrandStatus_t generate(rng *generator, portrandLaw_t law, void *output, size_t n)
{
    return generate_by(PORTRAND_METHOD_CHOOSE_BEST, generator, &law, output, n);
}

static portrandLaw_t unit_law(portrandDataType_t type)
{
    return portrandUniformLaw(type, 0, 1, PORTRAND_INTERVAL_OPEN_CLOSED);
}

portrandStatus_t portrandGeneratorFill(portrandGenerator_t generator, const portrandLaw_t *law,
                                       void *output, size_t n)
{
    TRY(require_pointer(law, "law"));
    return generate(generator, *law, output, n);
}

portrandStatus_t portrandGenerate(portrandGenerator_t generator, unsigned int *output, size_t n)
{
    return generate(generator, portrandBitsLaw(PORTRAND_TYPE_U32), output, n);
}

portrandStatus_t portrandGenerateChar(portrandGenerator_t generator, unsigned char *output,
                                      size_t n)
{
    return generate(generator, portrandBitsLaw(PORTRAND_TYPE_U8), output, n);
}

portrandStatus_t portrandGenerateShort(portrandGenerator_t generator, unsigned short *output,
                                       size_t n)
{
    return generate(generator, portrandBitsLaw(PORTRAND_TYPE_U16), output, n);
}

portrandStatus_t portrandGenerateLongLong(portrandGenerator_t generator, unsigned long long *output,
                                          size_t n)
{
    return generate(generator, portrandBitsLaw(PORTRAND_TYPE_U64), output, n);
}

portrandStatus_t portrandGenerateUniform(portrandGenerator_t generator, float *output, size_t n)
{
    return generate(generator, unit_law(PORTRAND_TYPE_F32), output, n);
}

portrandStatus_t portrandGenerateUniformDouble(portrandGenerator_t generator, double *output,
                                               size_t n)
{
    return generate(generator, unit_law(PORTRAND_TYPE_F64), output, n);
}

portrandStatus_t portrandGenerateUniformHalf(portrandGenerator_t generator, portrandHalf *output,
                                             size_t n)
{
    return generate(generator, unit_law(PORTRAND_TYPE_F16), output, n);
}

portrandStatus_t portrandGenerateNormal(portrandGenerator_t generator, float *output, size_t n,
                                        float mean, float stddev)
{
    return generate(generator, portrandNormalLaw(PORTRAND_TYPE_F32, mean, stddev), output, n);
}

portrandStatus_t portrandGenerateNormalDouble(portrandGenerator_t generator, double *output,
                                              size_t n, double mean, double stddev)
{
    return generate(generator, portrandNormalLaw(PORTRAND_TYPE_F64, mean, stddev), output, n);
}

portrandStatus_t portrandGenerateNormalHalf(portrandGenerator_t generator, portrandHalf *output,
                                            size_t n, float mean, float stddev)
{
    return generate(generator, portrandNormalLaw(PORTRAND_TYPE_F16, mean, stddev), output, n);
}

portrandStatus_t portrandGenerateLogNormal(portrandGenerator_t generator, float *output, size_t n,
                                           float mean, float stddev)
{
    return generate(generator, portrandLogNormalLaw(PORTRAND_TYPE_F32, mean, stddev), output, n);
}

portrandStatus_t portrandGenerateLogNormalDouble(portrandGenerator_t generator, double *output,
                                                 size_t n, double mean, double stddev)
{
    return generate(generator, portrandLogNormalLaw(PORTRAND_TYPE_F64, mean, stddev), output, n);
}

portrandStatus_t portrandGenerateLogNormalHalf(portrandGenerator_t generator, portrandHalf *output,
                                               size_t n, float mean, float stddev)
{
    return generate(generator, portrandLogNormalLaw(PORTRAND_TYPE_F16, mean, stddev), output, n);
}

portrandStatus_t portrandGeneratePoisson(portrandGenerator_t generator, unsigned int *output,
                                         size_t n, double rate)
{
    return generate(generator, portrandPoissonLaw(rate), output, n);
}

portrandStatus_t portrandGeneratePoissonMethod(portrandGenerator_t generator, unsigned int *output,
                                               size_t n, double rate, portrandMethod_t method)
{
    const portrandLaw_t law = portrandPoissonLaw(rate);
    return generate_by(method, generator, &law, output, n);
}
