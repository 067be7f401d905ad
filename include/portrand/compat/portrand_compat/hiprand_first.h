/* Comes before every source of a program that links portrand::hiprand. The real hiprand.h marks its
 * functions with this macro, so it cannot be used unawares. Ours defines the macro again. */
#if !defined(HIPRAND_H_) && !defined(HIPRANDAPI)
/* clang-format off */
#define HIPRANDAPI _Pragma("GCC error \"portrand: the real hiprand.h was found. Name its folder with -isystem, or after portrand's, and include it by its usual name\"")
/* clang-format on */
#endif

/* Programs declare hipRAND's handle ahead, by its vendor's tag. It is portrand's handle too. */
#if defined(PORTRAND_TYPES_H) || defined(portrandGenerator_st)
/* It has its tag already. */
#elif defined(__HIP_PLATFORM_NVIDIA__)
#define portrandGenerator_st curandGenerator_st
#else
#define portrandGenerator_st rocrand_generator_base_type
#endif
