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
#define RANGE_SOME_CHANCE 1e-17, 1
#define RANGE_MODERATE 1e-30, (float)1e30
#define RANGE_RATE 0, PORTRAND_MAX_WIDE_POISSON_RATE
#define RANGE_TRIALS 0, UINT32_MAX
#define RANGE_VECTOR 1, PORTRAND_MAX_VECTOR_LENGTH
#define RANGE_ELEMENTS 0, 0x1p56

#define NAMED_interval "interval", PORTRAND_PARAMETER_INTERVAL
#define NAMED_trials "number of trials", PORTRAND_PARAMETER_COUNT
#define NAMED_low "lower bound", PORTRAND_PARAMETER_REAL
#define NAMED_high "upper bound", PORTRAND_PARAMETER_REAL
#define NAMED_least "least value", PORTRAND_PARAMETER_BOUND
#define NAMED_most "greatest value", PORTRAND_PARAMETER_BOUND
#define NAMED_mean "mean", PORTRAND_PARAMETER_REAL
#define NAMED_stddev "standard deviation", PORTRAND_PARAMETER_REAL
#define NAMED_shape "shape", PORTRAND_PARAMETER_REAL
#define NAMED_scale "scale", PORTRAND_PARAMETER_REAL
#define NAMED_probability "probability", PORTRAND_PARAMETER_REAL
#define NAMED_rate "Poisson rate", PORTRAND_PARAMETER_REAL
#define NAMED_table "weights", PORTRAND_PARAMETER_TABLE
#define NAMED_loc "location", PORTRAND_PARAMETER_REAL
#define NAMED_alpha "first shape", PORTRAND_PARAMETER_REAL
#define NAMED_beta "second shape", PORTRAND_PARAMETER_REAL
#define NAMED_df "number of degrees of freedom", PORTRAND_PARAMETER_REAL
#define NAMED_dfnum "numerator's number of degrees of freedom", PORTRAND_PARAMETER_REAL
#define NAMED_dfden "denominator's number of degrees of freedom", PORTRAND_PARAMETER_REAL
#define NAMED_successes "number of successes", PORTRAND_PARAMETER_REAL
#define NAMED_alphas "shape of each element", PORTRAND_PARAMETER_VECTOR
#define NAMED_probabilities "probability of each outcome", PORTRAND_PARAMETER_VECTOR
#define NAMED_length "length", PORTRAND_PARAMETER_LENGTH
#define NAMED_weights "weights", PORTRAND_PARAMETER_WEIGHTS

#define PORTRAND_EACH_0(F, none) NULL
#define PARAMETER_INFO(name, member, range, initial, typical)                                      \
    &(const portrandParameterInfo_t)                                                               \
    {                                                                                              \
#name, offsetof(portrandLaw_t, member), NAMED_##name, RANGE_##range, initial, typical      \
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

/* Less than half a unit in the last place above the greatest float still rounds to it. */
static const struct {
    double greatest;
    double overflowing;
} limits[] = {[PORTRAND_TYPE_U32] = {UINT32_MAX, 4.294e9},
              [PORTRAND_TYPE_I64] = {0x1p63, PORTRAND_MAX_WIDE_POISSON_RATE},
              [PORTRAND_TYPE_F16] = {65504, 65520},
              [PORTRAND_TYPE_BF16] = {0x1.FEp127, 0x1.FFp127},
              [PORTRAND_TYPE_F32] = {FLT_MAX, 0x1.FFFFFFp127},
              [PORTRAND_TYPE_F64] = {DBL_MAX, INFINITY}};

static double greatest_number(portrandDataType_t type)
{
    return limits[type].greatest;
}

double overflowing_reach(portrandDataType_t type)
{
    return limits[type].overflowing;
}

#define MEMBER_OF_LAW(name, member, ...) law->member
#define REACH_CASE(NAME, name, types, count, ...)                                                  \
    case PORTRAND_DISTRIBUTION_##NAME:                                                             \
        return portrand_##name##_reach(PORTRAND_EACH_##count(MEMBER_OF_LAW, __VA_ARGS__));

static double reach_of(const portrandLaw_t *law)
{
    switch (law->distribution) {
        PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, REACH_CASE, REACH_CASE)
    case PORTRAND_DISTRIBUTION_NORMAL:
        return portrand_normal_reach(law->mean, law->stddev);
    case PORTRAND_DISTRIBUTION_LOG_NORMAL:
        return portrand_log_normal_reach(law->mean, law->stddev);
    case PORTRAND_DISTRIBUTION_GEOMETRIC:
        return portrand_geometric_reach(law->probability);
    case PORTRAND_DISTRIBUTION_NEGATIVE_BINOMIAL:
        return portrand_negative_binomial_reach(law->shape, law->probability);
    default:
        return 0; /* their bounds say how far they reach */
    }
}

