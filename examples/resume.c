/* A run that stops on one device and goes on in another process, on another, with the same result.
 * Particles diffuse until they hit a wall; FILE holds them and the generator between the runs.
 *
 *     resume run.bin device 400     # on a machine with a GPU
 *     resume run.bin host 600       # anywhere: as if all 1000 steps had run in one place
 */
#include "check.h"

#include <portrand/portrand_runtime.h>

#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

enum {
    PARTICLES = 10001
};

static struct {
    unsigned steps;
    float position[PARTICLES];
} run;

/* The rest of the file. Philox's checkpoint is under 100 bytes; another's can be megabytes. */
static unsigned char checkpoint[256];

static void require(bool held, const char *path)
{
    if (!held) {
        fprintf(stderr, "%s: %s\n", path, errno ? strerror(errno) : "the file is cut short");
        exit(EXIT_FAILURE);
    }
}

static void start_or_load(const char *path, portrandGenerator_t generator)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        require(errno == ENOENT, path);
        check(portrandSetPseudoRandomGeneratorSeed(generator, 2026));
        return;
    }
    errno = 0;
    require(fread(&run, sizeof run, 1, file) == 1, path);
    const size_t size = fread(checkpoint, 1, sizeof checkpoint, file);
    fclose(file);
    check(portrandLoadGenerator(generator, checkpoint, size));
}

/* The old file stays until the new one is whole. */
static void save(const char *path, portrandGenerator_t generator)
{
    size_t size = sizeof checkpoint;
    check(portrandSaveGenerator(generator, checkpoint, &size));
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    require(file && fwrite(&run, sizeof run, 1, file) == 1 &&
                fwrite(checkpoint, size, 1, file) == 1 && fclose(file) == 0,
            draft);
    require(rename(draft, path) == 0, path);
}

/* Gives the number of particles that have not reached a wall, at -1 or 1. */
static int move(const float *kicks)
{
    int free_particles = 0;
    for (int i = 0; i < PARTICLES; ++i) {
        if (fabsf(run.position[i]) < 1) {
            run.position[i] += kicks[i];
            free_particles += fabsf(run.position[i]) < 1;
        }
    }
    ++run.steps;
    return free_particles;
}

int main(int argc, char **argv)
{
    const bool on_device = argc == 4 && strcmp(argv[2], "device") == 0;
    const bool on_host = argc == 4 && strcmp(argv[2], "host") == 0;
    const double steps = on_device || on_host ? strtod(argv[3], NULL) : 0;
    if (!(steps >= 1 && steps <= 1e9)) {
        fputs("usage: resume FILE device|host STEPS, with 1 to 1e9 steps\n", stderr);
        return EXIT_FAILURE;
    }

    static float kicks[PARTICLES];
    void *output = kicks;
    portrandGenerator_t generator = NULL;
    if (on_device) {
        check(portrandCreatePortableGenerator(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
        check(portrandMalloc(&output, sizeof kicks));
    } else {
        check(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    }

    start_or_load(argv[1], generator);
    int free_particles = 0;
    for (int step = 0; step < (int)steps; ++step) {
        check(portrandGenerateNormal(generator, output, PARTICLES, 0.0F, 0.03F));
        if (on_device) {
            check(portrandMemcpy(kicks, output, sizeof kicks));
        }
        free_particles = move(kicks);
    }
    save(argv[1], generator);
    printf("after %u steps, %d of %d particles are free\n", run.steps, free_particles, PARTICLES);

    if (on_device) {
        check(portrandFree(output));
    }
    check(portrandDestroyGenerator(generator));
    return EXIT_SUCCESS;
}
