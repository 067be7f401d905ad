/* Prints each lane's fingerprint. It is C99, and C++ too. */
#include "fingerprint.h"

#include <stdio.h>

int main(void)
{
    for (portrand_u32 lane = 0; lane < FINGERPRINT_LANES; ++lane) {
        printf("%016llx\n", fingerprint_of_lane(lane));
    }
    return 0;
}
