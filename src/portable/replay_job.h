/* A graph replays its kernels with the same arguments, so the position of a generator that has been
 * captured lives on the device. A call is then two kernels: one moves the position and notes where
 * the call starts, and one makes the values. */
#ifndef PORTRAND_PORTABLE_REPLAY_JOB_H
#define PORTRAND_PORTABLE_REPLAY_JOB_H

#include "common/dialect.h"
#include "portable/counter.h"
#include "portable/groups.h"

/* It holds all that a setting can change, so that a graph outlasts a restart. */
typedef struct replay_state {
    counting counts;
    struct progress progress;
    struct {
        counter_place at;
        bool as_curand;
        uint64_t seed;
        uint64_t *leads;
        counter_position start; /* of the call under way */
    } counter;
    struct {
        lanes_place at;
        lane_array first_half;
        lanes_job call; /* that is under way */
    } lanes;
    groups_moving groups;
} replay_state;

typedef struct replay_job {
    replay_state *state;
    struct fill fill;
    portrandRngType_t type;
    /* For a lane engine, as in chunked_job. The last chunk that has rows takes all the rest. */
    uint32_t chunks;
    uint32_t chunk_rows;
    const lane_jump *jumps;
    groups_job groups; /* for the group driver, whose position moves afterwards; else zero */
} replay_job;

#endif
