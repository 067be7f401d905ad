/* The portable generators on the GPU: what queues each one's kernels. */
#ifndef PORTRAND_PORTABLE_GPU_KERNELS_H
#define PORTRAND_PORTABLE_GPU_KERNELS_H

#include "portable/lanes.h"
#include "portable/mt19937.h"
#include "portable/mtgp32.h"
#include "portable/philox.h"
#include "portable/sobol.h"

#ifdef __cplusplus
extern "C" {
#endif

struct counter_step; /* keyed/job.h */
struct keyed_launch;

/* Every launcher, as X(name, job's type). Its file defines launch_<name>(), and the engines call
 * gpu-><name>(), so that a build without a GPU links. */
/* clang-format off */
#define LAUNCHER_LIST(X) \
    X(lanes, chunked_job) \
    X(seed_lanes, lanes_seeding) \
    X(mt19937, mt19937_job) \
    X(mt19937_jump, mt19937_jump_job) \
    X(mt19937_seeding, mt19937_seeding) \
    X(mtgp32, mtgp32_job) \
    X(mtgp32_seeding, mtgp32_seeding) \
    X(advance, struct counter_step) \
    X(keyed, struct keyed_launch) \
    X(philox, philox_job) \
    X(philox_leads, philox_lead_job) \
    X(sobol, sobol_job) \
    X(sobol_scramble, sobol_scramble_job) \
    /* end */
/* clang-format on */

#define DECLARE_LAUNCHER(name, job_type)                                                           \
    portrandStatus_t launch_##name(const job_type *job, portrandStream_t stream);
LAUNCHER_LIST(DECLARE_LAUNCHER)

#define LAUNCHER_MEMBER(name, job_type)                                                            \
    portrandStatus_t (*name)(const job_type *job, portrandStream_t stream);
typedef struct gpu_launchers {
    portrandStatus_t (*multiprocessor_count)(unsigned *count);
    LAUNCHER_LIST(LAUNCHER_MEMBER)
} gpu_launchers;

/* NULL in a cpu build. */
extern const gpu_launchers *const gpu;

#ifdef __cplusplus
}
#endif

#endif
