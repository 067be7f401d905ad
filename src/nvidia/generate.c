/* cuRAND's generate calls, and the ways round those that fault or use a word twice. */
#include "adapter.h"

#define FEW_LANES 4096
#define MANY_LANES 81920       /* of MRG32k3a, except in the LEGACY ordering */
#define LEAST_NORMAL_RATE 2000 /* from here a Poisson value is a rounded normal */
#define FIRST_WITH_SHORT_PHILOX_CALLS 10304

static bool has_method(const rng *generator, portrandMethod_t method)
{
    if (method == PORTRAND_METHOD_CHOOSE_BEST) {
        return true;
    }
    /* 3RD launches a kernel even for a host generator. */
    return generator->type != PORTRAND_RNG_PSEUDO_MT19937 &&
           (method == PORTRAND_METHOD_DEVICE_API ||
            (method == PORTRAND_METHOD_3RD && generator->on_gpu));
}

static bool takes_whole_blocks(const adapter *library, const request *call)
{
    return library->slot == 0 && call->count % PHILOX_SLOTS == 0;
}

/* Other Poisson methods take as many words as they need. */
static bool takes_fixed_words(const request *call)
{
    return call->method == PORTRAND_METHOD_CHOOSE_BEST;
}

static void describe_rows(const rng *generator, const request *call, vendor_fit *fit)
{
    const portrandRngType_t type = generator->type;
    const portrandOrdering_t ordering = generator->settings.ordering;
    const bool philox = type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10;
    const bool mrg = type == PORTRAND_RNG_PSEUDO_MRG32K3A;
    const uint32_t words = HAS_TYPE(call->kind, F64) && !mrg ? 2 : 1;
    /* A lane's pair of normals serves it for two rows of Poisson values. */
    const bool in_twos = !philox && (is_gaussian(call->kind) || (MAKES(call->kind, POISSON) &&
                                                                 call->rate >= LEAST_NORMAL_RATE));
    if (words > 1 || in_twos) {
        const uint32_t row = philox                                               ? PHILOX_ROW
                             : mrg && ordering != PORTRAND_ORDERING_PSEUDO_LEGACY ? MANY_LANES
                                                                                  : FEW_LANES;
        fit->row_values = in_twos ? 2 * row : row;
        fit->row_words = fit->row_values * words;
    }
    /* The rows then follow the GPU. Philox's offsets do not, even for single words. */
    const bool follows_gpu = generator->on_gpu && ordering == PORTRAND_ORDERING_PSEUDO_DYNAMIC;
    if ((follows_gpu && (philox || fit->row_values > 1)) || !takes_fixed_words(call)) {
        fit->row_values = 0;
    }
}

portrandStatus_t adapter_assess(const rng *generator, const adapter *library, const request *call,
                                vendor_fit *fit)
{
    const portrandRngType_t type = generator->type;
    if (!has_method(generator, call->method)) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "cuRAND does not implement %s on this %s; PORTRAND_METHOD_CHOOSE_BEST works",
                    portrandGetMethodName(call->method), portrandGetRngTypeName(type));
    }
    if (value_bytes(call->kind) < 4) {
        fit->kind = HAS_TYPE(call->kind, F16) ? WITH_TYPE(call->kind, F32) : VARIANT(BITS, U32);
    }
    fit->in_pairs = is_gaussian(call->kind) &&
                    (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A);
    /* MTGP32 writes out of bounds past 2^31 values, and MT19937 past 2^32. On the CPU pieces
     * cost nothing. */
    fit->in_pieces = has_trait(type, TWISTER) || (!generator->on_gpu && !has_trait(type, QUASI));
    describe_rows(generator, call, fit);
    /* The rest pass their position to the kernel, so a graph freezes it. */
    fit->replays_afresh = !has_trait(type, TWISTER) && !has_trait(type, QUASI);
    if (MAKES(call->kind, POISSON)) {
        fit->exception = "a graph cannot keep cuRAND's Poisson table";
    } else if (type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 && !takes_whole_blocks(library, call)) {
        fit->exception = "a graph would repeat some numbers: on Philox the count, and the offset "
                         "plus all values drawn before, must be multiples of 4";
    }
    return PORTRAND_STATUS_SUCCESS;
}

