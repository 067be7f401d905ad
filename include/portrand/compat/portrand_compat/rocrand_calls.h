/* rocRAND's states and the calls on them, for rocrand_kernel.h. */
#ifndef PORTRAND_COMPAT_ROCRAND_CALLS_H
#define PORTRAND_COMPAT_ROCRAND_CALLS_H

using rocrand_state_philox4x32_10 = portrandRocrandStatePhilox4_32_10_t;
using rocrand_state_xorwow = portrandRocrandStateXORWOW_t;
using rocrand_state_mrg32k3a = portrandRocrandStateMRG32k3a_t;
using rocrand_state_mrg31k3p = portrandRocrandStateMRG31k3p_t;
using rocrand_state_lfsr113 = portrandRocrandStateLFSR113_t;
using rocrand_state_threefry2x32_20 = portrandRocrandStateThreefry2x32_t;
using rocrand_state_threefry2x64_20 = portrandRocrandStateThreefry2x64_t;
using rocrand_state_threefry4x32_20 = portrandRocrandStateThreefry4x32_t;
using rocrand_state_threefry4x64_20 = portrandRocrandStateThreefry4x64_t;
using rocrand_state_mtgp32 = portrandRocrandStateMtgp32_t;
using rocrand_state_sobol32 = portrandRocrandStateSobol32_t;
using rocrand_state_scrambled_sobol32 = portrandRocrandStateScrambledSobol32_t;
using rocrand_state_sobol64 = portrandRocrandStateSobol64_t;
using rocrand_state_scrambled_sobol64 = portrandRocrandStateScrambledSobol64_t;
using mtgp32_fast_params = portrandPortableMtgp32Params_t;
using mtgp32_params = portrandRocrandMtgp32KernelParams_t;

template <class State>
PORTRAND_INLINE void rocrand_init(portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset,
                                  State *state)
{
    portrand_init(seed, subsequence, offset, state);
}

PORTRAND_INLINE void rocrand_init(portrand_uint4 seed, portrand_u32 subsequence,
                                  portrand_u64 offset, rocrand_state_lfsr113 *state)
{
    portrand_init(seed, subsequence, offset, state);
}

PORTRAND_INLINE void rocrand_init(portrand_uint4 seed, portrand_u32 subsequence,
                                  rocrand_state_lfsr113 *state)
{
    portrand_init(seed, subsequence, 0, state);
}

template <class Word, class State>
PORTRAND_INLINE void rocrand_init(const Word *vectors, portrand_u64 offset, State *state)
{
    portrand_init(vectors, offset, state);
}

template <class Word, class State>
PORTRAND_INLINE void rocrand_init(const Word *vectors,
                                  portrand_cpp::detail::word_of<State> scramble,
                                  portrand_u64 offset, State *state)
{
    portrand_init(vectors, scramble, offset, state);
}

#define PORTRAND_AS_SKIP(name)                                                                     \
    template <class Own>                                                                           \
    PORTRAND_INLINE void name(portrand_u64 n, portrand_rocrand_state<Own> *state)                  \
    {                                                                                              \
        portrand_##name(n, state);                                                                 \
    }
PORTRAND_AS_SKIP(skipahead)
PORTRAND_AS_SKIP(skipahead_subsequence)
PORTRAND_AS_SKIP(skipahead_sequence)
#undef PORTRAND_AS_SKIP

template <class State>
PORTRAND_INLINE portrand_cpp::detail::word_of<State> rocrand(State *state)
{
    return portrand(state);
}

#define PORTRAND_AS_CALL(result, suffix, call, arguments, ...)                                     \
    template <class State>                                                                         \
    PORTRAND_INLINE result rocrand##suffix(__VA_ARGS__)                                            \
    {                                                                                              \
        return portrand##call arguments;                                                           \
    }
#define PORTRAND_AS_PLAIN_CALL(result, suffix, call)                                               \
    PORTRAND_AS_CALL(result, suffix, call, (state), State *state)
#define PORTRAND_AS_LOG_NORMAL(result, suffix, call, real)                                         \
    PORTRAND_AS_CALL(result, suffix, call, (state, mean, stddev), State *state, real mean,         \
                     real stddev)
