/* The checkpoint reader. A good checkpoint is written as docs/checkpoints.md lays it out, then
 * edited, and mostly given the right length and checksum again. If it loads, it must save as the
 * same bytes and go on alike in both memories. If not, the generator must be as it was. */
#include "checksum.h"
#include "generators.h"
#include "subject.h"

#include <stdlib.h>
#include <string.h>

/* Places, in words. */
enum {
    FORMAT = 2,
    TYPE,
    SEED,
    OFFSET = SEED + 2,
    POINTS = OFFSET + 2,
    ORDERING = POINTS + 2,
    DIMENSIONS,
    WORD_COUNT,
    DIALECT,
    SLOT,
    OFFSET_IS_OPEN,
    WORDS
};

typedef struct layout {
    size_t position_words;
    size_t lanes;
    size_t lane_words;
    uint32_t greatest[6]; /* of each word of the position */
} layout;

static layout layout_of(portrandRngType_t type, bool legacy)
{
    switch (type) {
    case PORTRAND_RNG_PSEUDO_PHILOX4_32_10:
        return (layout){6, 0, 0, {UINT32_MAX, UINT32_MAX, 262143, 65535, 2, 1}};
    case PORTRAND_RNG_PSEUDO_XORWOW:
        return (layout){2, 4096, 6, {4095, 2}};
    case PORTRAND_RNG_PSEUDO_MRG32K3A:
        return (layout){2, legacy ? 4096 : 81920, 6, {legacy ? 4095 : 81919, 2}};
    case PORTRAND_RNG_PSEUDO_MTGP32:
        return (layout){1, 512, 351, {131071}};
    case PORTRAND_RNG_PSEUDO_MT19937:
        return (layout){1, 8192, 624, {5111808}};
    case PORTRAND_RNG_PSEUDO_MRG31K3P:
    case PORTRAND_RNG_PSEUDO_LFSR113:
        return (layout){6, 131072, 6, {131071, 1, UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}};
    default:
        return is_threefry(type) ? (layout){3, 0, 0, {7, UINT32_MAX, UINT32_MAX}} : (layout){0};
    }
}

/* The tests run on little-endian machines alone. */
static void put(bytes file, size_t place, uint64_t value, size_t words)
{
    if (4 * (place + words) <= file.size) {
        memcpy(file.data + 4 * place, &value, 4 * words);
    }
}

static uint64_t get(bytes file, size_t place, size_t words)
{
    uint64_t value = 0;
    if (4 * (place + words) <= file.size) {
        memcpy(&value, file.data + 4 * place, 4 * words);
    }
    return value;
}

static void seal(bytes file)
{
    put(file, file.size / 4 - 1, checkpoint_checksum(file.data, file.size), file.size >= 4);
}

static bytes good_checkpoint(portrandRngType_t type, bool legacy, layout shape)
{
    const size_t count = shape.position_words + shape.lanes * shape.lane_words;
    const bytes file = {check_allocate(WORDS + count + 1, 4), 4 * (WORDS + count + 1)};
    memcpy(file.data, "portrand\2", sizeof "portrand\2");
    put(file, TYPE, type, 1);
    put(file, ORDERING, type >= PORTRAND_RNG_QUASI_DEFAULT ? 201 : legacy ? 103 : 101, 1);
    put(file, DIMENSIONS, 1, 1);
    put(file, WORD_COUNT, count, 1);
    for (size_t i = shape.position_words; i < count; ++i) {
        put(file, WORDS + i, (i * 0x9E3779B9u & 0x3FFFFFFF) | 0x101, 1);
    }
    seal(file);
    return file;
}

static void fill_lane(input *from, bytes file, layout shape)
{
    const bool lane_by_lane = shape.lanes == 512;
    const size_t lane = take_below(from, shape.lanes);
    const size_t first = take_below(from, 4);
    const uint64_t value = take_chance(from, 2) ? take_whole(from) : 0;
    for (size_t i = first; i < shape.lane_words; ++i) {
        const size_t place = lane_by_lane ? lane * shape.lane_words + i : i * shape.lanes + lane;
        put(file, WORDS + shape.position_words + place, value, 1);
    }
}

static void edit(input *from, bytes file, layout shape)
{
    const size_t kind = take_below(from, 8);
    if (kind == 0 && shape.lanes > 0) {
        fill_lane(from, file, shape);
    } else if (kind < 3) {
        const size_t place = SEED + 2 * take_below(from, 3);
        put(file, place, take_whole(from), 2);
    } else {
        const size_t place = kind == 3 ? take_below(from, WORDS)
                             : kind == 4
                                 ? take_below(from, file.size / 4 + 1)
                                 : DIMENSIONS - 1 + take_below(from, 6 + shape.position_words);
        put(file, place, take_chance(from, 2) ? take_below(from, 4) : take_whole(from), 1);
    }
}

