/* What portrand generate was asked for. */
#ifndef PORTRAND_CLI_JOB_H
#define PORTRAND_CLI_JOB_H

#include "format.h"
#include "producer.h"

typedef struct job {
    producer_settings settings;
    portrandLaw_t what;
    const format *format;
    const char *path; /* NULL for standard output */
    bool makes_vectors;
} job;

/* Reads the options, and fails on any that is wrong or does not apply. */
job parse_job(int argc, char **argv);

void print_job_help(void);

#endif
