/* Turns a law into the plan that its sampler reads. */
#include "common/laws.h"
#include "portable/keyed/job.h"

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

static void plan_reals(const portrandLaw_t *law, law_plan *plan)
{
    *plan = law->type == PORTRAND_TYPE_F64
                ? (law_plan){.f64 = {law->mean, law->stddev, law->shape, law->scale}}
                : (law_plan){.f32 = {(float)law->mean, (float)law->stddev, (float)law->shape,
                                     (float)law->scale}};
}

#define AS_FLOAT(member, ...) (float)law->member
#define AS_DOUBLE(member, ...) law->member
#define INVERSION_CASE(NAME, ...) case PORTRAND_DISTRIBUTION_##NAME:
#define REJECTION_CASE(NAME, name, types, count, ...)                                              \
    case PORTRAND_DISTRIBUTION_##NAME:                                                             \
        if (HAS_TYPE(kind, F64)) {                                                                 \
            plan->name##_f64 =                                                                     \
                portrand_plan_##name##_f64(PORTRAND_EACH_##count(AS_DOUBLE, __VA_ARGS__));         \
        } else {                                                                                   \
            plan->name##_f32 =                                                                     \
                portrand_plan_##name##_f32(PORTRAND_EACH_##count(AS_FLOAT, __VA_ARGS__));          \
        }                                                                                          \
        break;

/* So a law of the method OWN does not compile until it has its code. */
#pragma GCC diagnostic error "-Wswitch"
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
        INVERSION_LAWS(INVERSION_CASE)
        plan_reals(law, plan);
        break;
        REJECTION_LAWS(REJECTION_CASE)
    case PORTRAND_DISTRIBUTION_BERNOULLI:
        plan->threshold = portrand_plan_bernoulli(law->probability);
        break;
    case PORTRAND_DISTRIBUTION_BINOMIAL:
        plan->count = portrand_plan_binomial(law->trials, law->probability);
        break;
    case PORTRAND_DISTRIBUTION_POISSON:
        plan->count = portrand_plan_poisson(law->rate);
        break;
    case PORTRAND_DISTRIBUTION_DISCRETE:
        plan->discrete = law->table;
        return require_pointer(law->table, "table");
    }
    return PORTRAND_STATUS_SUCCESS;
}
