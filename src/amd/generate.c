/* rocRAND's generate calls, and the ways round those that give wrong values. */
#include "adapter.h"
#include "common/arithmetic.h"
#include "portable/group_values.h"

#include <portrand/portable/math/half.h>

#include <math.h>
#include <string.h>

#define LARGEST_HALF 65504
#define GROUP_BYTES 16 /* the most */
#define LANES 131072   /* of the engines that step */
#define FIRST_WITH_SOBOL64_FLOATS 201016
#define FIRST_WITH_HALF_SINE 300000
#define FIRST_WITH_QUEUED_RATES 300200

static void avoid_wrong_values(portrandRngType_t type, const request *call, vendor_fit *fit)
{
    /* rocRAND takes the parameters as halves, and these would be infinite. In Debian's ROCm 5 the
     * sine of a half is NaN. */
    if (HAS_TYPE(call->kind, F16) && is_gaussian(call->kind) &&
        (fabs(call->mean) > LARGEST_HALF || call->stddev > LARGEST_HALF ||
         (ROCRAND_VERSION < FIRST_WITH_HALF_SINE && !has_trait(type, QUASI)))) {
        fit->kind = WITH_TYPE(call->kind, F32);
    }
    /* The first Sobol64 makes most floats from the low half of each point, which is 0. */
    if (ROCRAND_VERSION < FIRST_WITH_SOBOL64_FLOATS && has_trait(type, WIDE) &&
        (is_gaussian(call->kind) || HAS_TYPE(call->kind, F32))) {
        fit->kind = is_gaussian(call->kind) ? VARIANT(NORMAL, F64) : VARIANT(UNIFORM, F64);
    }
    /* Off a block's alignment Philox and Threefry use words twice, unless each makes one value. */
    const size_t word_bytes = has_trait(type, WIDE) ? 8 : 4;
    const bool one_each =
        !is_gaussian(call->kind) && (value_bytes(call->kind) == word_bytes ||
                                     HAS_TYPE(call->kind, F32) || MAKES(call->kind, POISSON));
    fit->in_scratch =
        makes_blocks(type) && !one_each &&
        (uintptr_t)call->output % (word_bytes * (has_trait(type, TWO_WORDS) ? 2 : 4)) != 0;
}

static bool has_unknown_lanes(const rng *generator)
{
#ifdef ROCRAND_HAS_ORDERINGS
    return generator->on_gpu && generator->settings.ordering == PORTRAND_ORDERING_PSEUDO_DYNAMIC;
#else
    (void)generator;
    return false;
#endif
}

/* Makes a value depend on its place in the run alone, and says how an offset reaches it. rocRAND
 * starts an unaligned output with a pair from elsewhere. Narrower values share words, which the
 * offset then counts. */
static void fit_for_shards(const rng *generator, const request *call, vendor_fit *fit)
{
    const portrandRngType_t type = generator->type;
    if (has_trait(type, QUASI) || has_trait(type, TWISTER) || value_bytes(call->kind) < 4) {
        return;
    }
    const recipe how = group_recipe(type, call->kind, true);
    /* A 64-bit word is two of the recipe's, and makes two 32-bit integers. */
    const bool wide = has_trait(type, WIDE);
    const uint32_t values = wide && MAKES(call->kind, BITS) ? 2 : group_values(how);
    const uint32_t words = wide ? (group_words(how) + 1) / 2 : group_words(how);
    fit->in_pairs = values == 2;
    const uint32_t lanes = makes_blocks(type) ? 1 : has_unknown_lanes(generator) ? 0 : LANES;
    if (values * words > 1) {
        fit->row_values = lanes * values;
        fit->row_words = lanes * words;
    }
}

portrandStatus_t adapter_assess(const rng *generator, const adapter *library, const request *call,
                                vendor_fit *fit)
{
    (void)library;
    if (call->method != PORTRAND_METHOD_CHOOSE_BEST) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "rocRAND does not implement %s; PORTRAND_METHOD_CHOOSE_BEST works",
                    portrandGetMethodName(call->method));
    }
#ifndef ROCRAND_HAS_LONG_LONG
    if (HAS_TYPE(call->kind, U64)) {
        return lacks("64-bit integers");
    }
#endif
    if (ROCRAND_VERSION < FIRST_WITH_SOBOL64_FLOATS && has_trait(generator->type, WIDE) &&
        MAKES(call->kind, BITS) && !HAS_TYPE(call->kind, U64)) {
        return lacks("narrow integers from 64-bit Sobol");
    }
    avoid_wrong_values(generator->type, call, fit);
    if (generator->settings.dialect == PORTRAND_DIALECT_OWN) {
        if (generator->type == PORTRAND_RNG_PSEUDO_MRG31K3P && MAKES(call->kind, BITS)) {
            fit->kind = VARIANT(BITS, U32);
            fit->in_scratch = fit->fair_end = true;
        }
        fit_for_shards(generator, call, fit);
    }
    return generator->on_gpu ? refuse_pending_error() : PORTRAND_STATUS_SUCCESS;
}

