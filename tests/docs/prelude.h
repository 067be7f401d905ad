/* What a block of the manual may use without declaring it. */
#ifndef PORTRAND_TESTS_DOCS_PRELUDE_H
#define PORTRAND_TESTS_DOCS_PRELUDE_H

#include <portrand/portrand.h>
#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>

extern portrandGenerator_t generator;
extern portrandStream_t stream;
extern float *output;
extern size_t n;

#endif