/* clang-format off */
PORTRAND_AS_PLAIN_CALL(float, _uniform, _uniform)
PORTRAND_AS_PLAIN_CALL(portrand_float2, _uniform2, _uniform2)
PORTRAND_AS_PLAIN_CALL(portrand_float4, _uniform4, _uniform4)
PORTRAND_AS_PLAIN_CALL(double, _uniform_double, _uniform_double)
PORTRAND_AS_PLAIN_CALL(portrand_double2, _uniform_double2, _uniform2_double)
PORTRAND_AS_PLAIN_CALL(portrand_double4, _uniform_double4, _uniform4_double)
PORTRAND_AS_PLAIN_CALL(float, _normal, _normal)
PORTRAND_AS_PLAIN_CALL(portrand_float4, _normal4, _normal4)
PORTRAND_AS_PLAIN_CALL(double, _normal_double, _normal_double)
PORTRAND_AS_PLAIN_CALL(portrand_double4, _normal_double4, _normal4_double)
PORTRAND_AS_LOG_NORMAL(float, _log_normal, _log_normal, float)
PORTRAND_AS_LOG_NORMAL(portrand_float4, _log_normal4, _log_normal4, float)
PORTRAND_AS_LOG_NORMAL(double, _log_normal_double, _log_normal_double, double)
PORTRAND_AS_LOG_NORMAL(portrand_double4, _log_normal_double4, _log_normal4_double, double)
PORTRAND_AS_CALL(portrand_u32, _poisson, _poisson, (state, rate), State *state, double rate)
PORTRAND_AS_CALL(portrand_uint4, _poisson4, _poisson4, (state, rate), State *state, double rate)
/* clang-format on */
#undef PORTRAND_AS_LOG_NORMAL
#undef PORTRAND_AS_PLAIN_CALL
#undef PORTRAND_AS_CALL

/* MTGP32 has pairs too, which portrand's calls would refuse. */
#define PORTRAND_AS_PAIRS(suffix, type, real)                                                      \
    template <class State,                                                                         \
              portrand_cpp::detail::only_if_t<!portrand_cpp::detail::traits<State>::quasi> = 0>    \
    PORTRAND_INLINE portrand_##real##2 rocrand_normal##suffix(State state[1])                      \
    {                                                                                              \
        const auto z = portrand_draw_normal_pair_##type(portrand_cpp::detail::any_source(state));  \
        return portrand_##real##2 {z.x, z.y};                                                      \
    }                                                                                              \
    template <class State>                                                                         \
    PORTRAND_INLINE portrand_##real##2 rocrand_log_normal##suffix(State state[1], real mean,       \
                                                                  real stddev)                     \
    {                                                                                              \
        const auto z = portrand_pair_for_log_##type(portrand_cpp::detail::any_source(state));      \
        return portrand_##real##2 {portrand_log_normal_of_##type(z.x, mean, stddev),               \
                                   portrand_log_normal_of_##type(z.y, mean, stddev)};              \
    }
PORTRAND_AS_PAIRS(2, f32, float)
PORTRAND_AS_PAIRS(_double2, f64, double)
#undef PORTRAND_AS_PAIRS

PORTRAND_INLINE portrand_uint4 rocrand4(rocrand_state_philox4x32_10 *state)
{
    return portrand4(state);
}

PORTRAND_INLINE portrand_uint4 rocrand4(rocrand_state_threefry4x32_20 *state)
{
    const portrand_block words = portrand_draw_words(portrand_cpp::detail::any_source(state), 4);
    return portrand_uint4{words.word[0], words.word[1], words.word[2], words.word[3]};
}

#ifdef PORTRAND_COMPAT_VECTORS
using portrand_rocrand_uint2 = uint2;
using portrand_rocrand_ulonglong2 = ulonglong2;
#ifdef __NV_SILENCE_DEPRECATION_BEGIN
__NV_SILENCE_DEPRECATION_BEGIN
using portrand_rocrand_ulonglong4 = ulonglong4;
__NV_SILENCE_DEPRECATION_END
#else
using portrand_rocrand_ulonglong4 = ulonglong4;
#endif
#else
using portrand_rocrand_uint2 = portrand_words2;
struct portrand_rocrand_ulonglong2 {
    portrand_u64 x, y;
};
struct portrand_rocrand_ulonglong4 {
    portrand_u64 x, y, z, w;
};
#endif

