/* A hash of every kind of value from the portable states. It compiles wherever they do. */
#ifndef PORTRAND_TESTS_DEVICE_FINGERPRINT_H
#define PORTRAND_TESTS_DEVICE_FINGERPRINT_H

#include <portrand/portrand_kernel.h>

enum {
    FINGERPRINT_LANES = 640
};

PORTRAND_INLINE void mix(portrand_u64 *hash, portrand_u64 bits)
{
    *hash = (*hash ^ bits) * 0x9E3779B97F4A7C15ull;
    *hash ^= *hash >> 29;
}

/* Each formula is met once, which keeps the compilers quick. The parameters take log-normals past
 * both ends of their range, and Poisson through every method. */

PORTRAND_INLINE void mix_xorwow(portrand_u64 *hash, portrand_source source, int round)
{
    const int deviation = 1 << round % 10;
    mix(hash, portrand_bits_of_f32(portrand_draw_uniform_f32(source)));
    mix(hash, portrand_bits_of_f64(portrand_draw_uniform_f64(source)));
    mix(hash, portrand_bits_of_f32(portrand_draw_normal_f32(source)));
    mix(hash, portrand_bits_of_f64(portrand_draw_log_normal_f64(source, 0.3, (double)deviation)));
    mix(hash, portrand_draw_poisson(source, (double)(round % 3 + (1 << round % 31))));
}

PORTRAND_INLINE void mix_mrg32k3a(portrand_u64 *hash, portrand_source source, int round)
{
    const int deviation = 1 << round % 10;
    mix(hash, portrand_draw_word(source));
    mix(hash, portrand_bits_of_f32(portrand_draw_log_normal_f32(source, 0.3f, (float)deviation)));
    mix(hash, portrand_bits_of_f64(portrand_draw_normal_f64(source)));
}

PORTRAND_INLINE void mix_sobol(portrand_u64 *hash, portrand_source narrow, portrand_source wide,
                               int round)
{
    mix(hash, portrand_bits_of_f64(portrand_draw_uniform_f64(narrow)));
    mix(hash, portrand_bits_of_f32(portrand_draw_normal_f32(narrow)));
    mix(hash, portrand_bits_of_f64(portrand_draw_normal_f64(wide)));
    mix(hash, portrand_draw_poisson(narrow, (double)(round % 3 + (1 << round % 31))));
}

PORTRAND_INLINE void mix_laws(portrand_u64 *hash, portrand_source source, int round)
{
    const portrandInterval_t interval = (portrandInterval_t)(round % 3);
    const portrand_narrow format = (portrand_narrow)(round % 2);
    const portrand_u32 power = 1u << round % 31;
    const float low = (float)(-(round % 5));
    const float size = portrand_mul_f32((float)power, 1e-3f);
    const double p = portrand_midpoint_f64(portrand_draw_word(source));
    mix(hash, portrand_bits_of_f32(portrand_draw_interval_f32(source, low, size, interval)));
    mix(hash, portrand_bits_of_f64(portrand_draw_interval_f64(source, low, p, interval)));
    mix(hash, portrand_draw_interval_16(source, format, low, 1.0f / 8192, interval));
    mix(hash, portrand_draw_up_to_u64(source, *hash));
    const float exponential = portrand_draw_exponential_f32(source, size);
    mix(hash, portrand_bits_of_f32(exponential));
    mix(hash, portrand_bf16_from_f32(exponential));
    mix(hash, portrand_bits_of_f64(portrand_draw_exponential_f64(source, p)));
    mix(hash, portrand_bits_of_f32(portrand_draw_gamma_f32(source, size, 2.5f)));
    mix(hash, portrand_bits_of_f64(portrand_draw_gamma_f64(source, size, p)));
    mix(hash, (portrand_u64)portrand_draw_bernoulli(source, p));
    mix(hash, portrand_draw_binomial(source, power, p));
}

PORTRAND_INLINE portrand_u64 fingerprint_of_lane(portrand_u32 lane)
{
    portrand_u32 vectors32[32];
    portrand_u64 vectors64[64];
    portrand_u64 hash = lane;
    for (int bit = 0; bit < 64; ++bit) {
        mix(&hash, 1);
        vectors64[bit] = (hash | 1) << (63 - bit);
        vectors32[bit % 32] = (portrand_u32)(vectors64[bit % 32] >> 32);
    }
    portrandPortableStatePhilox4_32_10_t philox;
    portrandPortableStateXORWOW_t xorwow;
    portrandPortableStateMRG32k3a_t mrg32k3a;
    portrandPortableStateSobol32_t sobol32;
    portrandPortableStateSobol64_t sobol64;
    portrand_philox_state_init(42, lane, lane, &philox);
    portrand_xorwow_state_init(42, lane, 0, &xorwow);
    portrand_mrg32k3a_state_init(42, lane, 0, &mrg32k3a);
    portrand_sobol32_state_init(vectors32, (portrand_u32)hash, lane, &sobol32);
    portrand_sobol64_state_init(vectors64, hash, lane, &sobol64);

    PORTRAND_NO_UNROLL
    for (int round = 0; round < 100; ++round) {
        mix(&hash, portrand_draw_word(portrand_philox_source(&philox)));
        mix_xorwow(&hash, portrand_xorwow_source(&xorwow), round);
        mix_laws(&hash, portrand_xorwow_source(&xorwow), round);
        mix_mrg32k3a(&hash, portrand_mrg32k3a_source(&mrg32k3a), round);
        mix_sobol(&hash, portrand_sobol32_source(&sobol32), portrand_sobol64_source(&sobol64),
                  round);
    }
    return hash;
}

#endif
