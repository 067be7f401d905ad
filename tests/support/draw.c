#include "draw.h"

const portrandLaw_t generator_draws[GENERATOR_DRAW_COUNT] = {
    {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U32},
    {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U8},
    {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U16},
    {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U64},
    {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F32},
    {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F64},
    {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F16},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
     .type = PORTRAND_TYPE_F32,
     .mean = -1.5,
     .stddev = 3},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
     .type = PORTRAND_TYPE_F64,
     .mean = -1.5,
     .stddev = 3},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
     .type = PORTRAND_TYPE_F16,
     .mean = -1.5,
     .stddev = 3},
    {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL,
     .type = PORTRAND_TYPE_F32,
     .mean = 0.5,
     .stddev = 0.75},
    {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL,
     .type = PORTRAND_TYPE_F64,
     .mean = 0.5,
     .stddev = 0.75},
    {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL,
     .type = PORTRAND_TYPE_F16,
     .mean = 0.5,
     .stddev = 0.75},
    {.distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 12.5},
};

bool draw_fits(const portrandLaw_t *what, portrandRngType_t type)
{
    const bool wide =
        type == PORTRAND_RNG_QUASI_SOBOL64 || type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
    return what->distribution != PORTRAND_DISTRIBUTION_BITS || type < PORTRAND_RNG_QUASI_DEFAULT ||
           wide == (what->type == PORTRAND_TYPE_U64);
}

static portrandStatus_t draw_bits(portrandGenerator_t generator, portrandDataType_t type,
                                  void *output, size_t n)
{
    return type == PORTRAND_TYPE_U8    ? portrandGenerateChar(generator, output, n)
           : type == PORTRAND_TYPE_U16 ? portrandGenerateShort(generator, output, n)
           : type == PORTRAND_TYPE_U32 ? portrandGenerate(generator, output, n)
                                       : portrandGenerateLongLong(generator, output, n);
}

portrandStatus_t draw_from(portrandGenerator_t generator, const portrandLaw_t *what, void *output,
                           size_t n)
{
    const bool half = what->type == PORTRAND_TYPE_F16;
    const bool single = what->type == PORTRAND_TYPE_F32;
    const float mean = (float)what->mean;
    const float stddev = (float)what->stddev;
    switch (what->distribution) {
    case PORTRAND_DISTRIBUTION_BITS:
        return draw_bits(generator, what->type, output, n);
    case PORTRAND_DISTRIBUTION_UNIFORM:
        return half     ? portrandGenerateUniformHalf(generator, output, n)
               : single ? portrandGenerateUniform(generator, output, n)
                        : portrandGenerateUniformDouble(generator, output, n);
    case PORTRAND_DISTRIBUTION_NORMAL:
        return half ? portrandGenerateNormalHalf(generator, output, n, mean, stddev)
               : single
                   ? portrandGenerateNormal(generator, output, n, mean, stddev)
                   : portrandGenerateNormalDouble(generator, output, n, what->mean, what->stddev);
    case PORTRAND_DISTRIBUTION_LOG_NORMAL:
        return half     ? portrandGenerateLogNormalHalf(generator, output, n, mean, stddev)
               : single ? portrandGenerateLogNormal(generator, output, n, mean, stddev)
                        : portrandGenerateLogNormalDouble(generator, output, n, what->mean,
                                                          what->stddev);
    case PORTRAND_DISTRIBUTION_POISSON:
        return portrandGeneratePoisson(generator, output, n, what->rate);
    default:
        return PORTRAND_STATUS_NOT_IMPLEMENTED;
    }
}
