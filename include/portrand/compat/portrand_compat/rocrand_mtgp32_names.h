/* The usual names of MTGP32's parameters, for states with rocRAND's numbers. */
#if !defined(PORTRAND_COMPAT_MTGP32_NAMES_H) && !defined(ROCRAND_MTGP32_H_)
#define PORTRAND_COMPAT_MTGP32_NAMES_H
using mtgp32_params_fast_t = portrandPortableMtgp32Params_t;
using mtgp32_kernel_params_t = portrandRocrandMtgp32KernelParams_t;
#endif
