/* Turns a law into the plan that its sampler reads. */
#include "common/laws.h"
#include "portable/keyed/box.h"

#define REFUSE(...) FAIL(PORTRAND_STATUS_OUT_OF_RANGE, __VA_ARGS__)

static portrandStatus_t plan_uniform(variant kind, const portrandLaw_t *law, law_plan *plan)
{
    const bounds of = {law->low, law->high, law->interval};
    const portrand_pair_f64 inside = numbers_inside(kind, of);
    if (inside.x > inside.y) {
        return REFUSE("the interval from %.17g to %.17g is empty: it holds no number of %s",
                      law->low, law->high, portrandGetDataTypeName(law->type));
    }
    if (HAS_TYPE(kind, F64)) {
        plan->interval_f64 = portrand_plan_interval_f64(law->low, law->high, law->interval);
    } else if (HAS_TYPE(kind, F32)) {
        plan->interval_f32 = plan_floats(of, inside);
    } else {
        plan->interval_16 = plan_halves(kind, of);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_signs(variant kind, const portrandLaw_t *law)
{
    const bool is_signed = HAS_TYPE(kind, I32) || HAS_TYPE(kind, I64);
    return (is_signed ? law->needs_unsigned : law->needs_signed)
               ? REFUSE("a bound of the range is %s, which %s cannot hold",
                        is_signed ? "2^63 or more" : "negative", portrandGetDataTypeName(law->type))
               : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t plan_integer(variant kind, const portrandLaw_t *law, law_plan *plan)
{
    const uint64_t offset = unsigning_offset(kind);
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

/* The other laws are planned by their samplers. */
static portrandStatus_t plan_scalars(const portrandLaw_t *law, box_job *job)
{
    const variant kind = job->kind;
    const double first = job->parameters[0].scalar;
    const double second = job->parameters[1].scalar;
    law_plan *plan = &job->plan;
    if (MAKES(kind, UNIFORM)) {
        return plan_uniform(kind, law, plan);
    }
    if (MAKES(kind, INTEGER)) {
        return plan_integer(kind, law, plan);
    }
    if (MAKES(kind, DISCRETE)) {
        plan->discrete = law->table;
        return require_pointer(law->table, "table");
    }
    if (MAKES(kind, MULTINOMIAL) && second * (double)(law->length - 1) >= PORTRAND_MOST_CHANCE) {
        return REFUSE("the probabilities of the first %llu outcomes add up to more than 1",
                      law->length - 1);
    }
    if (is_gaussian(kind) || is_inversion(kind)) {
        *plan = HAS_TYPE(kind, F64) ? (law_plan){.f64 = {first, second}}
                                    : (law_plan){.f32 = {(float)first, (float)second}};
    } else if (kind == VARIANT(GAMMA, F32)) {
        plan->gamma_f32 = portrand_plan_gamma_f32((float)first, (float)second);
    } else if (kind == VARIANT(GAMMA, F64)) {
        plan->gamma_f64 = portrand_plan_gamma_f64(first, second);
    } else if (MAKES(kind, BERNOULLI)) {
        plan->threshold = portrand_plan_bernoulli(first);
    } else if (kind == VARIANT(BINOMIAL, U32)) {
        plan->count = portrand_plan_binomial(law->trials, second);
    } else if (kind == VARIANT(POISSON, U32)) {
        plan->count = portrand_plan_poisson(first);
    }
    return PORTRAND_STATUS_SUCCESS;
}

static void take_scalar(const portrandLaw_t *law, const portrandParameterInfo_t *it,
                        parameter_source *source)
{
    const void *member = (const char *)law + it->offset;
    const real_range range = range_of(law, it);
    source->least = range.least;
    source->most = range.most;
    if (it->kind == PORTRAND_PARAMETER_REAL || it->kind == PORTRAND_PARAMETER_VECTOR) {
        source->scalar = *(const double *)member;
    } else if (it->kind == PORTRAND_PARAMETER_COUNT) {
        source->scalar = *(const unsigned *)member;
    } else if (it->kind == PORTRAND_PARAMETER_BOUND) {
        source->bound = *(const unsigned long long *)member;
    }
}

portrandStatus_t plan_law(const portrandLaw_t *law, box_job *job)
{
    static const uint64_t bad_bits[] = {
        [PORTRAND_TYPE_U8] = UINT8_MAX,          [PORTRAND_TYPE_U32] = UINT32_MAX,
        [PORTRAND_TYPE_U64] = UINT64_MAX,        [PORTRAND_TYPE_I32] = INT32_MAX,
        [PORTRAND_TYPE_I64] = INT64_MAX,         [PORTRAND_TYPE_F16] = 0x7E00,
        [PORTRAND_TYPE_BF16] = 0x7FC0,           [PORTRAND_TYPE_F32] = 0x7FC00000,
        [PORTRAND_TYPE_F64] = 0x7FF8000000000000};
    const variant kind = job->kind;
    const unsigned by_element =
        (job->parameters[0].array ? 1u : 0) | (job->parameters[1].array ? 2u : 0);
    const portrandLawInfo_t *row = NULL;
    TRY(check_law(law, by_element));
    TRY(find_law(law->distribution, law->type, &row));
    if (MAKES(kind, UNIFORM) && (unsigned)law->interval > PORTRAND_INTERVAL_OPEN) {
        return REFUSE("there is no kind of interval %d", (int)law->interval);
    }
    TRY(MAKES(kind, INTEGER) ? check_signs(kind, law) : PORTRAND_STATUS_SUCCESS);
    TRY(MAKES(kind, CHOICE) ? require_pointer(law->weights, "weights") : PORTRAND_STATUS_SUCCESS);
    for (unsigned i = 0; i < MOST_ARRAYS && row->parameters[i]; ++i) {
        take_scalar(law, row->parameters[i], &job->parameters[i]);
    }
    job->by_element = by_element != 0;
    job->overflowing = overflowing_reach(law->type);
    job->bad_bits = bad_bits[law->type];
    job->interval = law->interval;
    job->length = law->length;
    job->weights = law->weights;
    return by_element ? PORTRAND_STATUS_SUCCESS : plan_scalars(law, job);
}
