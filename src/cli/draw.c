#include "draw.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

const dist_info dists[DIST_COUNT] = {
    [DIST_BITS] = {"bits", {NULL}, PORTRAND_DISTRIBUTION_BITS},
    [DIST_UNIFORM] = {"uniform", {"low", "high", "interval"}, PORTRAND_DISTRIBUTION_UNIFORM},
    [DIST_NORMAL] = {"normal", {"mean", "stddev"}, PORTRAND_DISTRIBUTION_NORMAL},
    [DIST_LOG_NORMAL] = {"lognormal", {"mean", "stddev"}, PORTRAND_DISTRIBUTION_LOG_NORMAL},
    [DIST_POISSON] = {"poisson", {"rate"}, PORTRAND_DISTRIBUTION_POISSON},
    [DIST_INTEGER] = {"integer", {"min", "max"}, PORTRAND_DISTRIBUTION_INTEGER},
    [DIST_EXPONENTIAL] = {"exponential", {"scale"}, PORTRAND_DISTRIBUTION_EXPONENTIAL},
    [DIST_GAMMA] = {"gamma", {"shape", "scale"}, PORTRAND_DISTRIBUTION_GAMMA},
    [DIST_BERNOULLI] = {"bernoulli", {"probability"}, PORTRAND_DISTRIBUTION_BERNOULLI},
    [DIST_BINOMIAL] = {"binomial", {"trials", "probability"}, PORTRAND_DISTRIBUTION_BINOMIAL},
    [DIST_DISCRETE] = {"discrete", {"weights"}, PORTRAND_DISTRIBUTION_DISCRETE},
};

const dtype_info dtypes[DTYPE_COUNT] = {
    [DTYPE_U8] = {"u8", 1, 'u', 0, PORTRAND_TYPE_U8},
    [DTYPE_U16] = {"u16", 2, 'u', 0, PORTRAND_TYPE_U16},
    [DTYPE_U32] = {"u32", 4, 'u', 0, PORTRAND_TYPE_U32},
    [DTYPE_U64] = {"u64", 8, 'u', 0, PORTRAND_TYPE_U64},
    [DTYPE_I32] = {"i32", 4, 'i', 0, PORTRAND_TYPE_I32},
    [DTYPE_I64] = {"i64", 8, 'i', 0, PORTRAND_TYPE_I64},
    [DTYPE_F16] = {"f16", 2, 'f', 5, PORTRAND_TYPE_F16},
    [DTYPE_BF16] = {"bf16", 2, 'f', 4, PORTRAND_TYPE_BF16},
    [DTYPE_F32] = {"f32", 4, 'f', 9, PORTRAND_TYPE_F32},
    [DTYPE_F64] = {"f64", 8, 'f', 17, PORTRAND_TYPE_F64},
};

const draw generator_draws[GENERATOR_DRAW_COUNT] = {
    {.dist = DIST_BITS, .type = DTYPE_U32},
    {.dist = DIST_BITS, .type = DTYPE_U8},
    {.dist = DIST_BITS, .type = DTYPE_U16},
    {.dist = DIST_BITS, .type = DTYPE_U64},
    {.dist = DIST_UNIFORM, .type = DTYPE_F32},
    {.dist = DIST_UNIFORM, .type = DTYPE_F64},
    {.dist = DIST_UNIFORM, .type = DTYPE_F16},
    {.dist = DIST_NORMAL, .type = DTYPE_F32, .mean = -1.5, .stddev = 3},
    {.dist = DIST_NORMAL, .type = DTYPE_F64, .mean = -1.5, .stddev = 3},
    {.dist = DIST_NORMAL, .type = DTYPE_F16, .mean = -1.5, .stddev = 3},
    {.dist = DIST_LOG_NORMAL, .type = DTYPE_F32, .mean = 0.5, .stddev = 0.75},
    {.dist = DIST_LOG_NORMAL, .type = DTYPE_F64, .mean = 0.5, .stddev = 0.75},
    {.dist = DIST_LOG_NORMAL, .type = DTYPE_F16, .mean = 0.5, .stddev = 0.75},
    {.dist = DIST_POISSON, .type = DTYPE_U32, .rate = 12.5},
};

