/* The speed of shards, of parameters by element and of the laws that array libraries have, in calls
 * for 2^26 values on the GPU. keyed_frameworks.py times the same calls of PyTorch and CuPy. */
#include "timing.h"

#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    COUNT = 1 << 26,
    WEIGHTS = 1 << 24,
    ROW = 1024
};

typedef struct call {
    portrandLaw_t law;
    portrandShard_t shard;
    portrandLawArrays_t arrays;
    portrandWeightTable_t *table; /* if it is set, each call makes it again from `weights` */
    portrandArray_t weights;
} call;

static void *output;

static void fill(void *context)
{
    const call *it = context;
    if (it->table) {
        must(portrandTabulateWeights(&it->weights, WEIGHTS, it->table, NULL, NULL));
    }
    must(portrandKeyFillShard(portrandFromKey(portrandKey(42)), it->law, output, &it->shard,
                              &it->arrays, NULL));
}

static void measure(const char *title, call it)
{
    if (it.shard.rank == 0) {
        it.shard = portrandShard(1, (const unsigned long long[]){COUNT}, NULL, NULL);
    }
    printf("| %s | %.1f |\n", title, COUNT / gpu_seconds(fill, &it) / 1e9);
}

/* Uniform floats, which last as long as the program. */
static portrandArray_t between(double low, double high)
{
    static unsigned long long seed;
    void *values = NULL;
    must(portrandMalloc(&values, COUNT * sizeof(float)));
    must(portrandKeyFill(portrandFromKey(portrandKey(++seed)),
                         portrandUniformLaw(PORTRAND_TYPE_F32, low, high, PORTRAND_INTERVAL_OPEN),
                         values, 0, COUNT, NULL));
    return (portrandArray_t){values, PORTRAND_TYPE_F32, {1}};
}

int main(void)
{
    const portrandDataType_t f32 = PORTRAND_TYPE_F32;
    const portrandDataType_t i64 = PORTRAND_TYPE_I64;
    const portrandLaw_t normal = portrandNormalLaw(f32, 0, 1);
    const portrandLaw_t uniform = portrandUniformLaw(f32, 0, 1, PORTRAND_INTERVAL_CLOSED_OPEN);
    const portrandShard_t columns = portrandShard(
        2, (const unsigned long long[]){COUNT / ROW, 8 * ROW}, (const unsigned long long[]){0, ROW},
        (const unsigned long long[]){COUNT / ROW, ROW});
    void *table = NULL;
    must(portrandMalloc(&output, COUNT * sizeof(long long)));
    must(portrandMalloc(&table, portrandWeightTableSize(WEIGHTS)));

    puts("| Call | 10^9 values a second |\n|---|---|");
    measure("uniform f32", (call){.law = uniform});
    measure("uniform f32, a shard of 1024 columns", (call){.law = uniform, .shard = columns});
    measure("normal f32", (call){.law = normal});
    measure("normal f32, a shard of 1024 columns", (call){.law = normal, .shard = columns});
    measure("permutation", (call){.law = portrandPermutationLaw(i64, COUNT)});
    measure("truncated normal", (call){.law = portrandTruncatedNormalLaw(f32, -2, 2)});
    measure("beta", (call){.law = portrandBetaLaw(f32, 2, 5)});
    measure("choice by 2^24 weights",
            (call){.law = portrandChoiceLaw(i64, table), .table = table, .weights = between(0, 1)});
    measure("normal with arrays",
            (call){.law = normal, .arrays.parameters = {between(-1, 1), between(0.5, 2)}});
    measure("gamma with an array",
            (call){.law = portrandGammaLaw(f32, 1, 1), .arrays.parameters = {between(0.5, 5)}});
    measure("Poisson with an array",
            (call){.law = portrandPoissonLaw(1), .arrays.parameters = {between(0, 50)}});
    return EXIT_SUCCESS;
}
