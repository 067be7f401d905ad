/* The kernels of flat fills. They have C names, so that a profiler shows their entry names. */
#include "portable/gpu/keyed.cuh"
#include "portable/kernels.h"
#if defined(__CUDACC__)
#include "portable/gpu/standard_normals.cuh"
#endif

static_assert(LONG_ROW_LANES == PORTRAND_DEFAULT_BLOCK_SIZE, "staging needs a tile to a block");

/* As many as leave a thread the registers that it needs. */
constexpr int least_resident_blocks(variant kind)
{
    return rejects(kind) ? 2 : MAKES(kind, INTEGER) ? 3 : 4;
}

#define ENTRY(family_word, word, type_word)                                                        \
    portrand_kernel_random_philox_##family_word##_##word##_family_10r_256_##type_word

#define DEFINE_ENTRY(name, kind, its_family)                                                       \
    extern "C" __global__ void RESIDENT_BOUNDS(                                                    \
        PORTRAND_DEFAULT_BLOCK_SIZE, least_resident_blocks(kind)) name(const keyed_launch launch)  \
    {                                                                                              \
        fill_default<kind, its_family>(launch);                                                    \
    }
#define EACH_VARIANT(distribution, word, type, type_word)                                          \
    DEFINE_ENTRY(ENTRY(key, word, type_word), VARIANT(distribution, type), family::plain)          \
    DEFINE_ENTRY(ENTRY(key_counter, word, type_word), VARIANT(distribution, type), family::counter)
NAMED_VARIANTS
#undef EACH_VARIANT

namespace
{

__global__ void philox_key_advance(const counter_step step)
{
    *step.counter += step.steps;
}

struct variant_kernels {
    variant kind;
    void (*plain)(keyed_launch);
    void (*counter)(keyed_launch);
};

#define EACH_VARIANT(distribution, word, type, type_word)                                          \
    {VARIANT(distribution, type), ENTRY(key, word, type_word), ENTRY(key_counter, word, type_word)},

} // namespace

portrandStatus_t launch_keyed_part(const keyed_launch *part, portrandStream_t stream)
{
#if defined(__CUDACC__)
    if (makes_standard_normals(*part)) {
        return launch(philox_key_standard_normals<false>, part->shape,
                      standard_normals_from(part->job.key, part->job.first, part->job.output),
                      stream);
    }
#endif
    static const variant_kernels table[] = {NAMED_VARIANTS};
    const keyed_job &job = part->job;
    for (const variant_kernels &row : table) {
        if (row.kind == job.kind) {
            return launch(job.counter ? row.counter : row.plain, part->shape, *part, stream);
        }
    }
    return FAIL(PORTRAND_STATUS_INTERNAL_ERROR, "there is no kernel for variant %x", job.kind);
}

portrandStatus_t launch_advance(const counter_step *step, portrandStream_t stream)
{
    return launch(philox_key_advance, {1, 1, 1}, *step, stream);
}
