/* cuRAND's MTGP32 set-up, which is inline C++ in its headers. */
#include "library.h"

#include <curand_mtgp32_host.h>

#include <stdlib.h>
#include <string.h>

/* Not by curandMakeMTGP32Constants(), which frees its memory twice when an allocation fails. */
portrandStatus_t adapter_make_mtgp32_constants(const void *params, void *kernel_params)
{
    const auto *sets = static_cast<const mtgp32_params_fast_t *>(params);
    auto *made = static_cast<mtgp32_kernel_params_t *>(malloc(sizeof(mtgp32_kernel_params_t)));
    TRY(require_memory(made, sizeof *made));
    made->mask[0] = sets[0].mask;
    for (int i = 0; i < CURAND_NUM_MTGP32_PARAMS; ++i) {
        made->pos_tbl[i] = static_cast<unsigned>(sets[i].pos);
        made->sh1_tbl[i] = static_cast<unsigned>(sets[i].sh1);
        made->sh2_tbl[i] = static_cast<unsigned>(sets[i].sh2);
        memcpy(made->param_tbl[i], sets[i].tbl, sizeof sets[i].tbl);
        memcpy(made->temper_tbl[i], sets[i].tmp_tbl, sizeof sets[i].tmp_tbl);
        memcpy(made->single_temper_tbl[i], sets[i].flt_tmp_tbl, sizeof sets[i].flt_tmp_tbl);
    }
    const portrandStatus_t status = runtime_copy(kernel_params, made, sizeof *made, nullptr);
    free(made);
    return status;
}

portrandStatus_t adapter_make_mtgp32_states(void *states, const void *params, void *kernel_params,
                                            int n, unsigned long long seed)
{
    const cudaError_t pending = cudaPeekAtLastError();
    const curandStatus_t status =
        curandMakeMTGP32KernelState(static_cast<curandStateMtgp32_t *>(states),
                                    static_cast<mtgp32_params_fast_t *>(const_cast<void *>(params)),
                                    static_cast<mtgp32_kernel_params_t *>(kernel_params), n, seed);
    /* That call uses our runtime, which may be the caller's too, and leaves its failure there. */
    if (status != CURAND_STATUS_SUCCESS && pending == cudaSuccess) {
        (void)cudaGetLastError();
    }
    return checked(status, "copying MTGP32 states to the device");
}

portrandStatus_t adapter_count_mtgp32_sets(int *count)
{
    *count = CURAND_NUM_MTGP32_PARAMS;
    return PORTRAND_STATUS_SUCCESS;
}