static bytes edited_copy(input *from, bytes good, layout shape)
{
    const size_t size = take_chance(from, 16) ? take_below(from, good.size + 64) : good.size;
    const bytes file = {check_allocate(size, 1), size};
    memcpy(file.data, good.data, size < good.size ? size : good.size);
    if (take_chance(from, 2)) {
        put(file, WORD_COUNT, size / 4 - WORDS - 1, 1);
    }
    do {
        edit(from, file, shape);
    } while (take_chance(from, 2));
    if (get(file, DIMENSIONS, 1) <= PORTRAND_MAX_DIMENSIONS && !is_one_in(from, 64)) {
        put(file, DIMENSIONS, get(file, DIMENSIONS, 1) % 40, 1);
    }
    if (!take_chance(from, 16)) {
        seal(file);
    }
    return file;
}

/* How many more points a Sobol generator has, or UINT32_MAX if that is fewer. */
static uint64_t points_left(bytes file, portrandRngType_t type)
{
    const uint64_t last = type < PORTRAND_RNG_QUASI_SOBOL64 ? UINT32_MAX : UINT64_MAX;
    /* A run from offset 0 stops one short of 2^64 points. */
    const uint64_t span =
        last - get(file, OFFSET, 2) - (last == UINT64_MAX && !get(file, OFFSET, 2));
    const uint64_t done = get(file, POINTS, 2);
    return done > span ? 0 : span - done < UINT32_MAX ? span - done + 1 : UINT32_MAX;
}

static void go_on(input *from, subject loaded, portrandRngType_t type, bytes file)
{
    const subject other = create(type, !loaded.on_device);
    CHECK_OK(portrandLoadGenerator(other.generator, file.data, file.size));
    const size_t dimensions = get(file, DIMENSIONS, 1);
    if (dimensions == 0) {
        abort(); /* the library loaded a file that it must refuse */
    }
    const bool quasi = type >= PORTRAND_RNG_QUASI_DEFAULT;
    uint64_t left = quasi ? points_left(file, type) : UINT32_MAX;
    for (int call = 0; call < 2; ++call) {
        const portrandLaw_t *what = &TAKE_ONE_OF(from, generator_draws);
        size_t points = take_whole(from) % ((is_one_in(from, 31) ? 300000 : 5000) / dimensions + 2);
        points = !draw_fits(what, type) ? 0 : points < left ? points : left;
        left -= points;
        if (points > 0) {
            check_alike(values_of(loaded, what, points * dimensions, 0),
                        values_of(other, what, points * dimensions, 1));
        }
    }
    const bytes later = checkpoint_of(loaded);
    CHECK_OK(portrandLoadGenerator(loaded.generator, later.data, later.size));
    check_alike(later, checkpoint_of(other));
    if (left == 0) {
        buffer output = buffer_create(dimensions * sizeof(float), 0, loaded.on_device);
        CHECK_STATUS(portrandGenerateUniform(loaded.generator, (void *)output.data, dimensions),
                     PORTRAND_STATUS_OUT_OF_RANGE);
        buffer_destroy(&output);
    }
    destroy(other);
}

static portrandStatus_t refusal_of(bytes file, portrandRngType_t type)
{
    if (file.size < 12 || memcmp(file.data, "portrand", 8) != 0) {
        return PORTRAND_STATUS_OUT_OF_RANGE;
    }
    const uint64_t format = get(file, FORMAT, 1);
    if (format > 2) {
        return PORTRAND_STATUS_VERSION_MISMATCH;
    }
    const bool whole =
        file.size == 4 * ((format == 1 ? DIALECT : WORDS) + get(file, WORD_COUNT, 1) + 1) &&
        (format == 1 || (format == 2 && get(file, OFFSET_IS_OPEN, 1) <= 1)) &&
        get(file, file.size / 4 - 1, 1) == checkpoint_checksum(file.data, file.size);
    return whole && get(file, TYPE, 1) != type ? PORTRAND_STATUS_TYPE_ERROR
                                               : PORTRAND_STATUS_OUT_OF_RANGE;
}

void fuzz(input *from)
{
    const portrandRngType_t type = take_type(from, 512);
    const bool legacy = !take_chance(from, 4);
    const layout shape = layout_of(type, legacy);
    const bytes good = good_checkpoint(type, legacy, shape);
    const subject reader = create(type, take_chance(from, 2));
    CHECK_OK(portrandLoadGenerator(reader.generator, good.data, good.size));

    const bytes file = edited_copy(from, good, shape);
    const portrandStatus_t status = portrandLoadGenerator(reader.generator, file.data, file.size);
    const bool loaded = status == PORTRAND_STATUS_SUCCESS;
    if (!loaded) {
        CHECK_STATUS(status, refusal_of(file, type));
        CHECK(strstr(portrandGetLastErrorMessage(), "checkpoint") != NULL);
    }
    const bytes saved = checkpoint_of(reader);
    for (size_t i = 0; i < shape.position_words; ++i) {
        CHECK(get(saved, WORDS + i, 1) <= shape.greatest[i]);
    }
    if (loaded) {
        go_on(from, reader, type, file);
    }
    check_alike(saved, loaded ? file : good);
    free(loaded ? good.data : file.data);
    destroy(reader);
}
