/* hipRAND's host API over portrand's. It is compiled once for each choice of numbers. */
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
#if defined(PORTRAND_COMPAT_ROCRAND)
#include "rocrand_sobol.h"
#define CREATE(of) portrandCreatePortable##of
#define GET(of) getRocrand##of
#define PORTABLE_DIALECT PORTRAND_DIALECT_ROCRAND
#elif defined(PORTRAND_COMPAT_PORTABLE)
#define CREATE(of) portrandCreatePortable##of
#define GET(of) portrandGetPortable##of
#define PORTABLE_DIALECT PORTRAND_DIALECT_CURAND
#else
#define CREATE(of) portrandCreate##of
#define GET(of) portrandGet##of
#define PORTABLE_DIALECT PORTRAND_DIALECT_CURAND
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

/* clang-format off */
hiprandStatus_t hiprandGenerateChar(HANDLE, unsigned char *output, size_t n) { return ON_GENERATOR(GenerateChar, output, n); }
hiprandStatus_t hiprandGenerateShort(HANDLE, unsigned short *output, size_t n) { return ON_GENERATOR(GenerateShort, output, n); }
hiprandStatus_t hiprandGenerateUniformHalf(HANDLE, portrandHalf *output, size_t n) { return ON_GENERATOR(GenerateUniformHalf, output, n); }
hiprandStatus_t hiprandGenerateNormalHalf(HANDLE, portrandHalf *output, size_t n, portrandHalf mean, portrandHalf stddev) { return ON_GENERATOR(GenerateNormalHalf, output, n, to_float(mean), to_float(stddev)); }
hiprandStatus_t hiprandGenerateLogNormalHalf(HANDLE, portrandHalf *output, size_t n, portrandHalf mean, portrandHalf stddev) { return ON_GENERATOR(GenerateLogNormalHalf, output, n, to_float(mean), to_float(stddev)); }
/* clang-format on */
