#include "input.h"

#include <float.h>
#include <math.h>
#include <string.h>

input input_of(const uint8_t *bytes, size_t size)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < size; ++i) {
        hash ^= bytes[i];
        hash = check_random(&hash);
    }
    return (input){bytes, size, hash | (uint64_t)(size == 0) << 32};
}

bool is_one_in(const input *from, unsigned inputs)
{
    return (from->hash >> 32) % inputs == 0;
}

uint64_t take_bytes(input *from, size_t count)
{
    uint64_t value = 0;
    for (size_t i = 0; i < count && from->left > 0; ++i, --from->left) {
        value |= (uint64_t)*from->next++ << 8 * i;
    }
    return value;
}

size_t take_below(input *from, size_t limit)
{
    return take_bytes(from, limit <= 256 ? 1 : 4) % limit;
}

bool take_chance(input *from, unsigned times)
{
    return take_below(from, times) == times - 1;
}

uint64_t take_whole(input *from)
{
    static const uint64_t limits[] = {0,     100,     160,        200,        20000,
                                      81920, 5111808, 4294967087, 4294944443, 0xAAAAAAAA55555555};
    const size_t form = take_below(from, 4);
    if (form == 0 || form == 3) {
        return take_bytes(from, form == 0 ? 1 : 8);
    }
    const uint64_t edge = form == 1 ? 1ull << take_below(from, 64) : TAKE_ONE_OF(from, limits);
    return edge + take_below(from, 9) - 4;
}

double take_real(input *from)
{
    static const double edges[] = {0,       1,        0.5, 10,           64,      65504,   4e5,
                                   2e9,     1e30,     NAN, FLT_TRUE_MIN, FLT_MIN, FLT_MAX, 0x1p-24,
                                   DBL_MIN, INFINITY, 2,   DBL_TRUE_MIN, DBL_MAX, 0x1p-14};
    const size_t form = take_below(from, 8);
    if (form < 4) {
        return (double)take_bytes(from, 1) / (form < 2 ? 255 : 4);
    }
    if (form == 7) {
        const uint64_t bits = take_bytes(from, 8);
        double value = 0;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    const double edge = TAKE_ONE_OF(from, edges);
    const double near = form == 4 ? nextafter(edge, take_chance(from, 2) ? INFINITY : 0) : edge;
    return take_chance(from, 4) ? -near : near;
}

void take_text(input *from, char *text, size_t room)
{
    size_t length = take_below(from, room);
    length = length < from->left ? length : from->left;
    for (size_t i = 0; i < length; ++i) {
        text[i] = (char)take_bytes(from, 1);
    }
    text[length] = '\0';
}

void take_edits(input *from, char *text, size_t room)
{
    while (take_chance(from, 2)) {
        const size_t length = strlen(text);
        char *at = text + take_below(from, length + 1);
        const size_t kind = take_below(from, 3);
        const size_t rest = strlen(at);
        if (kind == 0 && rest > 0) {
            memmove(at, at + 1, rest);
        } else if (length + 1 < room) {
            memmove(at + 1, at, kind == 1 || rest == 0 ? rest + 1 : 0);
            *at = (char)take_bytes(from, 1);
        }
    }
}