static curandStatus_t call_library(curandGenerator_t handle, const request *call)
{
    void *output = call->output;
    const size_t n = call->count;
    switch (call->kind) {
    case VARIANT(BITS, U32):
        return vendors.curandGenerate(handle, output, n);
    case VARIANT(BITS, U64):
        return vendors.curandGenerateLongLong(handle, output, n);
    case VARIANT(UNIFORM, F32):
        return vendors.curandGenerateUniform(handle, output, n);
    case VARIANT(UNIFORM, F64):
        return vendors.curandGenerateUniformDouble(handle, output, n);
    case VARIANT(NORMAL, F32):
        return vendors.curandGenerateNormal(handle, output, n, (float)call->mean,
                                            (float)call->stddev);
    case VARIANT(NORMAL, F64):
        return vendors.curandGenerateNormalDouble(handle, output, n, call->mean, call->stddev);
    case VARIANT(LOG_NORMAL, F32):
        return vendors.curandGenerateLogNormal(handle, output, n, (float)call->mean,
                                               (float)call->stddev);
    case VARIANT(LOG_NORMAL, F64):
        return vendors.curandGenerateLogNormalDouble(handle, output, n, call->mean, call->stddev);
    case VARIANT(POISSON, U32):
        return call->method == PORTRAND_METHOD_CHOOSE_BEST
                   ? vendors.curandGeneratePoisson(handle, output, n, call->rate)
                   : vendors.curandGeneratePoissonMethod(handle, output, n, call->rate,
                                                         (curandMethod_t)call->method);
    default:
        return CURAND_STATUS_INTERNAL_ERROR;
    }
}

static portrandStatus_t generate(adapter *library, const request *call)
{
    return checked(call_library(library->handle, call), "generating");
}

/* cuRAND uploads a Poisson table with cudaMemcpy, which may return before the data has arrived, and
 * launches at once. A kernel on a non-blocking stream can then follow pointers that are not there
 * yet. On the default stream it comes after the copy. */
static portrandStatus_t generate_on_default_stream(const rng *generator, adapter *library,
                                                   const request *call)
{
    /* Unlike an event, this also finds a device that has failed. cuRAND would go on to change its
     * tables, and can then free host memory twice. */
    TRY(runtime_synchronize_stream(generator->stream));
    if (!generator->stream) {
        return generate(library, call);
    }
    TRY(adapter_set_stream(library, NULL));
    portrandStatus_t status = generate(library, call);
    status = FINALLY(status, adapter_set_stream(library, generator->stream));
    return FINALLY(status, runtime_order_streams(NULL, generator->stream));
}

static portrandStatus_t generate_after_table(const rng *generator, adapter *library,
                                             const request *call)
{
    /* CHOOSE_BEST keeps its last table, 3RD makes one for each call, and DEVICE_API has none. */
    const bool keeps_table = call->method == PORTRAND_METHOD_CHOOSE_BEST;
    if (!MAKES(call->kind, POISSON) || call->method == PORTRAND_METHOD_DEVICE_API ||
        (keeps_table && call->rate == library->table_rate)) {
        return generate(library, call);
    }
    library->table_rate = 0;
    TRY(generator->on_gpu ? generate_on_default_stream(generator, library, call)
                          : generate(library, call));
    library->table_rate = keeps_table ? call->rate : 0;
    return PORTRAND_STATUS_SUCCESS;
}

static philox_kind kind_of(const request *call)
{
    return (philox_kind){HAS_TYPE(call->kind, F64) ? 2 : 1,
                         is_gaussian(call->kind) ||
                             (MAKES(call->kind, POISSON) && call->rate >= LEAST_NORMAL_RATE)};
}

static bool would_repeat(const adapter *library, const request *call)
{
    const request *last = &library->last;
    if (library->slot == 0 || last->count == 0) {
        return false;
    }
    return takes_fixed_words(last) && takes_fixed_words(call)
               ? would_reuse_words(kind_of(last), kind_of(call), library->slot)
               : last->method != call->method || last->rate != call->rate;
}

/* Draws the lane's other slots as the last call would, so that it steps past all that call's words.
 */
static portrandStatus_t finish_lane(const rng *generator, adapter *library)
{
    TRY(buffer_reserve(&library->dropped, generator, PHILOX_SLOTS * sizeof(double)));
    request rest = library->last;
    rest.output = library->dropped.data;
    rest.count = PHILOX_SLOTS - library->slot;
    TRY(generate_after_table(generator, library, &rest));
    library->slot = 0;
    return PORTRAND_STATUS_SUCCESS;
}

/* A half-drawn lane can give its words again to a call of another kind, and does so to the next
 * replay of a graph. Older versions also forget its slots after a call that touches neither end. */
static portrandStatus_t generate_philox(const rng *generator, adapter *library, const request *call)
{
    if (would_repeat(library, call)) {
        TRY(finish_lane(generator, library));
    }
    /* The provider has kept any other call out of a capture. */
    if (generator->on_gpu && !library->captured && takes_whole_blocks(library, call)) {
        TRY(runtime_is_capturing(generator->stream, &library->captured));
    }
    const bool forgets = library->version < FIRST_WITH_SHORT_PHILOX_CALLS && library->slot != 0 &&
                         call->count < PHILOX_SLOTS - library->slot;
    TRY(generate_after_table(generator, library, call));
    library->slot = (uint32_t)(((forgets ? 0 : library->slot) + call->count) % PHILOX_SLOTS);
    library->last = *call;
    return library->slot != 0 && (forgets || library->captured) ? finish_lane(generator, library)
                                                                : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_generate(const rng *generator, adapter *library, const request *call)
{
    return generator->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10
               ? generate_philox(generator, library, call)
               : generate_after_table(generator, library, call);
}
