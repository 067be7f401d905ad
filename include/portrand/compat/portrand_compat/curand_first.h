/* Comes before every source of a program that links portrand::curand. The real curand.h marks its
 * functions with this macro, so it cannot be used unawares. Ours defines the macro again. */
#if !defined(CURAND_H_) && !defined(CURANDAPI)
/* clang-format off */
#define CURANDAPI _Pragma("GCC error \"portrand: the real curand.h was found. Name its folder with -isystem, or after portrand's, and include it by its usual name\"")
/* clang-format on */
#endif
