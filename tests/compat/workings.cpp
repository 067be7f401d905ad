/* A cuRAND program in C++11 that takes the liberties that the real header allows, on the host. */

/* As nvcc does, before it reads any source. */
#if !defined(PORTRAND_COMPAT_NO_CUDA) && __has_include(<cuda_runtime.h>)
#include <cuda_runtime.h>
#endif
#include <cmath>

#define Real float
#define Integer int
#define State curandState
#define scale 2
#define rate 3
#define steps 4
#define size 5
#define width 6
#define trials 7

#define QUALIFIERS static inline
#include <curand_kernel.h>

static_assert(scale + rate + steps + size + width + trials == 27, "the macros are back");
#undef size

#include <curand_mtgp32_host.h>

#include "report.h"

#include <cstddef>
#include <initializer_list>

#ifdef REAL_LIBRARY
/* Its MTGP32 asks these even on the host. */
const dim3 blockDim(1, 1, 1);
const uint3 threadIdx = {0, 0, 0};
#endif

template <class Value>
static void print(const char *name, const Value &value)
{
    printf("%s %016llx\n", name, hash_of(&value, sizeof value));
}

class wrapper
{
  public:
    operator State *()
    {
        return &state_;
    }

  private:
    State state_ = {0};
};

static void print_conversions()
{
    wrapper generator;
    curand_init(1, 2, 3, generator);
    skipahead(5, generator);
    const Integer word = static_cast<Integer>(curand(generator));
    const Real uniform = curand_uniform(generator);
    printf("wrapper %d %a %.3f\n", word, uniform, curand_normal_double(generator));

    const unsigned long long bits = 0xFEDCBA9876543210;
    printf("uniforms %a %a %a %a %a\n", _curand_uniform(7u), _curand_uniform(bits),
           _curand_uniform_double(7u), _curand_uniform_double(bits),
           _curand_uniform_double_hq(7, 8));
    printf("normals %.3f %.9f", _curand_box_muller(1u << 29, 1u << 27).y,
           _curand_box_muller_double(1, 1u << 29, 3, 1u << 27).x);
    printf(" %.3f", curand_box_muller<State>(generator).x);
    printf(" %.9f\n", curand_box_muller_double<State>(generator).y);

    curandStateTest_t counter;
    curand_init(1, 2, 3, &counter);
    skipahead(4, &counter);
    printf("counter %a\n", curand_uniform_double(&counter));
}

static void print_philox()
{
    curandStatePhilox4_32_10_t state = {0};
#ifdef __VECTOR_TYPES_H__
    uint4 *const counter = &state.ctr;
    *counter = make_uint4(~0u, ~0u, 3, 4);
    state.key = make_uint2(5, 6);
#else
    state.ctr = {~0u, ~0u, 3, 4};
    state.key = {5, 6};
#endif
    state.output = curand_Philox4x32_10(state.ctr, state.key);
    Philox_State_Incr(&state);
    Philox_State_Incr(&state, 1ull << 40);
    Philox_State_Incr_hi(&state, 9);
    print("old block", curand4(&state));
    print("new block", _curand_uniform4(curand4(&state)));
    print("round", _philox4x32round(state.ctr, state.key));
    unsigned high = 0;
    const unsigned low =
        mulhilo32(PHILOX_M4x32_0 ^ PHILOX_W32_0, PHILOX_M4x32_1 ^ PHILOX_W32_1, &high);
    printf("product %x %x\n", high, low);
}

static void print_mtgp32()
{
    unsigned long long sets = 0;
    for (const mtgp32_params_fast_t &set : mtgp32dc_params_fast_11213) {
        sets = 3 * sets + hash_of(&set, offsetof(mtgp32_params_fast_t, poly_sha1));
    }
    print("sets", sets);

    const mtgp32_params_fast_t &set = mtgp32dc_params_fast_11213[7];
    static mtgp32_kernel_params constants;
    constants.pos_tbl[0] = static_cast<unsigned>(set.pos);
    constants.sh1_tbl[0] = static_cast<unsigned>(set.sh1);
    constants.sh2_tbl[0] = static_cast<unsigned>(set.sh2);
    constants.mask[0] = set.mask;
    memcpy(constants.param_tbl, set.tbl, sizeof set.tbl);
    memcpy(constants.temper_tbl, set.tmp_tbl, sizeof set.tmp_tbl);

    curandStateMtgp32_t state = {0};
    state.k = &constants;
    unsigned key[MTGPDC_N + 9] = {1, 2, 3};
    for (const int length : {0, 3, MTGPDC_N - 1, MTGPDC_N, MTGPDC_N + 9}) {
        mtgp32_init_by_array(state.s, &set, key, length);
        print("by array", state.s);
    }
    unsigned char text[] = "seed \xE9";
    mtgp32_init_by_str(state.s, &set, text);
    print("by text", state.s);
    mtgp32_init_state(state.s, &set, 42);
    double values[2 * MTGP32_STATE_SIZE];
    for (double &value : values) {
        value = curand(&state);
        value += curand_uniform(&state);
        value += curand_uniform_double(&state);
        value += curand_mtgp32_specific(&state, 0, 1);
    }
    print("MTGP32", values);
}

int main()
{
    print_conversions();
    print_philox();
    print_mtgp32();
    return 0;
}
