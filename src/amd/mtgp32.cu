/* rocRAND's MTGP32 set-up, which is inline C++ in its headers. */
#include "library.h"

#include <rocrand/rocrand_mtgp32.h>

portrandStatus_t adapter_make_mtgp32_constants(const void *params, void *kernel_params)
{
    TRY(refuse_pending_error());
    return checked_and_cleared(
        rocrand_make_constant(static_cast<const mtgp32_fast_params *>(params),
                              static_cast<mtgp32_params *>(kernel_params)),
        true, "copying MTGP32's constants to the device");
}

/* A rocRAND state holds its own copy of the constants. */
portrandStatus_t adapter_make_mtgp32_states(void *states, const void *params,
                                            void * /* kernel_params */, int n,
                                            unsigned long long seed)
{
    TRY(refuse_pending_error());
    return checked_and_cleared(
        rocrand_make_state_mtgp32(static_cast<rocrand_state_mtgp32 *>(states),
                                  static_cast<mtgp32_fast_params *>(const_cast<void *>(params)), n,
                                  seed),
        true, "copying MTGP32 states to the device");
}

portrandStatus_t adapter_count_mtgp32_sets(int *count)
{
    *count = MTGP_BN_MAX;
    return PORTRAND_STATUS_SUCCESS;
}
