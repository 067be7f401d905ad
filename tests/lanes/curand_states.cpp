/* The inline XORWOW and MRG32k3a against cuRAND's device API, both run on the CPU. */
#include "../device/nvidia/direct.h"
#include "check.h"

#include <portrand/portable/engines/mrg32k3a_jump.h>
#include <portrand/portable/engines/xorwow_jump.h>

namespace
{

constexpr int trials = 300;

/* Every length of number is as likely. */
uint64_t up_to_bits(uint64_t *random, unsigned bits)
{
    const uint64_t shift = 64 - bits + check_random(random) % bits;
    return check_random(random) >> shift;
}

void xorwow_is_curands()
{
    uint64_t random = 1;
    for (int trial = 0; trial < trials; ++trial) {
        check_context("trial %d", trial);
        const uint64_t seed = up_to_bits(&random, 64);
        const uint64_t subsequence = up_to_bits(&random, 64);
        const uint64_t offset = up_to_bits(&random, 64);
        curandStateXORWOW_t theirs;
        curand_init(seed, subsequence, offset, &theirs);
        portrand_xorwow ours = portrand_xorwow_seed(seed);
        portrand_xorwow_skip_subsequences(&ours, subsequence);
        portrand_xorwow_skip(&ours, offset);
        for (int i = 0; i < 8; ++i) {
            CHECK_EQUAL(portrand_xorwow_step(&ours), curand(&theirs));
        }
    }
}

void mrg32k3a_is_curands()
{
    uint64_t random = 2;
    for (int trial = 0; trial < trials; ++trial) {
        check_context("trial %d", trial);
        const uint64_t seed = up_to_bits(&random, 64);
        const uint64_t sequence = up_to_bits(&random, 64);
        const uint64_t subsequence = up_to_bits(&random, 51); /* cuRAND's table ends there */
        const uint64_t offset = up_to_bits(&random, 64);
        curandStateMRG32k3a_t theirs;
        curand_init(seed, subsequence, offset, &theirs);
        skipahead_sequence(sequence, &theirs);
        portrand_mrg32k3a ours = portrand_mrg32k3a_seed(seed);
        portrand_mrg32k3a_skip_sequences(&ours, sequence);
        portrand_mrg32k3a_skip_subsequences(&ours, subsequence);
        portrand_mrg32k3a_skip(&ours, offset);
        for (int i = 0; i < 8; ++i) {
            CHECK_EQUAL(portrand_mrg32k3a_word(portrand_mrg32k3a_step(&ours)), curand(&theirs));
            CHECK(portrand_mrg32k3a_unit_f32(portrand_mrg32k3a_step(&ours)) ==
                  curand_uniform(&theirs));
            CHECK(portrand_mrg32k3a_unit_f64(portrand_mrg32k3a_step(&ours)) ==
                  curand_uniform_double(&theirs));
        }
    }
}

} // namespace

int main()
{
    RUN(xorwow_is_curands);
    RUN(mrg32k3a_is_curands);
    return check_finish();
}
