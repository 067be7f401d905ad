/* A program that declares hipRAND's handle ahead, and has a `half` of its own. */
typedef struct rocrand_generator_base_type hiprandGenerator_st;
struct half {
    int bits;
};

#include <hiprand/hiprand.h>

/* portrand's own calls take the handle too. */
hiprandStatus_t type_of(hiprandGenerator_st *generator, portrandRngType_t *type)
{
    return portrandGetGeneratorType(generator, type);
}
