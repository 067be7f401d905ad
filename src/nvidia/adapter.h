/* What the adapter's two files share. */
#ifndef PORTRAND_NVIDIA_ADAPTER_H
#define PORTRAND_NVIDIA_ADAPTER_H

#include "common/buffer.h"
#include "common/philox_slots.h"
#include "library.h"

struct adapter {
    curandGenerator_t handle;
    portrandOrdering_t ordering; /* the last asked for */
    bool used;                   /* the handle has done a set-up */
    double table_rate;           /* of the Poisson table on the device; 0 if that is unknown */
    int version;

    /* Philox's. */
    uint32_t slot;  /* the next */
    request last;   /* call since the restart; of no values if there was none */
    bool captured;  /* a graph has held a call since the restart */
    buffer dropped; /* takes the rest of a lane's slots */
};

#endif
