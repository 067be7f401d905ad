/* Comes before every source of a program that links portrand::rocrand. The real rocrand.h marks its
 * functions with this macro, so it cannot be used unawares. Ours defines the macro again. */
#if !defined(ROCRAND_H_) && !defined(ROCRANDAPI)
/* clang-format off */
#define ROCRANDAPI _Pragma("GCC error \"portrand: the real rocrand.h was found. Name its folder with -isystem, or after portrand's, and include it by its usual name\"")
/* clang-format on */
#endif
