/* usage: states host|device
 * A cuRAND program that prints what its states give. Renamed, it is a hipRAND program too. */
#if defined(__CUDACC__) || defined(__HIP__)
#define HAS_KERNELS
#endif
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define ROLLED _Pragma("unroll 1") /* to compile quickly */
#else
#define ROLLED
#endif
#if defined(REAL_LIBRARY) && !defined(KERNELS_ONLY)
#define QUALIFIERS static inline __host__ __device__
#endif

/* Programs declare states ahead, and include headers that they do not use. */
struct curandStateXORWOW;
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

#include "report.h"

#if defined(KERNELS_ONLY)
#define DRAWS static __device__
#elif defined(HAS_KERNELS)
#define DRAWS static __host__ __device__
#else
#define DRAWS static
#endif

/* Normals agree only to rounding, so they are summed, and few digits are printed. */
struct digest {
    unsigned long long exact;
    double singles, doubles;
};

struct digests {
    digest common, particular;
};

struct results {
    digests xorwow, mrg32k3a, philox, sobol32, scrambled32, sobol64, scrambled64;
};

/* Each round takes an odd number of words and of normals, so that the rounds between them meet
 * every place in a Philox block, with and without a spare. */
constexpr int rounds = 8;
constexpr unsigned long long far = 0x123456789Bull;

DRAWS void word(digest &sum, unsigned long long value)
{
    sum.exact = (sum.exact ^ value ^ sum.exact >> 32) * 0x100000001B3ull;
}

DRAWS void uniform(digest &sum, double value)
{
    unsigned long long bits = 0;
    memcpy(&bits, &value, sizeof bits);
    word(sum, bits);
}

DRAWS void normal(digest &sum, float value)
{
    sum.singles = value - sum.singles;
}

DRAWS void normal(digest &sum, double value)
{
    sum.doubles = value - sum.doubles;
}

template <class Pair>
DRAWS void normals2(digest &sum, Pair values)
{
    normal(sum, values.x);
    normal(sum, values.y);
}

template <class Four>
DRAWS void normals4(digest &sum, Four values)
{
    normals2(sum, values);
    normal(sum, values.z);
    normal(sum, values.w);
}

template <class Four>
DRAWS void exact4(digest &sum, Four values)
{
    uniform(sum, values.x);
    uniform(sum, values.y);
    uniform(sum, values.z);
    uniform(sum, values.w);
}

template <class State>
DRAWS void draw_normals(digest &sum, State *state)
{
    normal(sum, curand_normal(state));
    normal(sum, curand_normal_double(state));
    for (int i = 0; i < 3; ++i) {
        normal(sum, curand_log_normal(state, 0.5f, 0.25f));
        normal(sum, curand_log_normal_double(state, 0.5, 0.25));
    }
}

template <class State>
DRAWS void draw_own(digest &sum, State *state)
{
    uniform(sum, curand_uniform_double(state));
}

DRAWS void draw_own(digest &sum, curandStatePhilox4_32_10_t *state)
{
    const auto uniform4 = &curand_uniform4;
    exact4(sum, uniform4(state));
    exact4(sum, curand4(state));
    exact4(sum, curand_uniform4_double(state));
    uniform(sum, curand_uniform2_double(state).y);
    normals4(sum, curand_normal4(state));
    normals4(sum, curand_normal4_double(state));
    normals4(sum, curand_log_normal4(state, 0.5f, 0.25f));
    normals4(sum, curand_log_normal4_double(state, 0.5, 0.25));
}

#ifdef CURAND_VER_MAJOR
DRAWS void read_fields(digest &sum, curandState *state)
{
    word(sum, state->d);
    word(sum, state->v[0]);
}

DRAWS void read_fields(digest &sum, curandStateMRG32k3a *state)
{
    uniform(sum, curand_MRG32k3a(state));
    skipahead_subsequence(far, state);
    word(sum, state->s1[0]);
    word(sum, state->s2[2]);
}

DRAWS void read_fields(digest &sum, curandStatePhilox4_32_10 *state)
{
    exact4(sum, curand_Philox4x32_10(state->ctr, state->key));
    exact4(sum, state->output);
    word(sum, state->STATE);
#ifdef HAS_KERNELS
    const uint4 counter = state->ctr;
    const uint2 key = state->key;
    word(sum, counter.z + key.y);
#else
    word(sum, state->ctr.z + state->key.y);
#endif
}
#endif

