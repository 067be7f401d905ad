/* hipRAND's host API over portrand's. It is compiled with and without PORTRAND_COMPAT_PORTABLE. */
#include "uses.h"

/* First, so that the handle keeps the tag that it has in the rest of the library. */
#include <portrand/portrand.h>

#include <portrand/compat/hiprand/hiprand.h>

#define TYPE_CASE(name, value)                                                                     \
    case HIPRAND_##name:                                                                           \
        return PORTRAND_##name;

static portrandRngType_t to_type(hiprandRngType_t type)
{
    switch (type) {
        PORTRAND_HIPRAND_TYPE_LIST(TYPE_CASE)
    }
    return PORTRAND_RNG_TEST;
}

static hiprandStatus_t to_status(portrandStatus_t status)
{
    return status;
}

/* What hipRAND refuses depends on the vendor, so portrand's one contract stands. */
static hiprandStatus_t admit(hiprandGenerator_t generator, use wanted)
{
    (void)generator;
    (void)wanted;
    return HIPRAND_STATUS_SUCCESS;
}

#define AS(name) hiprand##name
#ifdef PORTRAND_COMPAT_PORTABLE
#define FROM(verb, of) portrand##verb##Portable##of
#else
#define FROM(verb, of) portrand##verb##of
#endif
#define LIBRARY "hipRAND"
#define CONSTANTS const
#include "functions.h"

/* As in hipRAND, it is the version of the vendor's library. */
hiprandStatus_t hiprandGetVersion(int *version)
{
    if (!version) {
        return HIPRAND_STATUS_OUT_OF_RANGE;
    }
    if (portrandGetVendorVersion(version) != PORTRAND_STATUS_SUCCESS || *version == 0) {
        *version = HIPRAND_VERSION;
    }
    return HIPRAND_STATUS_SUCCESS;
}

static float to_float(portrandHalf value)
{
    const int exponent = value.bits >> 10 & 31;
    const int digits = (value.bits & 1023) + (exponent == 0 ? 0 : 1024);
    const float size =
        exponent == 31 ? INFINITY : ldexpf((float)digits, exponent == 0 ? -24 : exponent - 25);
    return value.bits >> 15 ? -size : size;
}

/* clang-format off */
hiprandStatus_t hiprandGenerateChar(HANDLE, unsigned char *output, size_t n) { return ON_GENERATOR(GenerateChar, output, n); }
hiprandStatus_t hiprandGenerateShort(HANDLE, unsigned short *output, size_t n) { return ON_GENERATOR(GenerateShort, output, n); }
hiprandStatus_t hiprandGenerateUniformHalf(HANDLE, portrandHalf *output, size_t n) { return ON_GENERATOR(GenerateUniformHalf, output, n); }
hiprandStatus_t hiprandGenerateNormalHalf(HANDLE, portrandHalf *output, size_t n, portrandHalf mean, portrandHalf stddev) { return ON_GENERATOR(GenerateNormalHalf, output, n, to_float(mean), to_float(stddev)); }
hiprandStatus_t hiprandGenerateLogNormalHalf(HANDLE, portrandHalf *output, size_t n, portrandHalf mean, portrandHalf stddev) { return ON_GENERATOR(GenerateLogNormalHalf, output, n, to_float(mean), to_float(stddev)); }
/* clang-format on */
