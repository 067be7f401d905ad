/* A script is a run of steps, each one call of the library. A trial runs it with one of the calls
 * that the library makes in its turn failing, and holds the results against a run with none. */
#ifndef PORTRAND_TESTS_FAULTS_TRIALS_H
#define PORTRAND_TESTS_FAULTS_TRIALS_H

#include "buffer.h"
#include "draw.h"
#include "watch.h"

#include <string.h>

typedef struct step {
    const char *name;
    portrandStatus_t (*call)(const struct step *self);
    const portrandLaw_t *what;
    size_t n;
    size_t bytes;  /* that it writes to the script's output */
    bool restarts; /* so it and the steps after it restore a position that was lost */
} step;

enum {
    MOST_STEPS = 24
};

typedef struct script {
    step steps[MOST_STEPS];
    size_t count;
    const buffer *output;
    /* Destroys all that the steps have made. */
    void (*clean_up)(void);
    /* Optional. Shows the position without faults, as a step's values would. */
    step probe;
    bool may_lose_position;
    bool vendor_reports; /* its inline code turns each failure into a status of its own */
} script;

void add_step(script *to, step next);

/* After each failure the same call, made again, must give what it would have given. */
void try_again_after_each_fault(const script *steps);

/* After each failure the position must be as it was, and all can be destroyed; the latter also if
 * nothing works any more. */
void give_up_after_each_fault(const script *steps);

/* Checks the status and the message of a call that watch.struck has hit. */
void check_reported(portrandStatus_t status);

/* How many failures have been checked. */
extern unsigned faults_checked;

#endif
