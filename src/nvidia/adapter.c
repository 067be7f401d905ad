/* The life and settings of cuRAND's generators. Our types and orderings have cuRAND's values. */
#include "adapter.h"

#include <stdlib.h>

#define FIRST_WITH_HOST_MT19937 10309

static portrandStatus_t open_handle(const rng *generator, adapter *library)
{
    const curandRngType_t type = (curandRngType_t)generator->type;
    if (has_trait(generator->type, NOT_IN_CURAND)) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "cuRAND has no %s; see portrandCreatePortableGenerator",
                    portrandGetRngTypeName(generator->type));
    }
    *library = (adapter){.ordering = PORTRAND_ORDERING_PSEUDO_DEFAULT};
    TRY(adapter_version(&library->version));
    /* Older versions create this generator, and then fail every call. */
    if (generator->type == PORTRAND_RNG_PSEUDO_MT19937 && !generator->on_gpu &&
        library->version < FIRST_WITH_HOST_MT19937) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "cuRAND %d has no MT19937 on the host; see portrandCreatePortableGeneratorHost",
                    library->version);
    }
    return checked(generator->on_gpu ? vendors.curandCreateGenerator(&library->handle, type)
                                     : vendors.curandCreateGeneratorHost(&library->handle, type),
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
    const curandStatus_t status = vendors.curandDestroyGenerator(library->handle);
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
    return checked(vendors.curandSetStream(library->handle, stream), "setting the stream");
}

static portrandStatus_t replace_handle(const rng *generator, adapter *library)
{
    adapter fresh;
    TRY(open_handle(generator, &fresh));
    curandGenerator_t old = library->handle;
    *library = fresh;
    return checked(vendors.curandDestroyGenerator(old), "destroying a generator");
}

static portrandStatus_t set_ordering(adapter *library, portrandOrdering_t ordering)
{
    if (ordering != library->ordering) {
        curandStatus_t status =
            vendors.curandSetGeneratorOrdering(library->handle, (curandOrdering_t)ordering);
        if (status == CURAND_STATUS_OUT_OF_RANGE && is_optional(ordering)) {
            status =
                vendors.curandSetGeneratorOrdering(library->handle, CURAND_ORDERING_PSEUDO_DEFAULT);
        }
        TRY(checked(status, "setting the ordering"));
        library->ordering = ordering;
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t set_seed(adapter *library, uint64_t seed)
{
    return checked(vendors.curandSetPseudoRandomGeneratorSeed(library->handle, seed),
                   "setting the seed");
}

portrandStatus_t adapter_restart(const rng *generator, adapter *library, const settings *next)
{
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
    if (has_trait(generator->type, QUASI)) {
        TRY(checked(
            vendors.curandSetQuasiRandomGeneratorDimensions(library->handle, next->dimensions),
            "setting the dimensions"));
    } else {
        TRY(set_ordering(library, next->ordering));
        TRY(set_seed(library, next->seed));
    }
    library->slot = next->offset % PHILOX_SLOTS;
    library->last.count = 0;
    library->captured = false;
    library->table_rate = 0;
    /* The others keep their position when the seed changes; setting the offset rewinds them. */
    return has_trait(generator->type, TWISTER)
               ? PORTRAND_STATUS_SUCCESS
               : checked(vendors.curandSetGeneratorOffset(library->handle, next->offset),
                         "setting the offset");
}

/* cuRAND waits for the whole device here, so what it has uploaded is in place afterwards. */
portrandStatus_t adapter_prepare(const rng *generator, adapter *library)
{
    (void)generator;
    library->used = true;
    curandStatus_t status = vendors.curandGenerateSeeds(library->handle);
    if (status == CURAND_STATUS_PREEXISTING_FAILURE) {
        /* cuRAND has a runtime of its own, and reports a set-up that failed once more, here. */
        status = vendors.curandGenerateSeeds(library->handle);
    }
    return checked(status, "setting a generator up");
}
