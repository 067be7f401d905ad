#include "common/laws.h"
#include "common/error.h"
#include "common/variants.h"

#include <portrand/portrand_key.h>

#include <float.h>
#include <math.h>
#include <stdint.h>

/* Where the range is ANY, the law's own plan checks the parameter. */
#define RANGE_ANY -INFINITY, INFINITY
#define RANGE_FINITE -DBL_MAX, DBL_MAX
#define RANGE_NOT_NEGATIVE 0, DBL_MAX
#define RANGE_POSITIVE DBL_MIN, DBL_MAX
#define RANGE_SHAPE DBL_MIN, (float)PORTRAND_MAX_GAMMA_SHAPE /* which lies just above it */
#define RANGE_CHANCE 0, 1
#define RANGE_RATE 0, PORTRAND_MAX_POISSON_RATE

#define MEMBER_interval "interval", PORTRAND_PARAMETER_INTERVAL
#define MEMBER_trials "number of trials", PORTRAND_PARAMETER_COUNT
#define MEMBER_low "lower bound", PORTRAND_PARAMETER_REAL
#define MEMBER_high "upper bound", PORTRAND_PARAMETER_REAL
#define MEMBER_least "least value", PORTRAND_PARAMETER_BOUND
#define MEMBER_most "greatest value", PORTRAND_PARAMETER_BOUND
#define MEMBER_mean "mean", PORTRAND_PARAMETER_REAL
#define MEMBER_stddev "standard deviation", PORTRAND_PARAMETER_REAL
#define MEMBER_shape "shape", PORTRAND_PARAMETER_REAL
#define MEMBER_scale "scale", PORTRAND_PARAMETER_REAL
#define MEMBER_probability "probability", PORTRAND_PARAMETER_REAL
#define MEMBER_rate "Poisson rate", PORTRAND_PARAMETER_REAL
#define MEMBER_table "weights", PORTRAND_PARAMETER_TABLE

#define PORTRAND_EACH_0(F, none) NULL
#define PARAMETER_INFO(member, range, initial, typical)                                            \
    &(const portrandParameterInfo_t)                                                               \
    {                                                                                              \
#member, offsetof(portrandLaw_t, member), MEMBER_##member, RANGE_##range, initial, typical \
    }
#define TYPE_NUMBER(unused, TYPE, name) PORTRAND_TYPE_##TYPE,
#define LAW_INFO(NAME, name, types, count, ...)                                                    \
    {PORTRAND_DISTRIBUTION_##NAME, #name,                                                          \
     (const portrandDataType_t[]){TYPES_##types(TYPE_NUMBER, 0) 0},                                \
     (const portrandParameterInfo_t *const[]){PORTRAND_EACH_##count(PARAMETER_INFO, __VA_ARGS__),  \
                                              NULL}},
static const portrandLawInfo_t laws[] = {PORTRAND_LAW_TABLE(LAW_INFO, LAW_INFO, LAW_INFO)};

#define ONE_MORE(...) +1
_Static_assert(PORTRAND_COUNT(laws) == 0 PORTRAND_DISTRIBUTION_LIST(ONE_MORE),
               "each distribution needs a row of the table");

const portrandLawInfo_t *portrandGetLawInfo(size_t index)
{
    return index < PORTRAND_COUNT(laws) ? &laws[index] : NULL;
}

portrandStatus_t find_law(portrandDistribution_t distribution, portrandDataType_t type,
                          const portrandLawInfo_t **row)
{
    for (*row = laws; (*row)->distribution != distribution; ++*row) {
        if (*row == &laws[PORTRAND_COUNT(laws) - 1]) {
            return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no distribution %d",
                        (int)distribution);
        }
    }
    for (const portrandDataType_t *offered = (*row)->types; *offered; ++offered) {
        if (*offered == type) {
            return PORTRAND_STATUS_SUCCESS;
        }
    }
    return type < 1 || type > 0 PORTRAND_DATA_TYPE_LIST(ONE_MORE)
               ? FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no type %d", (int)type)
               : FAIL(PORTRAND_STATUS_TYPE_ERROR, "%s does not come as %s",
                      portrandGetDistributionName(distribution), portrandGetDataTypeName(type));
}

/* Of the floating-point types. Less than half a unit in the last place above still rounds to it. */
static const struct {
    double greatest;
    double overflowing;
} limits[] = {[PORTRAND_TYPE_F16] = {65504, 65520},
              [PORTRAND_TYPE_BF16] = {0x1.FEp127, 0x1.FFp127},
              [PORTRAND_TYPE_F32] = {FLT_MAX, 0x1.FFFFFFp127},
              [PORTRAND_TYPE_F64] = {DBL_MAX, INFINITY}};

double greatest_number(portrandDataType_t type)
{
    return limits[type].greatest;
}

#define MEMBER_OF_LAW(member, ...) law->member
#define REACH_CASE(NAME, name, types, count, ...)                                                  \
    case PORTRAND_DISTRIBUTION_##NAME:                                                             \
        return portrand_##name##_reach(PORTRAND_EACH_##count(MEMBER_OF_LAW, __VA_ARGS__));

static double reach_of(const portrandLaw_t *law)
{
    switch (law->distribution) {
        PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, REACH_CASE, REACH_CASE)
    case PORTRAND_DISTRIBUTION_NORMAL:
        return fabs(law->mean) + 3 * law->stddev;
    case PORTRAND_DISTRIBUTION_LOG_NORMAL:
        return portrand_exp_f64(law->mean + 3 * law->stddev);
    default:
        return 0; /* their bounds say how far they reach */
    }
}

static portrandStatus_t check_real(const portrandLaw_t *law, const portrandParameterInfo_t *it)
{
    const double value = *(const double *)((const char *)law + it->offset);
    /* Below f64, the parameters of floating-point values are floats. */
    const bool narrow = law->type >= PORTRAND_TYPE_F16 && law->type != PORTRAND_TYPE_F64;
    const double least = !narrow                ? it->least
                         : it->least == DBL_MIN ? FLT_MIN
                                                : fmax(it->least, -FLT_MAX);
    const double most = narrow ? fmin(it->most, FLT_MAX) : it->most;
    return value >= least && value <= most
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the %s is %.17g; it must be from %g to %g",
                      it->meaning, value, least, most);
}

portrandStatus_t check_law(const portrandLaw_t *law)
{
    const portrandLawInfo_t *row = NULL;
    TRY(check_reserved(law->reserved, "law"));
    TRY(find_law(law->distribution, law->type, &row));
    for (const portrandParameterInfo_t *const *it = row->parameters; *it; ++it) {
        if (isfinite((*it)->most)) {
            TRY(check_real(law, *it));
        }
    }
    const double reach = reach_of(law);
    if (reach > 0 && reach >= limits[law->type].overflowing) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%s cannot hold these %s values: it ends at %g, and three standard deviations "
                    "past their mean is %g",
                    portrandGetDataTypeName(law->type), row->name, greatest_number(law->type),
                    reach);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t check_reserved(const unsigned long long reserved[4], const char *owner)
{
    if (reserved[0] | reserved[1] | reserved[2] | reserved[3]) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the reserved members of the %s are not zero: it was not initialised, or is "
                    "for a later version",
                    owner);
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
