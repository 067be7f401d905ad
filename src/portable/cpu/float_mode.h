/* The caller may have changed the rounding mode, or have subnormals flushed, as programs linked
 * with -ffast-math do. Portable values are computed in IEEE 754's default mode. */
#ifndef PORTRAND_PORTABLE_CPU_FLOAT_MODE_H
#define PORTRAND_PORTABLE_CPU_FLOAT_MODE_H

#if defined(__x86_64__)
typedef unsigned float_mode; /* MXCSR alone, which is much quicker to set than the environment */
#else
#include <fenv.h>
typedef fenv_t float_mode;
#endif

/* Gives this thread's mode, for leave_ieee_mode(). */
float_mode enter_ieee_mode(void);
void leave_ieee_mode(float_mode callers);

#endif
