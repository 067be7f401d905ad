/* A checkpoint's CRC-32, for the tests that edit one. They run on little-endian machines alone. */
#ifndef PORTRAND_TESTS_CHECKSUM_H
#define PORTRAND_TESTS_CHECKSUM_H

#include <stdint.h>
#include <string.h>

/* Of all but the last four bytes. */
static inline uint32_t checkpoint_checksum(const unsigned char *bytes, size_t size)
{
    static uint32_t table[256];
    for (uint32_t byte = 1; table[255] == 0; ++byte) {
        uint32_t entry = byte;
        for (int bit = 0; bit < 8; ++bit) {
            entry = entry / 2 ^ entry % 2 * 0xEDB88320u;
        }
        table[byte] = entry;
    }
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i + 4 < size; ++i) {
        sum = sum >> 8 ^ table[(uint8_t)sum ^ bytes[i]];
    }
    return ~sum;
}

static inline void seal_checkpoint(unsigned char *bytes, size_t size)
{
    const uint32_t checksum = checkpoint_checksum(bytes, size);
    memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);
}

#endif