template <class State>
DRAWS void draw_pseudo(digests &sums)
{
    State state;
    curand_init(0x123456789ull, far, far, &state);
    float (*const draw_uniform)(State *) = curand_uniform;
    ROLLED
    for (int round = 0; round < rounds; ++round) {
        word(sums.common, curand(&state));
        uniform(sums.common, draw_uniform(&state));
        draw_own(sums.common, &state);
        draw_normals(sums.common, &state);
        normals2(sums.common, curand_normal2(&state));
        normals2(sums.common, curand_normal2_double(&state));
        normals2(sums.common, curand_log_normal2(&state, 0.5f, 0.25f));
        normals2(sums.common, curand_log_normal2_double(&state, 0.5, 0.25));
        skipahead(far, &state);
#ifndef OLD_HIPRAND /* whose sequences of MRG32k3a on AMD are shorter */
        skipahead_sequence(3, &state);
#endif
    }
#ifdef CURAND_VER_MAJOR
    ROLLED
    for (int round = 0; round < rounds; ++round) {
        uniform(sums.particular, curand_uniform_double(&state));
        normal(sums.particular, curand_log_normal(&state, static_cast<float>(round % 2), 0.25f));
        word(sums.particular, static_cast<unsigned>(state.boxmuller_flag));
        read_fields(sums.particular, &state);
    }
#endif
}

/* cuRAND's Sobol normals are 0 on the host. */
template <class State>
DRAWS void draw_quasi(digests &sums, State *state, bool on_device)
{
    ROLLED
    for (int round = 0; round < rounds; ++round) {
        word(sums.common, static_cast<unsigned>(curand(state)));
        uniform(sums.common, curand_uniform(state));
        uniform(sums.common, curand_uniform_double(state));
        skipahead(0x7654320u, state);
#ifdef HIPRAND_VERSION
        skipahead<State>(1u, state);
#else
        skipahead<State *>(1u, state);
#endif
        if (on_device) {
            State copy = *state;
            draw_normals(sums.common, &copy);
        }
#ifdef CURAND_VER_MAJOR
        word(sums.particular, state->i + state->x + state->c);
        State copy = *state;
        word(sums.particular, curand(&copy));
#endif
    }
}

DRAWS void draw_all(results &all, bool on_device)
{
    draw_pseudo<curandState_t>(all.xorwow);
    draw_pseudo<curandStateMRG32k3a_t>(all.mrg32k3a);
    draw_pseudo<curandStatePhilox4_32_10_t>(all.philox);

    unsigned narrow[32];
    unsigned long long wide[64];
    for (unsigned bit = 0; bit < 64; ++bit) {
        wide[bit] = (0x9E3779B97F4A7C15ull >> bit | 1) << (63 - bit);
        narrow[bit / 2] = static_cast<unsigned>(wide[bit / 2] >> 32);
    }
    curandStateSobol32_t sobol32;
    curand_init(narrow, 0xF0000001u, &sobol32);
    draw_quasi(all.sobol32, &sobol32, on_device);
#ifndef OLD_HIPRAND
    curandStateScrambledSobol32_t scrambled32;
    curand_init(narrow, 0xABCDEF01u, 5, &scrambled32);
    draw_quasi(all.scrambled32, &scrambled32, on_device);
    curandStateSobol64_t sobol64;
    curand_init(wide, far, &sobol64);
    draw_quasi(all.sobol64, &sobol64, on_device);
    curandStateScrambledSobol64_t scrambled64;
    curand_init(wide, 0xABCDEF0123456789ull, far, &scrambled64);
    draw_quasi(all.scrambled64, &scrambled64, on_device);
#endif
}

#ifdef HAS_KERNELS
static __global__ void draw_in_kernel(results *all)
{
    draw_all(*all, true);
}
#endif

static void draw_on_device(results &all)
{
    require_device();
#ifdef HAS_KERNELS
    void *memory = nullptr;
    REQUIRE(portrandMalloc(&memory, sizeof all));
    REQUIRE(portrandMemcpy(memory, &all, sizeof all));
    draw_in_kernel<<<1, 1>>>(static_cast<results *>(memory));
    REQUIRE(portrandMemcpy(&all, memory, sizeof all));
    REQUIRE(portrandFree(memory));
#else
    draw_all(all, true);
#endif
}

static void print_normals(const char *prefix, const char *name, const digest &sum)
{
    printf("%s%s normals %.2f %.8f\n", prefix, name, sum.singles, sum.doubles);
}

static void print(const char *name, const digests &sums, bool quasi, bool on_device)
{
    printf("%s %016llx\n", name, sums.common.exact);
    if (!quasi || on_device) {
        print_normals(quasi ? "device alone: " : "", name, sums.common);
    }
#ifdef CURAND_VER_MAJOR
    printf("cuRAND alone: %s %016llx %.2f\n", name, sums.particular.exact, sums.particular.singles);
#endif
}

int main(int argc, char **argv)
{
    const bool on_device = argc > 1 && strcmp(argv[1], "device") == 0;
    results all = {};
    if (on_device) {
        draw_on_device(all);
    }
#ifndef KERNELS_ONLY
    if (!on_device) {
        draw_all(all, false);
    }
#endif
    print("XORWOW", all.xorwow, false, on_device);
    print("MRG32k3a", all.mrg32k3a, false, on_device);
    print("Philox", all.philox, false, on_device);
    print("Sobol32", all.sobol32, true, on_device);
    print("scrambled Sobol32", all.scrambled32, true, on_device);
    print("Sobol64", all.sobol64, true, on_device);
    print("scrambled Sobol64", all.scrambled64, true, on_device);
    return 0;
}
