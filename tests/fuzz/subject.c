#include "subject.h"
#include "generators.h"

#include <stdlib.h>

portrandRngType_t take_type(input *from, unsigned mt19937_rarity)
{
    const portrandRngType_t type = TAKE_ONE_OF(from, generator_names).type;
    const unsigned rarity = type == PORTRAND_RNG_PSEUDO_MT19937         ? mt19937_rarity
                            : !is_in_curand(type) && !is_threefry(type) ? 64
                            : type == PORTRAND_RNG_PSEUDO_MRG32K3A      ? 16
                            : type == PORTRAND_RNG_PSEUDO_MTGP32        ? 8
                            : type == PORTRAND_RNG_PSEUDO_XORWOW        ? 4
                                                                        : 1;
    return is_one_in(from, rarity) ? type : PORTRAND_RNG_PSEUDO_PHILOX4_32_10;
}

subject create(portrandRngType_t type, bool on_device)
{
    subject made = {.on_device = on_device};
    CHECK_OK(portable_constructor(on_device)(&made.generator, type));
    return made;
}

void destroy(subject old)
{
    CHECK_OK(portrandDestroyGenerator(old.generator));
}

bytes checkpoint_of(subject from)
{
    bytes saved = {0};
    CHECK_OK(portrandSaveGenerator(from.generator, NULL, &saved.size));
    saved.data = check_allocate(saved.size, 1);
    CHECK_OK(portrandSaveGenerator(from.generator, saved.data, &saved.size));
    return saved;
}

bytes values_of(subject from, const portrandLaw_t *what, size_t n, size_t shift)
{
    const size_t size = dtypes[what->type].size;
    const bytes values = {check_allocate(n, size), n * size};
    buffer output = buffer_create(values.size, shift * size, from.on_device);
    CHECK_OK(draw_from(from.generator, what, output.data, n));
    buffer_read(&output, 0, values.size, values.data);
    buffer_destroy(&output);
    return values;
}

void check_alike(bytes left, bytes right)
{
    if (CHECK_EQUAL(left.size, right.size)) {
        CHECK_SAME(left.data, right.data, left.size, 1);
    }
    free(left.data);
    free(right.data);
}
