/* Fills one matrix in shards of rows and columns, each MPI rank on its own GPU or CPU. The matrix,
 * and so its fingerprint, is the same for any number of ranks:
 *
 *     mpiexec -n 4 mpi_shards */
#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#include <mpi.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const unsigned long long shape[2] = {1001, 997};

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

/* Gamma is drawn by rejection, and still an element depends only on the key and its place. The
 * ranks of a node take a device each, and any that are left over use the CPU. */
static void fill_shard(float *values, const portrandShard_t *shard, char *place, size_t room)
{
    const portrandKeySource_t key = portrandFromKey(portrandKey(42));
    const portrandLaw_t law = portrandGammaLaw(PORTRAND_TYPE_F32, 2.5, 1);
    const int device = rank_on_this_node();
    int devices = 0;
    must(portrandGetDeviceCount(&devices));
    if (device >= devices) {
        must(portrandKeyFillShard(key, law, values, shard, NULL,
                                  &(portrandKeyOptions_t){.host = 1}));
        return;
    }
    const size_t bytes = shard->count[0] * shard->count[1] * sizeof *values;
    void *on_device = NULL;
    must(portrandSetDevice(device));
    must(portrandGetDeviceName(device, place, room));
    must(portrandMalloc(&on_device, bytes));
    must(portrandKeyFillShard(key, law, on_device, shard, NULL, NULL));
    must(portrandMemcpy(values, on_device, bytes));
    must(portrandFree(on_device));
}

/* A sum over the elements, each mixed with its place in the matrix, so that shards add up. */
static uint64_t fingerprint_of(const float *values, const portrandShard_t *shard)
{
    uint64_t sum = 0;
    for (uint64_t i = 0; i < shard->count[0] * shard->count[1]; ++i) {
        const uint64_t row = shard->start[0] + i / shard->count[1];
        const uint64_t column = shard->start[1] + i % shard->count[1];
        uint32_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        sum += portrand_key_fold_in(portrandKey(bits), row * shape[1] + column).seed;
    }
    return sum;
}

int main(int argc, char **argv)
{
    int rank = 0;
    int ranks = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    int grid[2] = {0, 0};
    MPI_Dims_create(ranks, 2, grid);
    const int mine[2] = {rank / grid[1], rank % grid[1]};
    unsigned long long start[2];
    unsigned long long count[2];
    for (int axis = 0; axis < 2; ++axis) {
        start[axis] = shape[axis] * (unsigned)mine[axis] / (unsigned)grid[axis];
        count[axis] = shape[axis] * (unsigned)(mine[axis] + 1) / (unsigned)grid[axis] - start[axis];
    }
    const portrandShard_t shard = portrandShard(2, shape, start, count);
    float *values = calloc(count[0] * count[1] + 1, sizeof *values);
    require(values != NULL, "there is no memory for the shard");
    char place[128] = "CPU";
    fill_shard(values, &shard, place, sizeof place);
    printf("rank %d: %llu x %llu elements from (%llu, %llu), on: %s\n", rank, count[0], count[1],
           start[0], start[1], place);

    const uint64_t part = fingerprint_of(values, &shard);
    uint64_t whole = 0;
    MPI_Reduce(&part, &whole, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0) {
        printf("fingerprint of %d shards: %016llx\n", ranks, (unsigned long long)whole);
    }
    free(values);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
