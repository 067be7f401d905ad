/* Fills one array in shards, each MPI rank on its own GPU or CPU. The array, and so its
 * fingerprint, is the same for any number of ranks:
 *
 *     mpiexec -n 3 mpi_shards */
#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#include <mpi.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LENGTH = 1000003
};

static void require(int holds, const char *otherwise)
{
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
        exit(EXIT_FAILURE);
    }
}

static void must(portrandStatus_t status)
{
    require(status == PORTRAND_STATUS_SUCCESS, portrandGetLastErrorMessage());
}

static int rank_on_this_node(void)
{
    MPI_Comm node = MPI_COMM_NULL;
    int rank = 0;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_rank(node, &rank);
    MPI_Comm_free(&node);
    return rank;
}

/* Gamma is drawn by rejection, and still element i depends only on the key and i. The ranks of a
 * node take a device each, and any that are left over use the CPU. */
static void fill_shard(float *shard, size_t first, size_t n, char *place, size_t room)
{
    const portrandKeySource_t key = portrandFromKey(portrandKey(42));
    const portrandLaw_t law = portrandGammaLaw(PORTRAND_TYPE_F32, 2.5, 1);
    const int device = rank_on_this_node();
    int devices = 0;
    must(portrandGetDeviceCount(&devices));
    if (device >= devices) {
        must(portrandKeyFill(key, law, shard, first, n, &(portrandKeyOptions_t){.host = 1}));
        return;
    }
    void *on_device = NULL;
    must(portrandSetDevice(device));
    must(portrandGetDeviceName(device, place, room));
    must(portrandMalloc(&on_device, n * sizeof *shard));
    must(portrandKeyFill(key, law, on_device, first, n, NULL));
    must(portrandMemcpy(shard, on_device, n * sizeof *shard));
    must(portrandFree(on_device));
}

/* 64-bit FNV-1a, carried on from the bytes before these. */
static uint64_t hash_on(uint64_t hash, const void *data, size_t bytes)
{
    for (size_t i = 0; i < bytes; ++i) {
        hash = (hash ^ ((const unsigned char *)data)[i]) * 0x100000001B3;
    }
    return hash;
}

int main(int argc, char **argv)
{
    int rank = 0;
    int ranks = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    const size_t first = (size_t)LENGTH * (size_t)rank / (size_t)ranks;
    const size_t n = (size_t)LENGTH * (size_t)(rank + 1) / (size_t)ranks - first;
    float *shard = calloc(n + 1, sizeof *shard);
    require(shard != NULL, "there is no memory for the shard");
    char place[128] = "CPU";
    fill_shard(shard, first, n, place, sizeof place);
    printf("rank %d: %zu elements from %zu, on: %s\n", rank, n, first, place);

    /* The hash passes from rank to rank, so the array is never in one place. */
    uint64_t hash = 0xCBF29CE484222325;
    if (rank > 0) {
        MPI_Recv(&hash, 1, MPI_UINT64_T, rank - 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    hash = hash_on(hash, shard, n * sizeof *shard);
    if (rank + 1 < ranks) {
        MPI_Send(&hash, 1, MPI_UINT64_T, rank + 1, 0, MPI_COMM_WORLD);
    } else {
        printf("fingerprint of %d shards: %016llx\n", ranks, (unsigned long long)hash);
    }
    free(shard);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
