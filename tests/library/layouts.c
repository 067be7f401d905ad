/* The layouts that built programs rely on, with 64-bit pointers (docs/compatibility.md). Rows may
 * be added, but never changed. */
#include "check.h"

#include <portrand/portrand_kernel.h>
#include <portrand/portrand_key.h>

#define LAYOUT(type, size, alignment)                                                              \
    _Static_assert(sizeof(void *) != 8 ||                                                          \
                       (sizeof(type) == (size) && _Alignof(type) == (alignment)),                  \
                   #type " has changed")
#define MEMBER(type, name, offset, size)                                                           \
    _Static_assert(sizeof(void *) != 8 ||                                                          \
                       (offsetof(type, name) == (offset) && sizeof(((type *)0)->name) == (size)),  \
                   #type "." #name " has changed")

LAYOUT(portrandStatus_t, 4, 4);
LAYOUT(portrandStream_t, 8, 8);
LAYOUT(portrandDirectionVectors32_t, 128, 4);
LAYOUT(portrandDirectionVectors64_t, 512, 8);

LAYOUT(portrandHalf, 2, 2);
MEMBER(portrandHalf, bits, 0, 2);

LAYOUT(portrandBfloat16, 2, 2);
MEMBER(portrandBfloat16, bits, 0, 2);

LAYOUT(portrandKey_t, 16, 8);
MEMBER(portrandKey_t, seed, 0, 8);
MEMBER(portrandKey_t, stream, 8, 8);

LAYOUT(portrandKeySource_t, 80, 8);
MEMBER(portrandKeySource_t, origin, 0, 4);
MEMBER(portrandKeySource_t, key, 8, 16);
MEMBER(portrandKeySource_t, keys, 24, 8);
MEMBER(portrandKeySource_t, key_count, 32, 8);
MEMBER(portrandKeySource_t, counter, 40, 8);

LAYOUT(portrandKeyOptions_t, 64, 8);
MEMBER(portrandKeyOptions_t, stream, 0, 8);
MEMBER(portrandKeyOptions_t, host, 8, 4);
MEMBER(portrandKeyOptions_t, rounds, 12, 4);
MEMBER(portrandKeyOptions_t, block_size, 16, 4);
MEMBER(portrandKeyOptions_t, label, 24, 8);

LAYOUT(portrandLaw_t, 144, 8);
MEMBER(portrandLaw_t, distribution, 0, 4);
MEMBER(portrandLaw_t, type, 4, 4);
MEMBER(portrandLaw_t, interval, 8, 4);
MEMBER(portrandLaw_t, trials, 12, 4);
MEMBER(portrandLaw_t, low, 16, 8);
MEMBER(portrandLaw_t, high, 24, 8);
MEMBER(portrandLaw_t, least, 32, 8);
MEMBER(portrandLaw_t, most, 40, 8);
MEMBER(portrandLaw_t, mean, 48, 8);
MEMBER(portrandLaw_t, stddev, 56, 8);
MEMBER(portrandLaw_t, shape, 64, 8);
MEMBER(portrandLaw_t, scale, 72, 8);
MEMBER(portrandLaw_t, probability, 80, 8);
MEMBER(portrandLaw_t, rate, 88, 8);
MEMBER(portrandLaw_t, table, 96, 8);
MEMBER(portrandLaw_t, needs_signed, 104, 4);
MEMBER(portrandLaw_t, needs_unsigned, 108, 4);

LAYOUT(portrandKernel_t, 200, 8);
MEMBER(portrandKernel_t, distribution, 0, 4);
MEMBER(portrandKernel_t, type, 4, 4);
MEMBER(portrandKernel_t, counter, 8, 4);
MEMBER(portrandKernel_t, rounds, 12, 4);
MEMBER(portrandKernel_t, block_size, 16, 4);
MEMBER(portrandKernel_t, arch, 20, 16);
MEMBER(portrandKernel_t, label, 36, 128);

LAYOUT(portrandPortableStatePhilox4_32_10_t, 64, 16);
MEMBER(portrandPortableStatePhilox4_32_10_t, ctr, 0, 16);
MEMBER(portrandPortableStatePhilox4_32_10_t, output, 16, 16);
MEMBER(portrandPortableStatePhilox4_32_10_t, key, 32, 8);
MEMBER(portrandPortableStatePhilox4_32_10_t, STATE, 40, 4);
MEMBER(portrandPortableStatePhilox4_32_10_t, boxmuller_flag, 44, 4);
MEMBER(portrandPortableStatePhilox4_32_10_t, boxmuller_flag_double, 48, 4);
MEMBER(portrandPortableStatePhilox4_32_10_t, boxmuller_extra, 52, 4);
MEMBER(portrandPortableStatePhilox4_32_10_t, boxmuller_extra_double, 56, 8);

LAYOUT(portrandPortableStateXORWOW_t, 48, 8);
MEMBER(portrandPortableStateXORWOW_t, d, 0, 4);
MEMBER(portrandPortableStateXORWOW_t, v, 4, 20);
MEMBER(portrandPortableStateXORWOW_t, boxmuller_flag, 24, 4);
MEMBER(portrandPortableStateXORWOW_t, boxmuller_flag_double, 28, 4);
MEMBER(portrandPortableStateXORWOW_t, boxmuller_extra, 32, 4);
MEMBER(portrandPortableStateXORWOW_t, boxmuller_extra_double, 40, 8);

LAYOUT(portrandPortableStateMRG32k3a_t, 48, 8);
MEMBER(portrandPortableStateMRG32k3a_t, s1, 0, 12);
MEMBER(portrandPortableStateMRG32k3a_t, s2, 12, 12);
MEMBER(portrandPortableStateMRG32k3a_t, boxmuller_flag, 24, 4);
MEMBER(portrandPortableStateMRG32k3a_t, boxmuller_flag_double, 28, 4);
MEMBER(portrandPortableStateMRG32k3a_t, boxmuller_extra, 32, 4);
MEMBER(portrandPortableStateMRG32k3a_t, boxmuller_extra_double, 40, 8);

LAYOUT(portrandPortableStateSobol32_t, 140, 4);
MEMBER(portrandPortableStateSobol32_t, i, 0, 4);
MEMBER(portrandPortableStateSobol32_t, x, 4, 4);
MEMBER(portrandPortableStateSobol32_t, c, 8, 4);
MEMBER(portrandPortableStateSobol32_t, direction_vectors, 12, 128);

LAYOUT(portrandPortableStateSobol64_t, 536, 8);
MEMBER(portrandPortableStateSobol64_t, i, 0, 8);
MEMBER(portrandPortableStateSobol64_t, x, 8, 8);
MEMBER(portrandPortableStateSobol64_t, c, 16, 8);
MEMBER(portrandPortableStateSobol64_t, direction_vectors, 24, 512);

LAYOUT(portrand_cdf_table, 32, 8);
MEMBER(portrand_cdf_table, guide, 0, 8);
MEMBER(portrand_cdf_table, last_words, 8, 8);
MEMBER(portrand_cdf_table, first, 16, 4);
MEMBER(portrand_cdf_table, bucket_shift, 20, 4);
MEMBER(portrand_cdf_table, index_shift, 24, 4);
MEMBER(struct portrandDiscreteDistribution_st, table, 0, 32);
MEMBER(struct portrandDiscreteDistribution_st, vendor_table, 32, 8);

/* The library writes a discrete table and a program's inline code reads it, so the two may be of
 * different releases. Other tests hold the writer to this reader. */
static void a_released_table_reads_as_it_did(void)
{
    const portrand_u32 last_words[] = {0x00800000, 0x02800000, 0x03000000, 0xFFFFFFFF};
    /* Of the 128 buckets, the first holds two values, the second three, and the rest one. Each but
     * the first stands twice. */
    portrand_u32 guide[256] = {0x017FFFFF, 0x03FFFFFF, 0x03FFFFFF};
    for (int place = 3; place < 256; ++place) {
        guide[place] = 0x06000000;
    }
    const portrand_cdf_table table = {guide, last_words, 10, 25, 25};
    for (portrand_u32 i = 0; i < 4; ++i) {
        CHECK_EQUAL(portrand_cdf_invert(&table, last_words[i]), 10 + i);
        CHECK_EQUAL(portrand_cdf_invert(&table, last_words[i] + 1), 10 + (i + 1) % 4);
    }
}

int main(void)
{
    RUN(a_released_table_reads_as_it_did);
    return check_finish();
}
