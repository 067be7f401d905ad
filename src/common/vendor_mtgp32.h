/* The vendor's MTGP32 set-up. Only C++ can name its types, so the pointers are plain. */
#ifndef PORTRAND_COMMON_VENDOR_MTGP32_H
#define PORTRAND_COMMON_VENDOR_MTGP32_H

#include <portrand/portrand_types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct vendor_mtgp32_calls {
    int parameter_sets;
    portrandStatus_t (*make_constants)(const void *params, void *kernel_params);
    portrandStatus_t (*make_states)(void *states, const void *params, void *kernel_params, int n,
                                    unsigned long long seed);
} vendor_mtgp32_calls;

/* All zero without a vendor. */
vendor_mtgp32_calls vendor_mtgp32(void);

#ifdef __cplusplus
}
#endif

#endif
