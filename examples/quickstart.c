/* Normal random numbers on the GPU if there is one, else on the CPU: the same bits either way. */
#include <portrand/portrand.h>
#include <portrand/portrand_runtime.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void check(portrandStatus_t status)
{
    if (status != PORTRAND_STATUS_SUCCESS) {
        fprintf(stderr, "%s: %s\n", portrandGetStatusName(status), portrandGetLastErrorMessage());
        exit(EXIT_FAILURE);
    }
}

static double seconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* FNV-1a, as `portrand verify` uses. */
static uint64_t fingerprint(const void *data, size_t bytes)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < bytes; ++i) {
        hash = (hash ^ ((const unsigned char *)data)[i]) * 0x100000001B3;
    }
    return hash;
}

int main(void)
{
    const size_t n = 1 << 26;
    const size_t bytes = n * sizeof(float);
    float *normals = malloc(bytes);
    if (!normals) {
        perror("malloc");
        return EXIT_FAILURE;
    }

    int devices = 0;
    char place[128] = "CPU";
    void *output = normals;
    portrandGenerator_t generator = NULL;
    check(portrandGetDeviceCount(&devices));
    if (devices > 0) {
        check(portrandGetDeviceName(0, place, sizeof place));
        check(portrandMalloc(&output, bytes));
        check(portrandCreatePortableGenerator(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    } else {
        check(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    }

    /* Twice, because the first pass also loads the kernel and maps the memory. */
    double elapsed = 0;
    for (int pass = 0; pass < 2; ++pass) {
        const double start = seconds();
        check(portrandSetPseudoRandomGeneratorSeed(generator, 42));
        check(portrandGenerateNormal(generator, output, n, 0.0F, 1.0F));
        if (devices > 0) {
            check(portrandDeviceSynchronize());
        }
        elapsed = seconds() - start;
    }
    if (devices > 0) {
        check(portrandMemcpy(normals, output, bytes));
        check(portrandFree(output));
    }
    check(portrandDestroyGenerator(generator));

    printf("%zu normals: %.6f %.6f %.6f ...\n", n, normals[0], normals[1], normals[2]);
    printf("ran on:      %s\n", place);
    printf("speed:       %.2f billion a second\n", (double)n / elapsed / 1e9);
    printf("fingerprint: %016" PRIx64 " (the same on every machine)\n",
           fingerprint(normals, bytes));
    free(normals);
    return EXIT_SUCCESS;
}
