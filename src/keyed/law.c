/* Checks a law's parameters, and turns them into the plan that its sampler reads. */
#include "common/error.h"
#include "common/overflow.h"
#include "keyed/job.h"

#include <float.h>
#include <math.h>

#define REFUSE(...) FAIL(PORTRAND_STATUS_OUT_OF_RANGE, __VA_ARGS__)

static float float_floor(double x)
{
    const float nearest = (float)x;
    return nearest > x ? -portrand_above_f32(-nearest) : nearest;
}

/* The least number of the type that is at least `bound`, or above it if it is excluded. */
static double first_inside(variant kind, double bound, bool excluded)
{
    const double x = excluded ? portrand_above_f64(bound) : bound;
    if (HAS_TYPE(kind, F64)) {
        return x;
    }
    const float ceiling = -float_floor(-x);
    return HAS_TYPE(kind, F32) ? ceiling : portrand_narrow_ceiling(narrow_format(kind), ceiling);
}

/* The bounds move inward to floats, unless that would leave none of those that lie inside. */
static portrand_interval_f32 plan_floats(const portrandLaw_t *law, float first, float last)
{
    const float low = -float_floor(-law->low);
    const float high = float_floor(law->high);
    const float beyond_low =
        law->interval == PORTRAND_INTERVAL_OPEN ? portrand_above_f32(low) : low;
    if (beyond_low < high) {
        return portrand_plan_interval_f32(low, high, law->interval);
    }
    return (portrand_interval_f32){first, 0x1p-24f, last - first, first, last};
}

static portrandStatus_t plan_uniform(variant kind, const portrandLaw_t *law, law_plan *plan)
{
    const portrandInterval_t interval = law->interval;
    const char *type = portrandGetDataTypeName(law->type);
    const double most = greatest_number(law->type);
    if ((unsigned)interval > PORTRAND_INTERVAL_OPEN) {
        return REFUSE("there is no kind of interval %d", (int)interval);
    }
    if (!(fabs(law->low) <= most && fabs(law->high) <= most)) {
        return REFUSE("the bounds are %.17g and %.17g; %s reaches only to %.17g either way",
                      law->low, law->high, type, most);
    }
    const bool open_low = interval != PORTRAND_INTERVAL_CLOSED_OPEN;
    const bool open_high = interval != PORTRAND_INTERVAL_OPEN_CLOSED;
    const bool has_width = law->low < law->high;
    const double first = has_width ? first_inside(kind, law->low, open_low) : 1;
    const double last = has_width ? -first_inside(kind, -law->high, open_high) : 0;
    if (first > last) {
        return REFUSE("the interval from %.17g to %.17g is empty: it holds no number of %s",
                      law->low, law->high, type);
    }
    if (HAS_TYPE(kind, F64)) {
        plan->interval_f64 = portrand_plan_interval_f64(law->low, law->high, interval);
    } else if (HAS_TYPE(kind, F32)) {
        plan->interval_f32 = plan_floats(law, (float)first, (float)last);
    } else {
        /* These floats bound the same 16-bit numbers. */
        plan->interval_16 = portrand_plan_interval_16(
            narrow_format(kind), open_low ? float_floor(law->low) : -float_floor(-law->low),
            open_high ? -float_floor(-law->high) : float_floor(law->high), interval);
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
    TRY(check_gamma_fits(law->shape, law->scale, law->type));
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
        TRY(check_normal(MAKES(kind, LOG_NORMAL), law->mean, law->stddev, law->type));
        plan_scaling(kind, law->mean, law->stddev, plan);
        break;
    case PORTRAND_DISTRIBUTION_EXPONENTIAL:
        TRY(check_positive(kind, "scale", law->scale, greatest_parameter(kind)));
        TRY(check_gamma_fits(1, law->scale, law->type));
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
