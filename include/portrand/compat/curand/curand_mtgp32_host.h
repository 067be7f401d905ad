/* cuRAND's set-up of MTGP32 states. */
#ifndef PORTRAND_COMPAT_CURAND_MTGP32_HOST_H
#define PORTRAND_COMPAT_CURAND_MTGP32_HOST_H

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "curand_mtgp32dc_p_11213.h"

#include "../portrand_compat/hide_macros.inc"

/* These are portrand's calls, by other names. */

PORTRAND_COMPAT_API curandStatus_t curandMakeMTGP32Constants(const mtgp32_params_fast *params,
                                                             mtgp32_kernel_params *kernel_params)
    PORTRAND_COMPAT_SYMBOL(portrandMakePortable, MTGP32Constants);

PORTRAND_COMPAT_API curandStatus_t curandMakeMTGP32KernelState(curandStateMtgp32 *states,
                                                               mtgp32_params_fast *params,
                                                               mtgp32_kernel_params *kernel_params,
                                                               int n, unsigned long long seed)
    PORTRAND_COMPAT_SYMBOL(portrandMakePortable, MTGP32KernelState);

/* The authors' three ways to set a state's first 351 words. */

static inline void mtgp32_init_state(unsigned int *words, const mtgp32_params_fast *set,
                                     unsigned int seed)
{
    portrand_mtgp32_seed(words, set->tbl[4], set->tbl[8], seed, 0);
}

/* Two passes round the ring, each step of which changes three words. The first takes in the key's
 * length and then its entries. */
template <class Entry>
static inline int portrand_mtgp32_seed_by_key(portrand_u32 *words, const mtgp32_params_fast *set,
                                              const Entry *key, portrand_u32 length)
{
    const portrand_u32 ring = PORTRAND_MTGP32_WORDS;
    const portrand_u32 hidden = portrand_mtgp32_hidden(set->tbl[4], set->tbl[8]);
    for (portrand_u32 n = 0; n < ring; ++n) {
        words[n] = n == 0 ? hidden : portrand_mtgp32_filler(hidden);
    }
    const portrand_u32 first_pass = length < ring ? ring : length + 1;
    for (portrand_u32 step = 0; step < first_pass + ring; ++step) {
        const portrand_u32 place = step % ring;
        const portrand_u32 before = words[(place + ring - 1) % ring];
        portrand_u32 &own = words[place];
        portrand_u32 &across = words[(place + 172) % ring];
        portrand_u32 &beyond = words[(place + 179) % ring];
        if (step < first_pass) {
            const portrand_u32 joined = own ^ across ^ before;
            const portrand_u32 mixed = (joined ^ joined >> 27) * 1664525u;
            own = mixed + place + (step == 0 ? length : step <= length ? key[step - 1] : 0);
            across += mixed;
            beyond += own;
        } else {
            const portrand_u32 joined = own + across + before;
            const portrand_u32 mixed = (joined ^ joined >> 27) * 1566083941u;
            own = mixed - place;
            across ^= mixed;
            beyond ^= own;
        }
    }
    words[ring - 1] = words[ring - 1] != 0 ? words[ring - 1] : 0x4D544750u;
    return 0;
}

static inline int mtgp32_init_by_array(unsigned int *words, const mtgp32_params_fast *set,
                                       unsigned int *key, int length)
{
    return portrand_mtgp32_seed_by_key(words, set, key, static_cast<portrand_u32>(length));
}

static inline int mtgp32_init_by_str(unsigned int *words, const mtgp32_params_fast *set,
                                     unsigned char *text)
{
    return portrand_mtgp32_seed_by_key(
        words, set, text, static_cast<portrand_u32>(strlen(reinterpret_cast<char *>(text))));
}

#include "../portrand_compat/restore_macros.inc"

#endif
