/* The entry points of portrand_mtgp32_host.h. */
#include "api/backends.h"

#include <portrand/portrand_mtgp32_host.h>
#include <portrand/portrand_runtime.h>

static portrandStatus_t check_tables(const void *params, const void *kernel_params)
{
    TRY(require_pointer(params, "params"));
    TRY(require_pointer(kernel_params, "kernel_params"));
    TRY(backend_status());
    return backend_in_use()->vendor
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                      "these MTGP32 states are the GPU vendor's, and this build has no vendor "
                      "library; "
                      "use a portable state, or portrandCreatePortableGenerator");
}

/* The vendors' copies may still be under way when they return, so both calls wait for them. */

portrandStatus_t portrandMakeMTGP32Constants(const portrandMtgp32Params_t *params,
                                             portrandMtgp32KernelParams_t *kernel_params)
{
    TRY(check_tables(params, kernel_params));
    int device = 0;
    TRY(portrandGetDevice(&device));
    TRY(backend_in_use()->vendor->make_mtgp32_constants(params, kernel_params));
    return portrandStreamSynchronize(NULL);
}

portrandStatus_t portrandMakeMTGP32KernelState(portrandStateMtgp32_t *states,
                                               const portrandMtgp32Params_t *params,
                                               portrandMtgp32KernelParams_t *kernel_params, int n,
                                               unsigned long long seed)
{
    TRY(require_pointer(states, "states"));
    TRY(check_tables(params, kernel_params));
    int sets = 0;
    TRY(backend_in_use()->vendor->count_mtgp32_sets(&sets));
    if (n < 0 || n > sets) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%d MTGP32 states were asked for; each needs one of the %d parameter sets", n,
                    sets);
    }
    if (n == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    int device = 0;
    TRY(portrandGetDevice(&device));
    TRY(backend_in_use()->vendor->make_mtgp32_states(states, params, kernel_params, n, seed));
    return portrandStreamSynchronize(NULL);
}
