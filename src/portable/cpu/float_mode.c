#include "portable/cpu/float_mode.h"

#if defined(__x86_64__)
#include <xmmintrin.h>

float_mode enter_ieee_mode(void)
{
    const float_mode callers = _mm_getcsr();
    _mm_setcsr(_MM_MASK_MASK | (callers & _MM_EXCEPT_MASK));
    return callers;
}

void leave_ieee_mode(float_mode callers)
{
    _mm_setcsr(callers);
}

#else

float_mode enter_ieee_mode(void)
{
    float_mode callers;
    (void)fegetenv(&callers);
    (void)fesetenv(FE_DFL_ENV);
    return callers;
}

void leave_ieee_mode(float_mode callers)
{
    (void)fesetenv(&callers);
}

#endif
