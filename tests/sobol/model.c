#include "model.h"
#include "check.h"

#include <portrand/portrand.h>

model plain_model(unsigned dimension)
{
    model plain = {.shift = 0};
    CHECK_OK(portrandMakePortableDirectionVectors64(&plain.vectors, dimension, 1));
    return plain;
}

uint64_t model_point(const model *dimension, uint64_t index)
{
    const uint64_t gray = index ^ index >> 1;
    uint64_t point = dimension->shift;
    for (unsigned b = 0; b < 64; ++b) {
        point ^= (gray >> b & 1) * dimension->vectors[b];
    }
    return point;
}
