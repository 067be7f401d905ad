/* cuRAND's generators. Our types, orderings and methods have cuRAND's values. */
#include "common/runtime.h"
#include "common/vendor.h"
#include "common/vendor_adapter.h"
#include "library.h"
#include "portable/buffer.h"

#include <stdlib.h>

#define PHILOX_SLOTS 4
#define FIRST_WITH_SHORT_PHILOX_CALLS 10304
#define FIRST_WITH_HOST_MT19937 10309

struct adapter {
    curandGenerator_t handle;
    portrandOrdering_t ordering; /* the last asked for */
    bool used;                   /* the handle has done a set-up */
    double table_rate;           /* of the Poisson table on the device; 0 if that is unknown */
    int version;

    /* Philox draws from a block of four slots, and steps it only when the last is drawn. */
    size_t slot;    /* the next */
    bool captured;  /* a graph has held a call since the last restart */
    buffer dropped; /* takes the rest of a block */
};

static portrandStatus_t open_handle(const rng *generator, adapter *library)
{
    const curandRngType_t type = (curandRngType_t)generator->type;
    *library = (adapter){.ordering = PORTRAND_ORDERING_PSEUDO_DEFAULT};
    TRY(vendor_version(&library->version));
    /* Older versions create this generator, and then fail every call. */
    if (generator->type == PORTRAND_RNG_PSEUDO_MT19937 && !generator->on_gpu &&
        library->version < FIRST_WITH_HOST_MT19937) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "cuRAND %d has no MT19937 on the host; see portrandCreatePortableGeneratorHost",
                    library->version);
    }
    return checked(generator->on_gpu ? curandCreateGenerator(&library->handle, type)
                                     : curandCreateGeneratorHost(&library->handle, type),
                   "creating a generator");
}

