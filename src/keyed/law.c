/* Checks a law's parameters, and turns them into the plan that its sampler reads. */
#include "common/error.h"
#include "keyed/job.h"

#include <float.h>
#include <math.h>

#define REFUSE(...) FAIL(PORTRAND_STATUS_OUT_OF_RANGE, __VA_ARGS__)

static double greatest_of_type(variant kind)
{
    return HAS_TYPE(kind, F64)   ? DBL_MAX
           : HAS_TYPE(kind, F32) ? FLT_MAX
           : HAS_TYPE(kind, F16) ? 65504.0
                                 : 0x1.FEp127;
}

/* The greatest number of the type that is not above `x`. */
static double floor_in_type(variant kind, double x)
{
    if (HAS_TYPE(kind, F64)) {
        return x;
    }
    const float nearest = (float)x;
    const float below = nearest > x ? -portrand_above_f32(-nearest) : nearest;
    const portrand_narrow format = narrow_format(kind);
    return HAS_TYPE(kind, F32)
               ? below
               : portrand_f32_from_narrow(format, portrand_narrow_floor(format, below));
}

static portrandStatus_t plan_uniform(variant kind, const portrandLaw_t *law, law_plan *plan)
{
    const portrandInterval_t interval = law->interval;
    const char *type = portrandGetDataTypeName(law->type);
    if ((unsigned)interval > PORTRAND_INTERVAL_OPEN) {
        return REFUSE("there is no kind of interval %d", (int)interval);
    }
    if (!(fabs(law->low) <= greatest_of_type(kind) && fabs(law->high) <= greatest_of_type(kind))) {
        return REFUSE("the bounds are %.17g and %.17g; %s reaches only to %.17g either way",
                      law->low, law->high, type, greatest_of_type(kind));
    }
    const double low = -floor_in_type(kind, -law->low);
    const double high = floor_in_type(kind, law->high);
    if (!(low < high) || (interval == PORTRAND_INTERVAL_OPEN &&
                          floor_in_type(kind, -portrand_above_f64(-high)) == low)) {
        return REFUSE("the interval from %.17g to %.17g is empty once its bounds move inward to "
                      "numbers of %s",
                      law->low, law->high, type);
    }
    if (HAS_TYPE(kind, F64)) {
        plan->interval_f64 = portrand_plan_interval_f64(low, high, interval);
    } else if (HAS_TYPE(kind, F32)) {
        plan->interval_f32 = portrand_plan_interval_f32((float)low, (float)high, interval);
    } else {
        plan->interval_16 =
            portrand_plan_interval_16(narrow_format(kind), (float)low, (float)high, interval);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t plan_integer(variant kind, const portrandLaw_t *law, law_plan *plan)
{
    /* Adding the offset puts a signed type's least value at 0. */
    const uint64_t offset = HAS_TYPE(kind, I32)   ? (uint64_t)1 << 31
                            : HAS_TYPE(kind, I64) ? (uint64_t)1 << 63
                                                  : 0;
    if (offset ? law->needs_unsigned : law->needs_signed) {
        return REFUSE("a bound of the range is %s, which %s cannot hold",
                      offset ? "2^63 or more" : "negative", portrandGetDataTypeName(law->type));
    }
    const uint64_t least = law->least + offset;
    const uint64_t most = law->most + offset;
    const bool fits = value_bytes(kind) == 8 || (least | most) <= UINT32_MAX;
    if (!fits || least > most) {
        const char *fault = fits ? "is empty" : "does not fit in 32 bits";
        return offset ? REFUSE("the range from %lld to %lld %s", (long long)law->least,
                               (long long)law->most, fault)
                      : REFUSE("the range from %llu to %llu %s", law->least, law->most, fault);
    }
    plan->range.least = law->least;
    plan->range.span = most - least;
    return PORTRAND_STATUS_SUCCESS;
}

/* Parameters are floats below f64, whatever the type. */
static double greatest_parameter(variant kind)
{
    return HAS_TYPE(kind, F64) ? DBL_MAX : FLT_MAX;
}

static portrandStatus_t check_between(const char *name, double value, double least, double most)
{
    if (!(value >= least && value <= most)) {
        return REFUSE("the %s is %.17g; it must be from %g to %g", name, value, least, most);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_positive(variant kind, const char *name, double value, double most)
{
    return check_between(name, value, HAS_TYPE(kind, F64) ? DBL_MIN : FLT_MIN, most);
}

static void plan_scaling(variant kind, double shift, double scale, law_plan *plan)
{
    if (HAS_TYPE(kind, F64)) {
        plan->f64.shift = shift;
        plan->f64.scale = scale;
    } else {
        plan->f32.shift = (float)shift;
        plan->f32.scale = (float)scale;
    }
}

static portrandStatus_t plan_gamma(variant kind, const portrandLaw_t *law, law_plan *plan)
{
    /* The float nearest the limit lies just above it. */
    TRY(check_positive(kind, "shape", law->shape, (float)PORTRAND_MAX_GAMMA_SHAPE));
    TRY(check_positive(kind, "scale", law->scale, greatest_parameter(kind)));
    if (HAS_TYPE(kind, F64)) {
        plan->gamma_f64 = portrand_plan_gamma_f64(law->shape, law->scale);
    } else {
        plan->gamma_f32 = portrand_plan_gamma_f32((float)law->shape, (float)law->scale);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t plan_law(const portrandLaw_t *law, law_plan *plan)
{
    const variant kind = VARIANT_OF(law->distribution, law->type);
    const double most = greatest_parameter(kind);
    switch (law->distribution) {
    case PORTRAND_DISTRIBUTION_SPLIT:
    case PORTRAND_DISTRIBUTION_BITS:
        break;
    case PORTRAND_DISTRIBUTION_UNIFORM:
        return plan_uniform(kind, law, plan);
    case PORTRAND_DISTRIBUTION_INTEGER:
        return plan_integer(kind, law, plan);
    case PORTRAND_DISTRIBUTION_NORMAL:
    case PORTRAND_DISTRIBUTION_LOG_NORMAL:
        TRY(check_between("mean", law->mean, -most, most));
        TRY(check_between("standard deviation", law->stddev, 0, most));
        plan_scaling(kind, law->mean, law->stddev, plan);
        break;
    case PORTRAND_DISTRIBUTION_EXPONENTIAL:
        TRY(check_positive(kind, "scale", law->scale, most));
        plan_scaling(kind, 0, law->scale, plan);
        break;
    case PORTRAND_DISTRIBUTION_GAMMA:
        return plan_gamma(kind, law, plan);
    case PORTRAND_DISTRIBUTION_BERNOULLI:
        TRY(check_between("probability", law->probability, 0, 1));
        plan->threshold = portrand_plan_bernoulli(law->probability);
        break;
    case PORTRAND_DISTRIBUTION_BINOMIAL:
        TRY(check_between("probability", law->probability, 0, 1));
        plan->count = portrand_plan_binomial(law->trials, law->probability);
        break;
    case PORTRAND_DISTRIBUTION_POISSON:
        TRY(check_between("Poisson rate", law->rate, 0, PORTRAND_MAX_POISSON_RATE));
        plan->count = portrand_plan_poisson(law->rate);
        break;
    case PORTRAND_DISTRIBUTION_DISCRETE:
        plan->discrete = law->table;
        return require_pointer(law->table, "table");
    }
    return PORTRAND_STATUS_SUCCESS;
}