real_range range_of(const portrandLaw_t *law, const portrandParameterInfo_t *it)
{
    if (law->distribution == PORTRAND_DISTRIBUTION_POISSON && law->type == PORTRAND_TYPE_U32) {
        return (real_range){it->least, PORTRAND_MAX_POISSON_RATE};
    }
    if (law->distribution == PORTRAND_DISTRIBUTION_UNIFORM) {
        return (real_range){-greatest_number(law->type), greatest_number(law->type)};
    }
    /* Below f64, the parameters of floating-point values are floats. */
    if (law->type >= PORTRAND_TYPE_F16 && law->type != PORTRAND_TYPE_F64 && isfinite(it->most)) {
        return (real_range){it->least == DBL_MIN   ? FLT_MIN
                            : it->least < -FLT_MAX ? -FLT_MAX
                                                   : it->least,
                            it->most > FLT_MAX ? FLT_MAX : it->most};
    }
    return (real_range){it->least, it->most};
}

static portrandStatus_t check_length(const portrandLaw_t *law, const portrandParameterInfo_t *it)
{
    const unsigned long long most = law->type == PORTRAND_TYPE_I32   ? 1ull << 31
                                    : law->type == PORTRAND_TYPE_U32 ? 1ull << 32
                                                                     : UINT64_MAX;
    if (law->length < (unsigned long long)it->least || law->length > (unsigned long long)it->most) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the length is %llu; it must be from %.0f to %.0f", law->length, it->least,
                    it->most);
    }
    return law->length <= most
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%s cannot hold the numbers below %llu",
                      portrandGetDataTypeName(law->type), law->length);
}

static portrandStatus_t check_parameter(const portrandLaw_t *law, const portrandParameterInfo_t *it)
{
    if (it->kind == PORTRAND_PARAMETER_LENGTH) {
        return check_length(law, it);
    }
    if (it->kind != PORTRAND_PARAMETER_REAL && it->kind != PORTRAND_PARAMETER_VECTOR) {
        return PORTRAND_STATUS_SUCCESS;
    }
    const double value = *(const double *)((const char *)law + it->offset);
    const real_range range = range_of(law, it);
    return value >= range.least && value <= range.most
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the %s is %.17g; it must be from %g to %g",
                      it->meaning, value, range.least, range.most);
}

static portrandStatus_t check_together(const portrandLaw_t *law, const portrandLawInfo_t *row)
{
    if (law->distribution == PORTRAND_DISTRIBUTION_TRUNCATED_NORMAL && law->low >= law->high) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the interval from %.17g to %.17g is empty",
                    law->low, law->high);
    }
    const double reach = reach_of(law);
    if (reach > 0 && reach >= overflowing_reach(law->type)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%s cannot hold these %s values: it ends at %g, and they may reach %g",
                    portrandGetDataTypeName(law->type), row->name, greatest_number(law->type),
                    reach);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t check_law(const portrandLaw_t *law, unsigned by_element)
{
    const portrandLawInfo_t *row = NULL;
    TRY(check_reserved(law->reserved, "law"));
    TRY(find_law(law->distribution, law->type, &row));
    for (unsigned i = 0; row->parameters[i]; ++i) {
        TRY(by_element >> i & 1 ? PORTRAND_STATUS_SUCCESS
                                : check_parameter(law, row->parameters[i]));
    }
    return by_element ? PORTRAND_STATUS_SUCCESS : check_together(law, row);
}

portrandStatus_t check_zeros(const unsigned long long *reserved, size_t count, const char *owner)
{
    for (size_t i = 0; i < count; ++i) {
        if (reserved[i]) {
            return FAIL(
                PORTRAND_STATUS_OUT_OF_RANGE,
                "the reserved members of the %s are not zero: it was not initialised, or is "
                "for a later version",
                owner);
        }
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
