/* Wrappers of rocRAND. Its generators are not in the ledger, as one must be left when its device
 * has failed; inside_rocrand.c watches their memory. */
#include "library.h"
#include "wrappers.h"

DEFINE_ENTER(rocrand_status, 107)

#define GENERATOR rocrand_generator it

/* clang-format off */
WRAP_CREATE(rocrand_status, rocrand_create_poisson_distribution, 0, (rate, made),
            double rate, rocrand_discrete_distribution *made)
WRAP_DESTROY(rocrand_status, rocrand_destroy_discrete_distribution, rocrand_discrete_distribution)
WRAP_WORK(rocrand_status, rocrand_create_generator, (made, type),
          rocrand_generator *made, rocrand_rng_type type)
WRAP_DRAW(rocrand_status, rocrand_destroy_generator, (it), GENERATOR)
WRAP_WORK(rocrand_status, rocrand_initialize_generator, (it), GENERATOR)
WRAP_WORK(rocrand_status, rocrand_set_offset, (it, to), GENERATOR, unsigned long long to)
WRAP_WORK(rocrand_status, rocrand_set_seed, (it, to), GENERATOR, unsigned long long to)
WRAP_WORK(rocrand_status, rocrand_set_quasi_random_generator_dimensions, (it, to),
          GENERATOR, unsigned to)
WRAP_WORK(rocrand_status, rocrand_set_stream, (it, to), GENERATOR, hipStream_t to)
WRAP_DRAW(rocrand_status, rocrand_generate, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(rocrand_status, rocrand_generate_char, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(rocrand_status, rocrand_generate_uniform, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(rocrand_status, rocrand_generate_uniform_half, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(rocrand_status, rocrand_generate_normal, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, float mean, float stddev)
WRAP_DRAW(rocrand_status, rocrand_generate_normal_double, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, double mean, double stddev)
WRAP_DRAW(rocrand_status, rocrand_generate_poisson, (it, to, n, rate),
          GENERATOR, void *to, size_t n, double rate)
#ifdef ROCRAND_HAS_TABLES
WRAP_WORK(rocrand_status, rocrand_get_direction_vectors32, (to, set), void *to, int set)
WRAP_WORK(rocrand_status, rocrand_get_direction_vectors64, (to, set), void *to, int set)
WRAP_WORK(rocrand_status, rocrand_get_scramble_constants32, (to), void *to)
WRAP_WORK(rocrand_status, rocrand_get_scramble_constants64, (to), void *to)
#endif
/* clang-format on */
