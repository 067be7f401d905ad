/* Checkpoints of release 1.0.0 must load for ever, and go on with its numbers. Every hash and
 * checksum here came from that release. The argument names the folder of its files. */
#include "checksum.h"
#include "generators.h"

#include <stdio.h>
#include <stdlib.h>

#define SEED 0x123456789ABCDEF
#define FORMAT_1_HEADER 52
#define FORMAT_2_HEADER 64

static const char *folder;

static uint64_t absorb(uint64_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; ++i) {
        hash = (hash ^ ((const unsigned char *)data)[i]) * 0x100000001B3;
    }
    return hash;
}

/* FNV-1a of the next 9,003 double normals and then 300,000 uniform floats. */
static uint64_t continuation(const char *name, const unsigned char *bytes, size_t size)
{
    static double normals[9003];
    static float uniforms[300000];
    portrandGenerator_t generator = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, generator_named(name)));
    CHECK_OK(portrandLoadGenerator(generator, bytes, size));
    CHECK_OK(portrandGenerateNormalDouble(generator, normals, 9003, 0, 1));
    CHECK_OK(portrandGenerateUniform(generator, uniforms, 300000));
    CHECK_OK(portrandDestroyGenerator(generator));
    return absorb(absorb(0xCBF29CE484222325, normals, sizeof normals), uniforms, sizeof uniforms);
}

/* Each had the seed above and the offset 1,000,003; Sobol had 3 dimensions. "drawn" ones then made
 * 1,005 double normals. The "packed" one was written from the format's table instead, with zlib's
 * CRC: it is of seed 1, after three float normals. */
static void small_ones_load_from_their_files(void)
{
    static const struct {
        const char *name;
        const char *stage;
        uint64_t hash;
    } files[] = {
        {"philox", "unused", 0x416D05B1B949936C},
        {"philox", "drawn", 0x5893C4E85C3277E1},
        {"xorwow", "unused", 0x8FB49026CD000463},
        {"sobol32", "unused", 0x7049B594C06C02FC},
        {"scrambled-sobol64", "drawn", 0xE8EA580AA39C1720},
        {"philox", "packed", 0x636D9D35052ACCE7},
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; ++i) {
        static unsigned char bytes[100000];
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s-%s.checkpoint", folder, files[i].name,
                       files[i].stage);
        check_context("%s", path);
        FILE *file = fopen(path, "rb");
        if (file) {
            const size_t size = fread(bytes, 1, sizeof bytes, file);
            fclose(file);
            CHECK_EQUAL(continuation(files[i].name, bytes, size), files[i].hash);
        }
        CHECK(file);
    }
}

/* The recipe: today's generator, with the seed that gives the lanes of 1.0.0's, makes 1,005 double
 * normals. Its checkpoint gets the header of format 1, and then has that release's checksum. */
static void large_ones_load_from_a_recipe(void)
{
    static const struct {
        const char *name;
        uint64_t seed;
        uint32_t checksum;
        uint64_t hash;
    } recipes[] = {
        {"xorwow", SEED, 0x1E56A06E, 0x89734036A056540E},
        {"mrg32k3a", SEED, 0x16EC5874, 0xC410C86E91B8EE35},
        {"mtgp32", (uint32_t)(SEED ^ SEED >> 32), 0x9C859290, 0x8B003EF23016F052},
        {"mt19937", (uint32_t)SEED, 0x90502B3A, 0x91A2792CD7254DD0},
    };
    for (size_t i = 0; i < sizeof recipes / sizeof *recipes; ++i) {
        check_context("%s", recipes[i].name);
        portrandGenerator_t generator = NULL;
        double normals[1005];
        size_t size = 0;
        CHECK_OK(portrandCreatePortableGeneratorHost(&generator, generator_named(recipes[i].name)));
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, recipes[i].seed));
        CHECK_OK(portrandGenerateNormalDouble(generator, normals, 1005, 0, 1));
        CHECK_OK(portrandSaveGenerator(generator, NULL, &size));
        unsigned char *bytes = check_allocate(size, 1);
        CHECK_OK(portrandSaveGenerator(generator, bytes, &size));
        CHECK_OK(portrandDestroyGenerator(generator));

        memmove(bytes + FORMAT_1_HEADER, bytes + FORMAT_2_HEADER, size - FORMAT_2_HEADER);
        size -= FORMAT_2_HEADER - FORMAT_1_HEADER;
        bytes[8] = 1;
        memcpy(bytes + 16, &(uint64_t){SEED}, sizeof(uint64_t));
        seal_checkpoint(bytes, size);
        CHECK_EQUAL(checkpoint_checksum(bytes, size), recipes[i].checksum);
        CHECK_EQUAL(continuation(recipes[i].name, bytes, size), recipes[i].hash);
        free(bytes);
    }
}

int main(int argc, char **argv)
{
    folder = argc == 2 ? argv[1] : "";
    RUN(small_ones_load_from_their_files);
    RUN(large_ones_load_from_a_recipe);
    return check_finish();
}
