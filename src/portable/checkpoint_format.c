#include "portable/checkpoint_format.h"

#include <stdlib.h>
#include <string.h>

static const char magic[8] = {'p', 'o', 'r', 't', 'r', 'a', 'n', 'd'};

enum {
    FORMAT_VERSION = 2,
    CHECKSUM_BYTES = 4
};

/* Where each field starts. */
enum {
    AT_VERSION = 8,
    AT_TYPE = 12,
    AT_SEED = 16,
    AT_OFFSET = 24,
    AT_PASSED = 32,
    AT_ORDERING = 40,
    AT_DIMENSIONS = 44,
    AT_WORD_COUNT = 48,
    AT_FORMAT_1_WORDS = 52,
    AT_DIALECT = 52,
    AT_SLOT = 56,
    AT_OFFSET_IS_OPEN = 60,
    AT_WORDS = 64
};

static void put_32(unsigned char *bytes, uint32_t value)
{
    for (unsigned i = 0; i < 4; ++i) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
}

static void put_64(unsigned char *bytes, uint64_t value)
{
    put_32(bytes, (uint32_t)value);
    put_32(bytes + 4, (uint32_t)(value >> 32));
}

static uint32_t get_32(const unsigned char *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint64_t get_64(const unsigned char *bytes)
{
    return get_32(bytes) | (uint64_t)get_32(bytes + 4) << 32;
}

/* The CRC-32 of zlib and PNG. */
static uint32_t checksum(const unsigned char *bytes, size_t size)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit) {
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320u : 0);
        }
    }
    uint32_t remainder = UINT32_MAX;
    for (size_t i = 0; i < size; ++i) {
        remainder = remainder >> 8 ^ table[(remainder ^ bytes[i]) & 0xFF];
    }
    return ~remainder;
}

size_t checkpoint_size(size_t word_count)
{
    return AT_WORDS + 4 * word_count + CHECKSUM_BYTES;
}

void checkpoint_encode(const checkpoint *saved, unsigned char *bytes)
{
    memcpy(bytes, magic, sizeof magic);
    put_32(bytes + AT_VERSION, FORMAT_VERSION);
    put_32(bytes + AT_TYPE, saved->type);
    put_64(bytes + AT_SEED, saved->settings.seed);
    put_64(bytes + AT_OFFSET, saved->settings.offset);
    put_64(bytes + AT_PASSED, saved->progress.passed);
    put_32(bytes + AT_ORDERING, saved->settings.ordering);
    put_32(bytes + AT_DIMENSIONS, saved->settings.dimensions);
    put_32(bytes + AT_WORD_COUNT, (uint32_t)saved->word_count);
    put_32(bytes + AT_DIALECT, saved->settings.dialect);
    put_32(bytes + AT_SLOT, saved->progress.slot);
    put_32(bytes + AT_OFFSET_IS_OPEN, saved->progress.offset_is_open);
    for (size_t i = 0; i < saved->word_count; ++i) {
        put_32(bytes + AT_WORDS + 4 * i, saved->words[i]);
    }
    const size_t end = checkpoint_size(saved->word_count) - CHECKSUM_BYTES;
    put_32(bytes + end, checksum(bytes, end));
}

static size_t header_bytes(const unsigned char *bytes)
{
    return get_32(bytes + AT_VERSION) == 1 ? AT_FORMAT_1_WORDS : AT_WORDS;
}

static portrandStatus_t check_framing(const unsigned char *bytes, size_t size)
{
    if (memcmp(bytes, magic, size < sizeof magic ? size : sizeof magic) != 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "this is not a checkpoint: it does not begin with \"portrand\"");
    }
    /* A later version may lay out all that follows differently. */
    if (size >= AT_TYPE && get_32(bytes + AT_VERSION) > FORMAT_VERSION) {
        return FAIL(PORTRAND_STATUS_VERSION_MISMATCH,
                    "the checkpoint is of format %u, and this portrand reads none newer than %d",
                    (unsigned)get_32(bytes + AT_VERSION), FORMAT_VERSION);
    }
    if (size < AT_FORMAT_1_WORDS + CHECKSUM_BYTES) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint is cut short, at %zu bytes",
                    size);
    }
    const unsigned long long stated =
        header_bytes(bytes) + 4ull * get_32(bytes + AT_WORD_COUNT) + CHECKSUM_BYTES;
    if (size != stated) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the checkpoint is %s: it has %zu bytes, and its header says %llu",
                    size < stated ? "cut short" : "too long", size, stated);
    }
    const size_t end = size - CHECKSUM_BYTES;
    if (get_32(bytes + end) != checksum(bytes, end) || get_32(bytes + AT_VERSION) == 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the checkpoint is damaged: its checksum or its version is wrong");
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t checkpoint_decode(const unsigned char *bytes, size_t size, checkpoint *saved)
{
    TRY(check_framing(bytes, size));
    /* Zero suits each field that format 1 lacks: its words already hold what the offset did. */
    unsigned char header[AT_WORDS] = {0};
    memcpy(header, bytes, header_bytes(bytes));
    if (get_32(header + AT_OFFSET_IS_OPEN) > 1) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint's flag is neither 0 nor 1");
    }
    const size_t word_count = get_32(bytes + AT_WORD_COUNT);
    uint32_t *words = calloc(word_count + 1, sizeof *words);
    TRY(require_memory(words, size));
    for (size_t i = 0; i < word_count; ++i) {
        words[i] = get_32(bytes + header_bytes(bytes) + 4 * i);
    }
    *saved = (checkpoint){.type = (portrandRngType_t)get_32(header + AT_TYPE),
                          .settings = {.seed = get_64(header + AT_SEED),
                                       .offset = get_64(header + AT_OFFSET),
                                       .ordering = (portrandOrdering_t)get_32(header + AT_ORDERING),
                                       .dimensions = get_32(header + AT_DIMENSIONS),
                                       .dialect = (portrandDialect_t)get_32(header + AT_DIALECT)},
                          .progress = {.passed = get_64(header + AT_PASSED),
                                       .slot = get_32(header + AT_SLOT),
                                       .offset_is_open = get_32(header + AT_OFFSET_IS_OPEN) != 0},
                          .word_count = word_count,
                          .words = words};
    return PORTRAND_STATUS_SUCCESS;
}