template <int Bits, class Pair = typename portrand_cpp::detail::choice<
                        Bits == 32, portrand_rocrand_uint2, portrand_rocrand_ulonglong2>::type>
PORTRAND_INLINE Pair rocrand2(portrand_rocrand_state<portrand_threefry_state<2, Bits, true>> *state)
{
    const auto first = portrand(state);
    return Pair{first, portrand(state)};
}

template <class Four = portrand_rocrand_ulonglong4>
PORTRAND_INLINE Four rocrand4(rocrand_state_threefry4x64_20 *state)
{
    portrand_u64 words[4];
    PORTRAND_UNROLL
    for (portrand_u64 &word : words) {
        word = portrand(state);
    }
    return Four{words[0], words[1], words[2], words[3]};
}

/* Sobol searches the CDF, which keeps its points even. The others take an alias. */
template <class Own, class Plain>
PORTRAND_INLINE portrand_u32 portrand_rocrand_discrete(
    portrand_rocrand_source<Own, Plain> source, const rocrand_discrete_distribution_st &table)
{
    using engine = portrand_cpp::detail::rocrand_engine<Own>;
    const double uniform =
        engine::wide ? portrand_mul_f64(portrand_f64_from_53(portrand_draw_u64(source) >> 11),
                                        PORTRAND_TWO_TO_MINUS_53)
                     : portrand_mul_f64(portrand_draw_word(source), PORTRAND_TWO_TO_MINUS_32);
    if (!portrand_cpp::detail::traits<Own>::quasi) {
        const double place = portrand_mul_f64(uniform, table.size);
        const auto i = static_cast<portrand_u32>(place);
        return table.offset +
               (portrand_add_f64(place, -static_cast<double>(i)) < table.probability[i]
                    ? i
                    : table.alias[i]);
    }
    portrand_u32 first = 0;
    for (portrand_u32 last = table.size - 1; first < last;) {
        const portrand_u32 middle = first + (last - first) / 2;
        if (uniform > table.cdf[middle] || table.cdf[middle] == 0) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return table.offset + first;
}

template <class State>
PORTRAND_INLINE portrand_u32 rocrand_discrete(State *state,
                                              rocrand_discrete_distribution distribution)
{
    return portrand_rocrand_discrete(portrand_cpp::detail::any_source(state), *distribution);
}

PORTRAND_INLINE portrand_uint4 rocrand_discrete4(rocrand_state_philox4x32_10 *state,
                                                 rocrand_discrete_distribution distribution)
{
    portrand_u32 values[4];
    PORTRAND_UNROLL
    for (portrand_u32 &value : values) {
        value = rocrand_discrete(state, distribution);
    }
    return portrand_uint4{values[0], values[1], values[2], values[3]};
}

PORTRAND_INLINE void rocrand_mtgp32_block_copy(rocrand_state_mtgp32 *from, rocrand_state_mtgp32 *to)
{
    portrand_mtgp32_block_copy(from, to);
}

PORTRAND_INLINE void rocrand_mtgp32_set_params(rocrand_state_mtgp32 *state, mtgp32_params *params)
{
    portrand_mtgp32_set_params(state, params);
}

#ifndef PORTRAND_COMPAT_DEVICE_ONLY
/* The real ones give this for every failure. */
static inline rocrand_status portrand_rocrand_made(portrandStatus_t status)
{
    return status == PORTRAND_STATUS_SUCCESS ? ROCRAND_STATUS_SUCCESS
                                             : ROCRAND_STATUS_ALLOCATION_FAILED;
}

static inline rocrand_status rocrand_make_state_mtgp32(rocrand_state_mtgp32 *states,
                                                       mtgp32_fast_params *params, int n,
                                                       unsigned long long seed)
{
    return portrand_rocrand_made(portrandMakeRocrandMTGP32KernelState(states, params, n, seed));
}

static inline rocrand_status rocrand_make_constant(const mtgp32_fast_params *params,
                                                   mtgp32_params *kernel_params)
{
    return portrand_rocrand_made(portrandMemcpy(kernel_params, params, sizeof *kernel_params));
}
#endif

#endif
