/* The program's one output. A regular file is written under a temporary name and takes its own only
 * when it is whole; a failure or a signal removes it. Anything else is written in place. */
#ifndef PORTRAND_CLI_OUTPUT_H
#define PORTRAND_CLI_OUTPUT_H

#include <stdio.h>

/* NULL and "-" are standard output. */
FILE *output_open(const char *path);

/* Ends the program if a write has failed: quietly and with success if the reader has gone. */
void output_check(FILE *file);

void output_finish(FILE *file);

#endif
