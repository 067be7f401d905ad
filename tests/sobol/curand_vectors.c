/* All of the unscrambled vectors against cuRAND's. */
#include "check.h"

#include <portrand/portrand.h>

#include <curand.h>
#include <stdlib.h>

static void narrow_vectors_are_curands(void)
{
    portrandDirectionVectors32_t *ours = check_allocate(PORTRAND_MAX_DIMENSIONS, sizeof *ours);
    curandDirectionVectors32_t *theirs = NULL;
    CHECK_OK(portrandMakePortableDirectionVectors32(ours, 0, PORTRAND_MAX_DIMENSIONS));
    if (CHECK_EQUAL(curandGetDirectionVectors32(&theirs, CURAND_DIRECTION_VECTORS_32_JOEKUO6),
                    CURAND_STATUS_SUCCESS)) {
        CHECK_SAME(ours, theirs, PORTRAND_MAX_DIMENSIONS * 32, sizeof **ours);
    }
    free(ours);
}

static void wide_vectors_are_curands(void)
{
    portrandDirectionVectors64_t *ours = check_allocate(PORTRAND_MAX_DIMENSIONS, sizeof *ours);
    curandDirectionVectors64_t *theirs = NULL;
    CHECK_OK(portrandMakePortableDirectionVectors64(ours, 0, PORTRAND_MAX_DIMENSIONS));
    if (CHECK_EQUAL(curandGetDirectionVectors64(&theirs, CURAND_DIRECTION_VECTORS_64_JOEKUO6),
                    CURAND_STATUS_SUCCESS)) {
        CHECK_SAME(ours, theirs, PORTRAND_MAX_DIMENSIONS * 64, sizeof **ours);
    }
    free(ours);
}

int main(void)
{
    RUN(narrow_vectors_are_curands);
    RUN(wide_vectors_are_curands);
    return check_finish();
}
