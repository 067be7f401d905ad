/* The benchmark's tables. Each prints Markdown rows, for the generators that were chosen. */
#ifndef PORTRAND_BENCH_TABLES_H
#define PORTRAND_BENCH_TABLES_H

#include "contender.h"

typedef void table(const variant *kinds, size_t count);

table print_fills, print_other_fills, print_dialects, print_calls, print_overhead;
table print_cpu;

#endif
