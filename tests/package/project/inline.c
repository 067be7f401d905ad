/* A user's program that draws from a portable state, and links no library of portrand's. */
#include <portrand/portable/kernel.h>

#ifdef PORTRAND_STRICT_FP
#error "portrand's own flags have reached a user's target"
#endif

int main(void)
{
    portrandPortableStatePhilox4_32_10_t state;
    portrand_philox_state_init(0, 0, 0, &state);
    /* cuRAND's Philox with seed 0. The normal needs the C math library. */
    const portrand_u32 word = portrand_draw_word(portrand_philox_source(&state));
    const double normal = portrand_draw_normal_f64(portrand_philox_source(&state));
    return !(word == 1713891541u && normal > -10 && normal < 10);
}
