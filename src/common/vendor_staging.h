/* Output that the vendor's library cannot write itself: it fills scratch memory, a batch at a
 * time, and we convert that. */
#ifndef PORTRAND_COMMON_VENDOR_STAGING_H
#define PORTRAND_COMMON_VENDOR_STAGING_H

#include "common/buffer.h"
#include "common/vendor_calls.h"

/* Grows the scratch memory to suit a request, up to 16 MiB. */
portrandStatus_t reserve_scratch(const rng *generator, buffer *room, size_t count,
                                 const vendor_fit *fit);

/* Where the library works in pairs, an odd count draws one value more and drops it. */
portrandStatus_t generate_staged(const rng *generator, adapter *library, const buffer *room,
                                 const request *call, const vendor_fit *fit);

/* Draws `count` values of the call's kind, which fit in the scratch memory, and drops them. If that
 * ends inside a pair, its second value is the call's first, and the call becomes its rest. */
portrandStatus_t pass_values(const rng *generator, adapter *library, buffer *room, size_t count,
                             request *call, const vendor_fit *fit);

#endif
