/* The life and settings of rocRAND's generators. */
#include "adapter.h"
#include "common/dialect.h"
#include "stream.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static portrandStatus_t find_type(portrandRngType_t type, rocrand_rng_type *found)
{
    static const struct {
        portrandRngType_t ours;
        rocrand_rng_type theirs;
    } types[] = {
        {PORTRAND_RNG_PSEUDO_XORWOW, ROCRAND_RNG_PSEUDO_XORWOW},
        {PORTRAND_RNG_PSEUDO_MRG32K3A, ROCRAND_RNG_PSEUDO_MRG32K3A},
        {PORTRAND_RNG_PSEUDO_MTGP32, ROCRAND_RNG_PSEUDO_MTGP32},
        {PORTRAND_RNG_PSEUDO_PHILOX4_32_10, ROCRAND_RNG_PSEUDO_PHILOX4_32_10},
        {PORTRAND_RNG_QUASI_SOBOL32, ROCRAND_RNG_QUASI_SOBOL32},
        {PORTRAND_RNG_QUASI_SOBOL64, ROCRAND_RNG_QUASI_SOBOL64},
#ifdef ROCRAND_HAS_MT19937
        {PORTRAND_RNG_PSEUDO_MT19937, ROCRAND_RNG_PSEUDO_MT19937},
#endif
#ifdef ROCRAND_HAS_THREEFRY
        {PORTRAND_RNG_PSEUDO_MRG31K3P, ROCRAND_RNG_PSEUDO_MRG31K3P},
        {PORTRAND_RNG_PSEUDO_LFSR113, ROCRAND_RNG_PSEUDO_LFSR113},
        {PORTRAND_RNG_PSEUDO_THREEFRY2_32_20, ROCRAND_RNG_PSEUDO_THREEFRY2_32_20},
        {PORTRAND_RNG_PSEUDO_THREEFRY2_64_20, ROCRAND_RNG_PSEUDO_THREEFRY2_64_20},
        {PORTRAND_RNG_PSEUDO_THREEFRY4_32_20, ROCRAND_RNG_PSEUDO_THREEFRY4_32_20},
        {PORTRAND_RNG_PSEUDO_THREEFRY4_64_20, ROCRAND_RNG_PSEUDO_THREEFRY4_64_20},
#endif
#ifdef ROCRAND_HAS_SCRAMBLED_SOBOL
        {PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32, ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32},
        {PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64},
#endif
    };
    for (size_t i = 0; i < sizeof types / sizeof *types; ++i) {
        if (types[i].ours == type) {
            *found = types[i].theirs;
            return PORTRAND_STATUS_SUCCESS;
        }
    }
    return lacks(portrandGetRngTypeName(type));
}

/* From version 3.1 (ROCm 6.2) rocRAND puts each Sobol type's vectors on the device of its first
 * generator, once for the whole process. A kernel on another device would fault on them. */
static portrandStatus_t claim_sobol_vectors(const rng *generator)
{
    static atomic_int owners[4]; /* each a device + 1, or 0 */
    int owner = 0;
    if (atomic_compare_exchange_strong(&owners[generator->type - PORTRAND_RNG_QUASI_SOBOL32],
                                       &owner, generator->device + 1) ||
        owner == generator->device + 1) {
        return PORTRAND_STATUS_SUCCESS;
    }
    return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                "rocRAND runs %s on one GPU in a process, which is device %d; see "
                "portrandCreatePortableGenerator",
                portrandGetRngTypeName(generator->type), owner - 1);
}

static portrandStatus_t open_handle(const rng *generator, rocrand_generator *handle)
{
    /* Without a GPU rocRAND 6 aborts the process, for a host generator too. */
    int device = 0;
    TRY(runtime_get_device(&device));
    rocrand_rng_type type = ROCRAND_RNG_PSEUDO_DEFAULT;
    TRY(find_type(generator->type, &type));
    const bool was_clear = no_error_pending();
    if (generator->on_gpu) {
        if (ROCRAND_VERSION >= 300100 && has_trait(generator->type, QUASI)) {
            TRY(claim_sobol_vectors(generator));
        }
        return checked_and_cleared(vendors.rocrand_create_generator(handle, type), was_clear,
                                   "creating a generator");
    }
#ifdef ROCRAND_HAS_HOST_GENERATORS
    return checked(vendors.rocrand_create_generator_host_blocking(handle, type),
                   "creating a generator");
#else
    return lacks("host generators");
#endif
}

