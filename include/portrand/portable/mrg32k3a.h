/** @file
 * L'Ecuyer's MRG32k3a (Operations Research 47(1), 1999), seeded as cuRAND seeds it.
 */
#ifndef PORTRAND_PORTABLE_MRG32K3A_H
#define PORTRAND_PORTABLE_MRG32K3A_H

#include "platform.h"

#define PORTRAND_MRG32K3A_M1 4294967087u /**< The modulus of the first component. */
#define PORTRAND_MRG32K3A_M2 4294944443u /**< The modulus of the second component. */

/** Whether a seed would leave a component all zero, and so constant. */
PORTRAND_INLINE int portrand_mrg32k3a_seed_is_stuck(portrand_u64 seed)
{
    const portrand_u32 x = (portrand_u32)seed ^ 0x55555555u;
    const portrand_u32 y = (portrand_u32)(seed >> 32) ^ 0xAAAAAAAAu;
    return (x % PORTRAND_MRG32K3A_M1 == 0 && y % PORTRAND_MRG32K3A_M1 == 0) ||
           (x % PORTRAND_MRG32K3A_M2 == 0 && y % PORTRAND_MRG32K3A_M2 == 0);
}

#endif
