/* The entry points of portrand_portable_mtgp32.h. */
#include "api/backends.h"

#include <portrand/portrand_portable_mtgp32.h>
#include <portrand/portrand_runtime.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETS = PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT
};

#define PORTRAND_MTGP32_SET PORTRAND_MTGP32_PARAMS
static const portrandPortableMtgp32Params_t published[SETS] = {
#include <portrand/portable/engines/mtgp32_sets.inc>
};

/* Spelled out at first use, as they would take a twentieth of the library. */
static portrandPortableMtgp32Params_t rocrands[PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT];

static void spell_out_rocrands(void)
{
#undef PORTRAND_MTGP32_SET
#define PORTRAND_MTGP32_SET(...) {__VA_ARGS__},
    static const portrand_u32 rows[][11] = {
#include <portrand/portable/engines/mtgp32_rocrand_sets.inc>
    };
    for (int i = 0; i < PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT; ++i) {
        const portrand_u32 *n = rows[i];
        const portrandPortableMtgp32Params_t set[] = {PORTRAND_MTGP32_PARAMS(
            (int)n[0], (int)n[1], (int)n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10])};
        rocrands[i] = *set;
    }
}

const portrandPortableMtgp32Params_t *portrandGetRocrandMTGP32Params(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, spell_out_rocrands);
    return rocrands;
}

const portrandPortableMtgp32Params_t *portrandGetPortableMTGP32Params(void)
{
    return published;
}

static portrandStatus_t check_sets(const portrandPortableMtgp32Params_t *params, int count,
                                   int most)
{
    if (count < 0 || count > most) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%d MTGP32 states were asked for; each needs one of the %d parameter sets",
                    count, most);
    }
    TRY(require_pointer(params, "params"));
    for (int set = 0; set < count; ++set) {
        if (params[set].mexp != published->mexp || params[set].mask != published->mask) {
            return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                        "parameter set %d is not one of MTGP32 with the exponent 11213", set);
        }
    }
    return PORTRAND_STATUS_SUCCESS;
}

/* Frees `made`. Without a GPU, all memory is the host's. */
static portrandStatus_t hand_over(void *to, void *made, size_t bytes)
{
    int devices = 0;
    portrandStatus_t status = portrandGetDeviceCount(&devices);
    if (devices > 0) {
        status = portrandMemcpy(to, made, bytes);
    } else if (status == PORTRAND_STATUS_SUCCESS) {
        memcpy(to, made, bytes);
    }
    free(made);
    return status;
}

portrandStatus_t
portrandMakePortableMTGP32Constants(const portrandPortableMtgp32Params_t *params,
                                    portrandPortableMtgp32KernelParams_t *kernel_params)
{
    TRY(check_sets(params, SETS, SETS));
    TRY(require_pointer(kernel_params, "kernel_params"));
    portrandPortableMtgp32KernelParams_t *made = malloc(sizeof *made);
    TRY(require_memory(made, sizeof *made));
    for (int set = 0; set < SETS; ++set) {
        const portrandPortableMtgp32Params_t *it = &params[set];
        made->pos_tbl[set] = (portrand_u32)it->pos;
        made->sh1_tbl[set] = (portrand_u32)it->sh1;
        made->sh2_tbl[set] = (portrand_u32)it->sh2;
        memcpy(made->param_tbl[set], it->tbl, sizeof it->tbl);
        memcpy(made->temper_tbl[set], it->tmp_tbl, sizeof it->tmp_tbl);
        memcpy(made->single_temper_tbl[set], it->flt_tmp_tbl, sizeof it->flt_tmp_tbl);
    }
    made->mask[0] = params->mask;
    return hand_over(kernel_params, made, sizeof *made);
}

static void seed_ring(portrand_u32 *ring, const portrandPortableMtgp32Params_t *params, int set,
                      unsigned long long seed)
{
    portrand_mtgp32_seed(ring, params[set].tbl[4], params[set].tbl[8],
                         (portrand_u32)(seed ^ seed >> 32) + (portrand_u32)set + 1, 0);
}

portrandStatus_t portrandMakePortableMTGP32KernelState(
    portrandPortableStateMtgp32_t *states, const portrandPortableMtgp32Params_t *params,
    portrandPortableMtgp32KernelParams_t *kernel_params, int n, unsigned long long seed)
{
    TRY(require_pointer(states, "states"));
    TRY(check_sets(params, n, SETS));
    TRY(require_pointer(kernel_params, "kernel_params"));
    if (n == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    const size_t bytes = (size_t)n * sizeof *states;
    portrandPortableStateMtgp32_t *made = calloc(1, bytes);
    TRY(require_memory(made, bytes));
    for (int set = 0; set < n; ++set) {
        seed_ring(made[set].s, params, set, seed);
        made[set].pIdx = set;
        made[set].k = kernel_params;
    }
    return hand_over(states, made, bytes);
}

portrandStatus_t portrandMakeRocrandMTGP32KernelState(portrandRocrandStateMtgp32_t *states,
                                                      const portrandPortableMtgp32Params_t *params,
                                                      int n, unsigned long long seed)
{
    TRY(require_pointer(states, "states"));
    TRY(check_sets(params, n, PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT));
    if (n == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    portrandRocrandStateMtgp32_t *made = calloc((size_t)n, sizeof *made);
    TRY(require_memory(made, (size_t)n * sizeof *made));
    for (int set = 0; set < n; ++set) {
        seed_ring(made[set].s, params, set, seed);
        made[set].pIdx = set;
        made[set].set = params[set];
    }
    return hand_over(states, made, (size_t)n * sizeof *made);
}