bool draw_fits(const draw *what, portrandRngType_t type)
{
    const bool wide =
        type == PORTRAND_RNG_QUASI_SOBOL64 || type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
    return what->dist != DIST_BITS || type < PORTRAND_RNG_QUASI_DEFAULT ||
           wide == (what->type == DTYPE_U64);
}

static portrandStatus_t draw_bits(portrandGenerator_t generator, dtype type, void *output, size_t n)
{
    return type == DTYPE_U8    ? portrandGenerateChar(generator, output, n)
           : type == DTYPE_U16 ? portrandGenerateShort(generator, output, n)
           : type == DTYPE_U32 ? portrandGenerate(generator, output, n)
                               : portrandGenerateLongLong(generator, output, n);
}

portrandStatus_t draw_from(portrandGenerator_t generator, const draw *what, void *output, size_t n)
{
    const bool half = what->type == DTYPE_F16;
    const bool single = what->type == DTYPE_F32;
    const float mean = (float)what->mean;
    const float stddev = (float)what->stddev;
    switch (what->dist) {
    case DIST_BITS:
        return draw_bits(generator, what->type, output, n);
    case DIST_UNIFORM:
        return half     ? portrandGenerateUniformHalf(generator, output, n)
               : single ? portrandGenerateUniform(generator, output, n)
                        : portrandGenerateUniformDouble(generator, output, n);
    case DIST_NORMAL:
        return half ? portrandGenerateNormalHalf(generator, output, n, mean, stddev)
               : single
                   ? portrandGenerateNormal(generator, output, n, mean, stddev)
                   : portrandGenerateNormalDouble(generator, output, n, what->mean, what->stddev);
    case DIST_LOG_NORMAL:
        return half     ? portrandGenerateLogNormalHalf(generator, output, n, mean, stddev)
               : single ? portrandGenerateLogNormal(generator, output, n, mean, stddev)
                        : portrandGenerateLogNormalDouble(generator, output, n, what->mean,
                                                          what->stddev);
    case DIST_POISSON:
        return portrandGeneratePoisson(generator, output, n, what->rate);
    default:
        return PORTRAND_STATUS_NOT_IMPLEMENTED;
    }
}

unsigned long long element_bits(dtype type, const void *array, size_t index)
{
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } element = {.u64 = 0};
    const size_t size = dtypes[type].size;
    memcpy(&element, (const char *)array + index * size, size);
    return size == 1 ? element.u8 : size == 2 ? element.u16 : size == 4 ? element.u32 : element.u64;
}

static double half_value(unsigned long long bits)
{
    const int exponent = (int)(bits >> 10 & 31);
    const double fraction = (double)(bits & 1023);
    const double magnitude = exponent == 0   ? ldexp(fraction, -24)
                             : exponent < 31 ? ldexp(1024 + fraction, exponent - 25)
                             : fraction == 0 ? INFINITY
                                             : NAN;
    return bits >> 15 ? -magnitude : magnitude;
}

static double bfloat_value(unsigned long long bits)
{
    const union {
        uint32_t bits;
        float value;
    } wide = {(uint32_t)bits << 16};
    return wide.value;
}

double element_value(dtype type, const void *array, size_t index)
{
    switch (type) {
    case DTYPE_I32:
        return ((const int32_t *)array)[index];
    case DTYPE_I64:
        return (double)((const int64_t *)array)[index];
    case DTYPE_BF16:
        return bfloat_value(element_bits(type, array, index));
    case DTYPE_F16:
        return half_value(element_bits(type, array, index));
    case DTYPE_F32:
        return ((const float *)array)[index];
    case DTYPE_F64:
        return ((const double *)array)[index];
    default:
        return (double)element_bits(type, array, index);
    }
}
