/* cuRAND's host API over the portable provider. */
#include "uses.h"

#include <portrand/compat/curand/curand.h>

static portrandRngType_t to_type(curandRngType_t type)
{
    const bool is_rocrands =
        (type > CURAND_RNG_PSEUDO_PHILOX4_32_10 && type < CURAND_RNG_QUASI_DEFAULT) ||
        (int)type == PORTRAND_RNG_PSEUDO_MRG31K3P;
    return is_rocrands ? PORTRAND_RNG_TEST : (portrandRngType_t)type;
}

/* cuRAND has no NOT_IMPLEMENTED, and gives INTERNAL_ERROR for what it lacks. */
static curandStatus_t to_status(portrandStatus_t status)
{
    return status == PORTRAND_STATUS_NOT_IMPLEMENTED ? CURAND_STATUS_INTERNAL_ERROR
                                                     : (curandStatus_t)status;
}

/* Programs ignore these refusals or work round them. If the calls succeeded, the numbers after
 * them would change. */
static curandStatus_t admit(curandGenerator_t generator, use wanted)
{
    portrandRngType_t type = PORTRAND_RNG_TEST;
    if (wanted == PLAIN_USE) {
        return CURAND_STATUS_SUCCESS;
    }
    if (portrandGetGeneratorType((portrandGenerator_t)generator, &type) !=
        PORTRAND_STATUS_SUCCESS) {
        return CURAND_STATUS_NOT_INITIALIZED;
    }
    if (wanted == ODD_NORMALS &&
        (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A)) {
        return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
    }
    if ((wanted == SEED && type > PORTRAND_RNG_QUASI_DEFAULT) ||
        (wanted == LONG_LONG && type < PORTRAND_RNG_QUASI_DEFAULT) ||
        (wanted == OFFSET &&
         (type == PORTRAND_RNG_PSEUDO_MTGP32 || type == PORTRAND_RNG_PSEUDO_MT19937))) {
        return CURAND_STATUS_TYPE_ERROR;
    }
    return CURAND_STATUS_SUCCESS;
}

#define AS(name) curand##name
#define CREATE(of) portrandCreatePortable##of
#define GET(of) portrandGetPortable##of
#define PORTABLE_DIALECT PORTRAND_DIALECT_CURAND
#define LIBRARY "cuRAND"
#define CONSTANTS
#include "functions.h"

/* There is one method, and it is exact. */
curandStatus_t curandGeneratePoissonMethod(curandGenerator_t generator, unsigned int *output,
                                           size_t n, double rate, curandMethod_t method)
{
    (void)method;
    return curandGeneratePoisson(generator, output, n, rate);
}

curandStatus_t curandGetVersion(int *version)
{
    if (!version) {
        return CURAND_STATUS_OUT_OF_RANGE;
    }
    *version = CURAND_VERSION;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGetProperty(libraryPropertyType property, int *value)
{
    const int parts[] = {CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH};
    if (!value || (unsigned)property >= sizeof parts / sizeof *parts) {
        return CURAND_STATUS_OUT_OF_RANGE;
    }
    *value = parts[property];
    return CURAND_STATUS_SUCCESS;
}