portrandStatus_t adapter_create(rng *generator, adapter **result)
{
    adapter *library = malloc(sizeof *library);
    TRY(require_memory(library, sizeof *library));
    const portrandStatus_t status = open_handle(generator, library);
    if (status != PORTRAND_STATUS_SUCCESS) {
        free(library);
        return status;
    }
    if (generator->type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64) {
        /* Its offset is cut to 32 bits at each call. */
        generator->last_point = UINT32_MAX;
    }
    *result = library;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_destroy(adapter *library)
{
    const portrandStatus_t released = buffer_release(&library->dropped);
    const curandStatus_t status = curandDestroyGenerator(library->handle);
    free(library);
    return FINALLY(released, checked(status, "destroying a generator"));
}

portrandStatus_t adapter_check_settings(portrandRngType_t type, const settings *next)
{
    (void)type;
    (void)next;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_set_stream(adapter *library, portrandStream_t stream)
{
    return checked(curandSetStream(library->handle, stream), "setting the stream");
}

static portrandStatus_t replace_handle(const rng *generator, adapter *library)
{
    adapter fresh;
    TRY(open_handle(generator, &fresh));
    curandGenerator_t old = library->handle;
    *library = fresh;
    return checked(curandDestroyGenerator(old), "destroying a generator");
}

static portrandStatus_t set_ordering(adapter *library, portrandOrdering_t ordering)
{
    if (ordering != library->ordering) {
        curandStatus_t status =
            curandSetGeneratorOrdering(library->handle, (curandOrdering_t)ordering);
        if (status == CURAND_STATUS_OUT_OF_RANGE && is_optional(ordering)) {
            status = curandSetGeneratorOrdering(library->handle, CURAND_ORDERING_PSEUDO_DEFAULT);
        }
        TRY(checked(status, "setting the ordering"));
        library->ordering = ordering;
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t set_seed(adapter *library, uint64_t seed)
{
    return checked(curandSetPseudoRandomGeneratorSeed(library->handle, seed), "setting the seed");
}

portrandStatus_t adapter_restart(const rng *generator, adapter *library)
{
    const settings *next = &generator->settings;
    /* MTGP32 hands out the rest of its last batch even after a new seed. */
    if (generator->type == PORTRAND_RNG_PSEUDO_MTGP32 && library->used) {
        TRY(replace_handle(generator, library));
    }
    /* A new handle is on the default stream, and a failure may have left an old one there. */
    if (generator->on_gpu) {
        TRY(adapter_set_stream(library, generator->stream));
    }
    /* Only a change of seed rewinds MT19937. */
    if (generator->type == PORTRAND_RNG_PSEUDO_MT19937) {
        TRY(set_seed(library, ~next->seed));
    }
    if (is_quasi(generator->type)) {
        TRY(checked(curandSetQuasiRandomGeneratorDimensions(library->handle, next->dimensions),
                    "setting the dimensions"));
    } else {
        TRY(set_ordering(library, next->ordering));
        TRY(set_seed(library, next->seed));
    }
    library->slot = next->offset % PHILOX_SLOTS;
    library->captured = false;
    library->table_rate = 0;
    /* The others keep their position when the seed changes; setting the offset rewinds them. */
    return is_twister(generator->type)
               ? PORTRAND_STATUS_SUCCESS
               : checked(curandSetGeneratorOffset(library->handle, next->offset),
                         "setting the offset");
}

/* cuRAND waits for the whole device here, so what it has uploaded is in place afterwards. */
portrandStatus_t adapter_prepare(const rng *generator, adapter *library)
{
    (void)generator;
    library->used = true;
    curandStatus_t status = curandGenerateSeeds(library->handle);
    if (status == CURAND_STATUS_PREEXISTING_FAILURE) {
        /* cuRAND has a runtime of its own, and reports a set-up that failed once more, here. */
        status = curandGenerateSeeds(library->handle);
    }
    return checked(status, "setting a generator up");
}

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

portrandStatus_t adapter_assess(const rng *generator, const adapter *library, const request *call,
                                vendor_fit *fit)
{
    const portrandRngType_t type = generator->type;
    if (!has_method(generator, call->method)) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "cuRAND does not implement %s on this %s; PORTRAND_METHOD_CHOOSE_BEST works",
                    portrandGetMethodName(call->method), portrandGetRngTypeName(type));
    }
    if (ELEMENT_SIZE(call->type) < 4) {
        fit->type = call->type == F16 ? F32 : U32;
    }
    fit->in_pairs = (call->distribution == NORMAL || call->distribution == LOG_NORMAL) &&
                    (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A);
    /* MTGP32 writes out of bounds past 2^31 values, and MT19937 past 2^32. On the CPU pieces
     * cost nothing. */
    fit->in_pieces = is_twister(type) || (!generator->on_gpu && !is_quasi(type));
    /* The rest pass their position to the kernel, so a graph freezes it. */
    fit->replays_afresh = !is_twister(type) && !is_quasi(type);
    if (call->distribution == POISSON) {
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
    switch (OUTPUT_CODE(call->distribution, call->type)) {
    case OUTPUT_CODE(BITS, U32):
        return curandGenerate(handle, output, n);
    case OUTPUT_CODE(BITS, U64):
        return curandGenerateLongLong(handle, output, n);
    case OUTPUT_CODE(UNIFORM, F32):
        return curandGenerateUniform(handle, output, n);
    case OUTPUT_CODE(UNIFORM, F64):
        return curandGenerateUniformDouble(handle, output, n);
    case OUTPUT_CODE(NORMAL, F32):
        return curandGenerateNormal(handle, output, n, (float)call->mean, (float)call->stddev);
    case OUTPUT_CODE(NORMAL, F64):
        return curandGenerateNormalDouble(handle, output, n, call->mean, call->stddev);
    case OUTPUT_CODE(LOG_NORMAL, F32):
        return curandGenerateLogNormal(handle, output, n, (float)call->mean, (float)call->stddev);
    case OUTPUT_CODE(LOG_NORMAL, F64):
        return curandGenerateLogNormalDouble(handle, output, n, call->mean, call->stddev);
    case OUTPUT_CODE(POISSON, U32):
        return call->method == PORTRAND_METHOD_CHOOSE_BEST
                   ? curandGeneratePoisson(handle, output, n, call->rate)
                   : curandGeneratePoissonMethod(handle, output, n, call->rate,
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
    if (call->distribution != POISSON || call->method == PORTRAND_METHOD_DEVICE_API ||
        (keeps_table && call->rate == library->table_rate)) {
        return generate(library, call);
    }
    library->table_rate = 0;
    TRY(generator->on_gpu ? generate_on_default_stream(generator, library, call)
                          : generate(library, call));
    library->table_rate = keeps_table ? call->rate : 0;
    return PORTRAND_STATUS_SUCCESS;
}

/* A half-drawn block gives its numbers again to the next replay of a graph. In older versions it
 * also does so after a call that touches neither of its ends, since that forgets the slots drawn
 * before. In both cases the rest of the block is drawn and dropped. */
static portrandStatus_t generate_philox(const rng *generator, adapter *library, const request *call)
{
    /* The provider has kept any other call out of a capture. */
    if (generator->on_gpu && !library->captured && takes_whole_blocks(library, call)) {
        TRY(runtime_is_capturing(generator->stream, &library->captured));
    }
    const bool forgets = library->version < FIRST_WITH_SHORT_PHILOX_CALLS && library->slot != 0 &&
                         call->count < PHILOX_SLOTS - library->slot;
    TRY(generate_after_table(generator, library, call));
    library->slot = ((forgets ? 0 : library->slot) + call->count) % PHILOX_SLOTS;
    if (library->slot != 0 && (forgets || library->captured)) {
        TRY(buffer_reserve(&library->dropped, generator, PHILOX_SLOTS * sizeof(double)));
        /* Doubles step twice as far. */
        const request rest = {.distribution = UNIFORM,
                              .type = call->type == F64 ? F64 : F32,
                              .output = library->dropped.data,
                              .count = PHILOX_SLOTS - library->slot};
        TRY(generate(library, &rest));
        library->slot = 0;
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_generate(const rng *generator, adapter *library, const request *call)
{
    return generator->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10
               ? generate_philox(generator, library, call)
               : generate_after_table(generator, library, call);
}
