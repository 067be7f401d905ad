/* The portable work that every backend does: on a GPU by kernels, and on the CPU by loops, which
 * make a tile of words and turn it into values while it is still in the cache. */
#ifndef PORTRAND_PORTABLE_KERNELS_H
#define PORTRAND_PORTABLE_KERNELS_H

#include "common/arithmetic.h"
#include "common/backend.h"
#include "portable/counter.h"
#include "portable/groups.h"
#include "portable/keyed/weights.h"
#include "portable/mt19937.h"
#include "portable/mtgp32.h"
#include "portable/replay_job.h"
#include "portable/sobol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As X(name, job's type). gpu/ defines launch_NAME(), and cpu/ NAME_on_cpu(). */
/* clang-format off */
#define KERNEL_LIST(X) \
    X(counter, counter_job) X(counter_leads, counter_lead_job) \
    X(lanes, chunked_job) X(seed_lanes, lanes_seeding) X(groups, groups_job) \
    X(mt19937, mt19937_job) X(mt19937_jump, mt19937_jump_job) X(mt19937_seeding, mt19937_seeding) \
    X(mtgp32, mtgp32_job) X(mtgp32_seeding, mtgp32_seeding) \
    X(sobol, sobol_job) X(sobol_scramble, sobol_scramble_job) \
    X(keyed, box_job) X(advance, counter_step) X(weights, weights_job)
/* clang-format on */

#define DECLARE_KERNEL(name, job_type)                                                             \
    portrandStatus_t launch_##name(const job_type *job, portrandStream_t stream);                  \
    portrandStatus_t name##_on_cpu(const job_type *job);
KERNEL_LIST(DECLARE_KERNEL)
portrandStatus_t launch_replay(const replay_job *job, portrandStream_t stream);

#define KERNEL_MEMBER(name, job_type)                                                              \
    portrandStatus_t (*name)(const struct job_type *job, portrandStream_t stream);
typedef struct kernels {
    KERNEL_LIST(KERNEL_MEMBER)
    KERNEL_MEMBER(replay, replay_job) /* NULL on the CPU, which captures no graphs */
} kernels;
#define LAUNCHER_ADDRESS(name, job_type) launch_##name,

#ifdef __cplusplus
}
#endif

#endif
