#include "elements.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

const dtype_info dtypes[] = {
    [PORTRAND_TYPE_KEY] = {"key", 16, 'V', 0},  [PORTRAND_TYPE_U8] = {"u8", 1, 'u', 0},
    [PORTRAND_TYPE_U16] = {"u16", 2, 'u', 0},   [PORTRAND_TYPE_U32] = {"u32", 4, 'u', 0},
    [PORTRAND_TYPE_U64] = {"u64", 8, 'u', 0},   [PORTRAND_TYPE_I32] = {"i32", 4, 'i', 0},
    [PORTRAND_TYPE_I64] = {"i64", 8, 'i', 0},   [PORTRAND_TYPE_F16] = {"f16", 2, 'f', 5},
    [PORTRAND_TYPE_BF16] = {"bf16", 2, 'f', 4}, [PORTRAND_TYPE_F32] = {"f32", 4, 'f', 9},
    [PORTRAND_TYPE_F64] = {"f64", 8, 'f', 17},
};

const char *law_name(portrandDistribution_t distribution)
{
    size_t row = 0;
    while (portrandGetLawInfo(row)->distribution != distribution) {
        ++row;
    }
    return portrandGetLawInfo(row)->name;
}

unsigned long long element_bits(portrandDataType_t type, const void *array, size_t index)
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

double element_value(portrandDataType_t type, const void *array, size_t index)
{
    switch (type) {
    case PORTRAND_TYPE_I32:
        return ((const int32_t *)array)[index];
    case PORTRAND_TYPE_I64:
        return (double)((const int64_t *)array)[index];
    case PORTRAND_TYPE_BF16:
        return bfloat_value(element_bits(type, array, index));
    case PORTRAND_TYPE_F16:
        return half_value(element_bits(type, array, index));
    case PORTRAND_TYPE_F32:
        return ((const float *)array)[index];
    case PORTRAND_TYPE_F64:
        return ((const double *)array)[index];
    default:
        return (double)element_bits(type, array, index);
    }
}