static half to_half(double value)
{
    const portrand_u16 bits = portrand_f16_from_f32((float)value);
    half result;
    _Static_assert(sizeof result == sizeof bits, "rocRAND's half has 16 bits");
    memcpy(&result, &bits, sizeof result);
    return result;
}

static rocrand_status call_library(rocrand_generator handle, const request *call)
{
    void *output = call->output;
    const size_t n = call->count;
    const double mean = call->mean;
    const double stddev = call->stddev;
    switch (call->kind) {
    case VARIANT(BITS, U8):
        return vendors.rocrand_generate_char(handle, output, n);
    case VARIANT(BITS, U16):
        return vendors.rocrand_generate_short(handle, output, n);
    case VARIANT(BITS, U32):
        return vendors.rocrand_generate(handle, output, n);
#ifdef ROCRAND_HAS_LONG_LONG
    case VARIANT(BITS, U64):
        return vendors.rocrand_generate_long_long(handle, output, n);
#endif
    case VARIANT(UNIFORM, F16):
        return vendors.rocrand_generate_uniform_half(handle, output, n);
    case VARIANT(UNIFORM, F32):
        return vendors.rocrand_generate_uniform(handle, output, n);
    case VARIANT(UNIFORM, F64):
        return vendors.rocrand_generate_uniform_double(handle, output, n);
    case VARIANT(NORMAL, F16):
        return vendors.rocrand_generate_normal_half(handle, output, n, to_half(mean),
                                                    to_half(stddev));
    case VARIANT(NORMAL, F32):
        return vendors.rocrand_generate_normal(handle, output, n, (float)mean, (float)stddev);
    case VARIANT(NORMAL, F64):
        return vendors.rocrand_generate_normal_double(handle, output, n, mean, stddev);
    case VARIANT(LOG_NORMAL, F16):
        return vendors.rocrand_generate_log_normal_half(handle, output, n, to_half(mean),
                                                        to_half(stddev));
    case VARIANT(LOG_NORMAL, F32):
        return vendors.rocrand_generate_log_normal(handle, output, n, (float)mean, (float)stddev);
    case VARIANT(LOG_NORMAL, F64):
        return vendors.rocrand_generate_log_normal_double(handle, output, n, mean, stddev);
    case VARIANT(POISSON, U32):
        return vendors.rocrand_generate_poisson(handle, output, n, call->rate);
    default:
        return ROCRAND_STATUS_INTERNAL_ERROR;
    }
}

/* On the host, MT19937 writes garbage to the ends of an output that is not whole aligned groups. On
 * a GPU it makes one more group, and puts its first values at the start and its last, reversed, at
 * the end. So that is done here. */
static rocrand_status call_host_mt19937(rocrand_generator handle, const request *call)
{
    const size_t size = value_bytes(call->kind);
    const size_t group = group_values(group_recipe(PORTRAND_RNG_PSEUDO_MT19937, call->kind, true));
    const size_t head = least(call->count, -((uintptr_t)call->output / size) % group);
    const size_t tail = (call->count - head) % group;
    request part = *call;
    part.output = (char *)call->output + head * size;
    part.count = call->count - head - tail;
    rocrand_status status = part.count > 0 ? call_library(handle, &part) : ROCRAND_STATUS_SUCCESS;
    if (status != ROCRAND_STATUS_SUCCESS || head + tail == 0) {
        return status;
    }
    _Alignas(GROUP_BYTES) char ends[GROUP_BYTES] = {0};
    part.output = ends;
    part.count = group;
    status = call_library(handle, &part);
    memcpy(call->output, ends, head * size);
    for (size_t i = 1; i <= tail; ++i) {
        memcpy((char *)call->output + (call->count - i) * size,
               ends + (group - tail + i - 1) * size, size);
    }
    return status;
}

/* From version 3.2 a GPU's generator learns a new rate only when the stream gets there, so going
 * back to the old one before then would draw from the new one's table. The others free their table.
 */
static portrandStatus_t prepare_for_new_rate(const rng *generator, const adapter *library)
{
    if (!generator->on_gpu || ROCRAND_VERSION < FIRST_WITH_QUEUED_RATES) {
        return require_freeing_to_work();
    }
    return library->rate > 0 ? runtime_synchronize_stream(generator->stream)
                             : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_generate(const rng *generator, adapter *library, const request *call)
{
    if (MAKES(call->kind, POISSON) && call->rate != library->rate) {
        TRY(prepare_for_new_rate(generator, library));
        library->rate = call->rate;
    }
    const bool is_host_mt19937 =
        generator->type == PORTRAND_RNG_PSEUDO_MT19937 && !generator->on_gpu;
    const rocrand_status status =
        (is_host_mt19937 ? call_host_mt19937 : call_library)(library->handle, call);
    /* After a failure rocRAND can keep a Poisson rate whose table it does not have. */
    library->spent |= status != ROCRAND_STATUS_SUCCESS;
    return checked_and_cleared(status, generator->on_gpu, "generating");
}
