/* A rocRAND program. It prints what must be the same bits with the real library: statuses, words,
 * uniforms and tabulated values. Other draws show through the words that follow them. */
#include <stdio.h> /* rocRAND 4 calls printf without it */

#include <rocrand/rocrand.h>
#include <rocrand/rocrand_kernel.h>
#include <rocrand/rocrand_mtgp32_11213.h>

#include "report.h"

#include <vector>

#if defined(__CUDACC__) || defined(__HIP__)
#define IN_KERNEL __device__
#else
#define IN_KERNEL
#endif

namespace
{

using u64 = unsigned long long;
using four_words = decltype(rocrand4(static_cast<rocrand_state_philox4x32_10 *>(nullptr)));
constexpr unsigned threads = 64;
constexpr u64 seed = 0x123456789ABCDEFull;

template <class Value>
Value *on_device(const Value *values, size_t n)
{
    void *memory = nullptr;
    REQUIRE(portrandMalloc(&memory, n * sizeof *values));
    REQUIRE(portrandMemcpy(memory, values, n * sizeof *values));
    return static_cast<Value *>(memory);
}

/* Prints a call's status, and a hash of its output. */
template <class Value, class Call, class... Parameters>
void show(bool exact, Call call, rocrand_generator generator, Parameters... parameters)
{
    std::vector<Value> values(42);
    Value *output = on_device(values.data(), values.size());
    const int status = call(generator, output, values.size(), parameters...);
    REQUIRE(portrandDeviceSynchronize());
    REQUIRE(portrandMemcpy(values.data(), output, values.size() * sizeof *output));
    REQUIRE(portrandFree(output));
    printf(" %d:%04llx", status,
           exact ? hash_of(values.data(), values.size() * sizeof *output) >> 20 & 0xFFFF : 0);
}

void show_generator(int type)
{
    rocrand_generator generator = nullptr;
    printf("type %d: %d", type,
           rocrand_create_generator(&generator, static_cast<rocrand_rng_type>(type)));
    if (generator) {
        printf(" %d", rocrand_set_seed(generator, seed));
        printf(" %d", rocrand_set_seed_uint4(generator, {11, 222, 3333, 44444}));
        printf(" %d", rocrand_set_quasi_random_generator_dimensions(generator, 3));
        printf(" %d", rocrand_set_ordering(generator, ROCRAND_ORDERING_PSEUDO_LEGACY));
        printf(" %d", rocrand_set_offset(generator, 7));
        printf(" %d", rocrand_initialize_generator(generator));
        show<unsigned>(true, rocrand_generate, generator);
        show<u64>(true, rocrand_generate_long_long, generator);
        show<unsigned char>(true, rocrand_generate_char, generator);
        show<float>(false, rocrand_generate_normal, generator, 0.0f, 1.0f);
        show<unsigned short>(true, rocrand_generate_short, generator);
        show<double>(false, rocrand_generate_log_normal_double, generator, 0.0, 1.0);
        show<float>(true, rocrand_generate_uniform, generator);
        show<double>(true, rocrand_generate_uniform_double, generator);
        REQUIRE(rocrand_destroy_generator(generator));
    }
    printf("\n");
}

/* The first writes when its stream gets there. */
void show_host_generators()
{
    for (const auto create :
         {rocrand_create_generator_host, rocrand_create_generator_host_blocking}) {
        rocrand_generator generator = nullptr;
        unsigned words[4] = {};
        REQUIRE(create(&generator, ROCRAND_RNG_PSEUDO_PHILOX4_32_10));
        REQUIRE(rocrand_set_stream(generator, nullptr));
        REQUIRE(rocrand_generate(generator, words, 4));
        REQUIRE(portrandDeviceSynchronize());
        REQUIRE(rocrand_destroy_generator(generator));
        printf("host: %08x, %d\n", words[3], rocrand_generate(nullptr, words, 4));
    }
}

struct tables {
    const unsigned *vectors32;
    const u64 *vectors64;
    rocrand_discrete_distribution weights;
    rocrand_discrete_distribution poisson;
    rocrand_state_mtgp32 *twister;
    mtgp32_params *twister_sets;
};

tables make_tables()
{
    const unsigned *vectors32 = nullptr;
    const unsigned *constants32 = nullptr;
    const u64 *vectors64 = nullptr;
    const u64 *constants64 = nullptr;
    REQUIRE(rocrand_get_direction_vectors32(&vectors32,
                                            ROCRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6));
    REQUIRE(rocrand_get_direction_vectors64(&vectors64,
                                            ROCRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6));
    REQUIRE(rocrand_get_scramble_constants32(&constants32));
    REQUIRE(rocrand_get_scramble_constants64(&constants64));
    constexpr size_t dimensions = 20000;
    printf("tables: %llx %llx %llx %llx\n", hash_of(vectors32, dimensions * 32 * 4),
           hash_of(vectors64, dimensions * 64 * 8), hash_of(constants32, dimensions * 4),
           hash_of(constants64, dimensions * 8));

    tables made = {on_device(vectors32 + 96, 32),
                   on_device(vectors64 + 192, 64),
                   nullptr,
                   nullptr,
                   nullptr,
                   nullptr};
    const double weights[] = {3, 0, 1, 8, 0.5, 2, 2, 9, 0.25, 4, 1};
    printf("refusals: %d %d\n", rocrand_create_discrete_distribution(weights, 0, 0, &made.weights),
           rocrand_create_poisson_distribution(-1, &made.poisson));
    REQUIRE(rocrand_create_discrete_distribution(weights, 11, 100, &made.weights));
    REQUIRE(rocrand_create_poisson_distribution(1e4, &made.poisson));
    REQUIRE(portrandMalloc(reinterpret_cast<void **>(&made.twister), 300 * sizeof *made.twister));
    REQUIRE(
        portrandMalloc(reinterpret_cast<void **>(&made.twister_sets), sizeof *made.twister_sets));
    REQUIRE(rocrand_make_state_mtgp32(made.twister, mtgp32dc_params_fast_11213, 300, seed));
    REQUIRE(rocrand_make_constant(mtgp32dc_params_fast_11213, made.twister_sets));
    return made;
}

IN_KERNEL u64 mixed(u64 hash, u64 value)
{
    return (hash ^ value ^ value >> 32) * 0x9E3779B97F4A7C15ull;
}

template <class State>
IN_KERNEL u64 draw(State *state, const tables &with)
{
    u64 hash = mixed(1, rocrand(state));
    hash = mixed(hash, static_cast<u64>(static_cast<double>(rocrand_uniform(state)) * 0x1p62));
    hash = mixed(hash, rocrand_normal(state) < 20);
    hash = mixed(hash, static_cast<u64>(rocrand_uniform_double(state) * 0x1p62));
    hash = mixed(hash, rocrand_discrete(state, with.poisson) - 9300 < 1400);
    return mixed(hash, rocrand_discrete(state, with.weights));
}

template <class State>
IN_KERNEL u64 seeded(State *state, unsigned thread, const tables &with)
{
    rocrand_init(seed, thread, 3, state);
    return draw(state, with);
}

template <class Vector>
IN_KERNEL u64 with_last(u64 hash, Vector words)
{
    return mixed(mixed(hash, words.x), words.y);
}

template <class State, class Word, class... Constant>
IN_KERNEL u64 sobol(unsigned thread, const tables &with, const Word *vectors, Constant... constant)
{
    State state;
    rocrand_init(vectors, constant..., thread, &state);
    skipahead(5ull, &state);
    return draw(&state, with);
}

IN_KERNEL u64 from_state(int which, unsigned thread, const tables &with)
{
    u64 hash = 0;
    if (which == 0) {
        rocrand_state_philox4x32_10 state;
        hash = seeded(&state, thread, with);
        hash = with_last(hash, rocrand4(&state));
        return with_last(hash, rocrand_discrete4(&state, with.weights));
    }
    if (which == 1) {
        rocrand_state_xorwow state;
        return seeded(&state, thread, with);
    }
    if (which == 2) {
        rocrand_state_mrg32k3a state;
        return seeded(&state, thread, with);
    }
    if (which == 3) {
        rocrand_state_mrg31k3p state;
        return seeded(&state, thread, with);
    }
    if (which == 4) {
        rocrand_state_lfsr113 state;
        rocrand_init(four_words{11, 222, 3333, 44444}, thread, &state);
        return draw(&state, with);
    }
    if (which == 5) {
        rocrand_state_threefry2x32_20 state;
        hash = seeded(&state, thread, with);
        return with_last(hash, rocrand2(&state));
    }
    if (which == 6) {
        rocrand_state_threefry4x64_20 state;
        hash = seeded(&state, thread, with);
        return with_last(hash, rocrand4(&state));
    }
    return which == 7 ? sobol<rocrand_state_sobol32>(thread, with, with.vectors32)
                      : sobol<rocrand_state_scrambled_sobol64>(thread, with, with.vectors64, seed);
}

#if defined(__CUDACC__) || defined(__HIP__)
__global__ void from_states(int which, tables with, u64 *hashes)
{
    hashes[threadIdx.x] = from_state(which, threadIdx.x, with);
}

__global__ void from_twister(tables with, u64 *hashes)
{
    __shared__ rocrand_state_mtgp32 state;
    rocrand_mtgp32_block_copy(&with.twister[299], &state);
    if (threadIdx.x == 0) {
        rocrand_mtgp32_set_params(&state, with.twister_sets);
    }
    __syncthreads();
    const bool is_near = rocrand_normal2(&state).y < 20;
    hashes[threadIdx.x] = mixed(draw(&state, with), is_near);
}
#endif

void show_states()
{
    const tables with = make_tables();
    u64 hashes[threads] = {};
    u64 *output = on_device(hashes, threads);
    for (int which = 0; which < 9; ++which) {
#if defined(__CUDACC__) || defined(__HIP__)
        from_states<<<1, threads>>>(which, with, output);
#else
        for (unsigned thread = 0; thread < threads; ++thread) {
            output[thread] = from_state(which, thread, with);
        }
#endif
        REQUIRE(portrandMemcpy(hashes, output, sizeof hashes));
        printf("state %d: %llx\n", which, hash_of(hashes, sizeof hashes));
    }
#if defined(__CUDACC__) || defined(__HIP__)
    from_twister<<<1, threads>>>(with, output);
    REQUIRE(portrandMemcpy(hashes, output, sizeof hashes));
    printf("device alone: MTGP32 state: %llx\n", hash_of(hashes, sizeof hashes));
#endif
    REQUIRE(rocrand_destroy_discrete_distribution(with.weights));
    REQUIRE(rocrand_destroy_discrete_distribution(with.poisson));
    for (const void *memory : std::initializer_list<const void *>{
             with.vectors32, with.vectors64, with.twister, with.twister_sets, output}) {
        REQUIRE(portrandFree(const_cast<void *>(memory)));
    }
}

} // namespace

/* The generators whose start is long are left to the tests of the dialect. */
int main()
{
    require_device();
    for (const int type : {403, 404, 406, 408, 409, 410, 411, 412, 501, 502, 503, 504, 505}) {
        show_generator(type);
    }
    show_host_generators();
    show_states();
}