portrandStatus_t adapter_create(rng *generator, adapter **result)
{
    adapter *library = calloc(1, sizeof *library);
    TRY(require_memory(library, sizeof *library));
    const portrandStatus_t status = open_handle(generator, &library->handle);
    if (status != PORTRAND_STATUS_SUCCESS) {
        free(library);
        return status;
    }
    if (has_trait(generator->type, QUASI)) {
        /* All four count their points in 32 bits. */
        generator->last_point = UINT32_MAX;
    }
    *result = library;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_destroy(adapter *library)
{
    rocrand_generator handle = library->handle;
    free(library);
    TRY(require_freeing_to_work());
    return checked(vendors.rocrand_destroy_generator(handle), "destroying a generator");
}

portrandStatus_t adapter_check_settings(portrandRngType_t type, const settings *next)
{
    if (type == PORTRAND_RNG_PSEUDO_MRG32K3A && library_mrg32k3a_is_stuck(next->seed)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the seed 0x%016llX leaves a component of rocRAND's MRG32k3a all zero",
                    (unsigned long long)next->seed);
    }
#ifndef ROCRAND_HAS_ORDERINGS
    if (next->ordering == PORTRAND_ORDERING_PSEUDO_SEEDED) {
        return lacks(portrandGetOrderingName(next->ordering));
    }
#endif
    return PORTRAND_STATUS_SUCCESS;
}

#ifdef ROCRAND_HAS_ORDERINGS
static portrandStatus_t set_ordering(rocrand_generator handle, portrandOrdering_t ordering)
{
    rocrand_status status = vendors.rocrand_set_ordering(handle, (rocrand_ordering)ordering);
    if (status == ROCRAND_STATUS_OUT_OF_RANGE && is_optional(ordering)) {
        status = vendors.rocrand_set_ordering(handle, ROCRAND_ORDERING_PSEUDO_DEFAULT);
    }
    return checked(status, "setting the ordering");
}
#else
/* The one ordering of such a version is what later ones call LEGACY. */
static portrandStatus_t set_ordering(rocrand_generator handle, portrandOrdering_t ordering)
{
    (void)handle;
    (void)ordering;
    return PORTRAND_STATUS_SUCCESS;
}
#endif

static rocrand_status set_seed(rocrand_generator handle, portrandRngType_t type,
                               const settings *next)
{
#ifdef ROCRAND_HAS_THREEFRY
    /* Only its 64-bit seeding leaves components at zero. */
    if (type == PORTRAND_RNG_PSEUDO_LFSR113 &&
        !(next->has_seed && next->dialect == PORTRAND_DIALECT_ROCRAND)) {
        const portrand_lfsr113 start = lfsr113_start(next);
        uint4 words;
        memcpy(&words, start.z, sizeof words);
        return vendors.rocrand_set_seed_uint4(handle, words);
    }
#endif
    (void)type;
    return vendors.rocrand_set_seed(handle, next->seed);
}

static portrandStatus_t replace_handle(const rng *generator, adapter *library)
{
    rocrand_generator old = library->handle;
    adapter fresh = {0};
    TRY(open_handle(generator, &fresh.handle));
    *library = fresh;
    return checked(vendors.rocrand_destroy_generator(old), "destroying a generator");
}

portrandStatus_t adapter_restart(const rng *generator, adapter *library, const settings *next)
{
    if (generator->type == PORTRAND_RNG_PSEUDO_LFSR113 && next->offset >> 49 != 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the offset is past the 2^49 words that rocRAND's LFSR113 can skip; see "
                    "portrandCreatePortableGenerator");
    }
    if (generator->on_gpu) {
        TRY(refuse_pending_error());
    }
    /* These have states, which a set-up frees or overwrites outside the stream. */
    if (library->spent || (!makes_blocks(generator->type) && !has_trait(generator->type, QUASI))) {
        TRY(require_freeing_to_work());
    }
    if (library->spent) {
        TRY(replace_handle(generator, library));
    }
    /* A new handle is on the default stream. */
    if (generator->on_gpu) {
        TRY(adapter_set_stream(library, generator->stream));
    }
    if (has_trait(generator->type, QUASI)) {
        TRY(checked(vendors.rocrand_set_quasi_random_generator_dimensions(library->handle,
                                                                          next->dimensions),
                    "setting the dimensions"));
    } else {
        TRY(set_ordering(library->handle, next->ordering));
        TRY(checked(set_seed(library->handle, generator->type, next), "setting the seed"));
    }
    return has_trait(generator->type, TWISTER)
               ? PORTRAND_STATUS_SUCCESS
               : checked(vendors.rocrand_set_offset(library->handle, next->offset),
                         "setting the offset");
}

portrandStatus_t adapter_set_stream(adapter *library, portrandStream_t stream)
{
    return checked(vendors.rocrand_set_stream(library->handle, gpu_stream(stream)),
                   "setting the stream");
}

portrandStatus_t adapter_prepare(const rng *generator, adapter *library)
{
    const rocrand_status status = vendors.rocrand_initialize_generator(library->handle);
    /* A second set-up of MTGP32 would forget the first one's states without freeing them. */
    library->spent =
        status != ROCRAND_STATUS_SUCCESS || generator->type == PORTRAND_RNG_PSEUDO_MTGP32;
    return checked_and_cleared(status, generator->on_gpu, "setting a generator up");
}
