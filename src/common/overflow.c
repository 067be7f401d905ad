#include "common/overflow.h"
#include "common/error.h"

#include <portrand/portrand_key.h>

#include <float.h>
#include <math.h>

#define DEVIATIONS 3

double greatest_number(portrandDataType_t type)
{
    return type == PORTRAND_TYPE_F64   ? DBL_MAX
           : type == PORTRAND_TYPE_F32 ? FLT_MAX
           : type == PORTRAND_TYPE_F16 ? 65504.0
                                       : 0x1.FEp127;
}

/* Up to half a unit in the last place past the greatest number still rounds to it. */
static bool holds(portrandDataType_t type, double size)
{
    return size < (type == PORTRAND_TYPE_F64   ? INFINITY
                   : type == PORTRAND_TYPE_F32 ? 0x1.FFFFFFp127
                   : type == PORTRAND_TYPE_F16 ? 65520.0
                                               : 0x1.FFp127);
}

portrandStatus_t check_normal(bool logarithmic, double mean, double stddev, portrandDataType_t type)
{
    /* Below f64 the parameters are floats. */
    const double most = type == PORTRAND_TYPE_F64 ? DBL_MAX : FLT_MAX;
    if (!(fabs(mean) <= most)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the mean is %.17g; it must be finite, from %g to %g", mean, -most, most);
    }
    if (!(stddev >= 0 && stddev <= most)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the standard deviation is %.17g; it must be finite, from 0 to %g", stddev,
                    most);
    }
    const double far = (logarithmic ? mean : fabs(mean)) + DEVIATIONS * stddev;
    /* No type is troubled below e^11, which spares ordinary calls the exponential. */
    if (far > 11 && !holds(type, logarithmic ? exp(far) : far)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%s reaches only to %g, and cannot hold %s values with the mean %g and the "
                    "standard deviation %g",
                    portrandGetDataTypeName(type), greatest_number(type),
                    logarithmic ? "the exponentials of normal" : "normal", mean, stddev);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t check_gamma_fits(double shape, double scale, portrandDataType_t type)
{
    if (!holds(type, (shape + DEVIATIONS * sqrt(shape)) * scale)) {
        return FAIL(
            PORTRAND_STATUS_OUT_OF_RANGE,
            "%s reaches only to %g, and cannot hold values with the scale %g and the mean %g",
            portrandGetDataTypeName(type), greatest_number(type), scale, shape * scale);
    }
    return PORTRAND_STATUS_SUCCESS;
}
