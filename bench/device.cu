/* The device API beside the vendor's own: setting states up, and loops that load a state, draw from
 * it and store it. Each figure is followed by its speed as a multiple of the vendor's. */
#include "direct.h"
#include "timing.h"

#include <portrand/portrand_kernel.h>
#include <portrand/portrand_runtime.h>

#include <algorithm>
#include <cstdio>
#include <type_traits>

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned states = 1u << 20;
constexpr unsigned draws = 1024;

enum class draw {
    word,
    uniform,
    normal,
    normal_double,
    log_normal,
    word4,
    uniform4,
    normal4
};

template <class Values>
__device__ auto sum4(Values v)
{
    return v.x + v.y + v.z + v.w;
}

/* The call by the vendor's name or by ours. */
#define RETURN_EITHER(wrap, suffix, ...)                                                           \
    if constexpr (Direct) {                                                                        \
        return wrap(DIRECT(suffix)(__VA_ARGS__));                                                  \
    } else {                                                                                       \
        return wrap(portrand##suffix(__VA_ARGS__));                                                \
    }

template <draw Draw, bool Direct, class State>
__device__ __forceinline__ auto next(State *state)
{
    if constexpr (Draw == draw::word) {
        RETURN_EITHER(, , state)
    } else if constexpr (Draw == draw::uniform) {
        RETURN_EITHER(, _uniform, state)
    } else if constexpr (Draw == draw::normal) {
        RETURN_EITHER(, _normal, state)
    } else if constexpr (Draw == draw::normal_double) {
        RETURN_EITHER(, _normal_double, state)
    } else if constexpr (Draw == draw::log_normal) {
        RETURN_EITHER(, _log_normal, state, 0.5f, 0.25f)
    } else if constexpr (Draw == draw::word4) {
        RETURN_EITHER(sum4, 4, state)
    } else if constexpr (Draw == draw::uniform4) {
        RETURN_EITHER(sum4, _uniform4, state)
    } else {
        RETURN_EITHER(sum4, _normal4, state)
    }
}

template <bool Direct, class State>
__global__ void init_kernel(State *all, unsigned long long seed)
{
    const unsigned id = blockIdx.x * threads + threadIdx.x;
    State state;
    if constexpr (Direct) {
        DIRECT(_init)(seed, id, 0, &state);
    } else {
        portrand_init(seed, id, 0, &state);
    }
    all[id] = state;
}

template <draw Draw, bool Direct, class State>
__global__ void draw_kernel(State *all, unsigned count, double *sums)
{
    const unsigned id = blockIdx.x * threads + threadIdx.x;
    State state = all[id];
    decltype(next<Draw, Direct>(&state)) sum = 0;
    for (unsigned i = 0; i < count; ++i) {
        sum += next<Draw, Direct>(&state);
    }
    all[id] = state;
    sums[id] = sum;
}

struct memory {
    void *states;
    void *sums;
};

template <bool Direct, class State>
void set_up(void *context)
{
    init_kernel<Direct><<<states / threads, threads>>>(
        static_cast<State *>(static_cast<memory *>(context)->states), 42);
}

template <draw Draw, bool Direct, class State>
void draw_all(void *context)
{
    const memory *in = static_cast<memory *>(context);
    draw_kernel<Draw, Direct><<<states / threads, threads>>>(
        static_cast<State *>(in->states), draws, static_cast<double *>(in->sums));
}

template <class Theirs, class Vendor, class Portable>
struct engine {
    const char *name;
    memory *in;

    /* Takes turns, so that a drifting clock favours nobody. */
    template <class Figure>
    void row(const char *what, work *const (&timed)[3], Figure figure) const
    {
        work *const prepare[] = {set_up<true, Theirs>, set_up<false, Vendor>,
                                 set_up<false, Portable>};
        double seconds[] = {1e9, 1e9, 1e9};
        for (int turn = 0; turn < 6; ++turn) {
            prepare[turn % 3](in);
            seconds[turn % 3] = std::min(seconds[turn % 3], gpu_seconds(timed[turn % 3], in));
        }
        std::printf("| %-8s | %-19s | %8.3f | %8.3f (%.3f) | %8.3f (%.3f) |\n", name, what,
                    figure(seconds[0]), figure(seconds[1]), seconds[0] / seconds[1],
                    figure(seconds[2]), seconds[0] / seconds[2]);
    }

    template <draw Draw>
    void draw_row(const char *what) const
    {
        const double values = (Draw >= draw::word4 ? 4.0 : 1.0) * states * draws;
        row(what,
            {draw_all<Draw, true, Theirs>, draw_all<Draw, false, Vendor>,
             draw_all<Draw, false, Portable>},
            [=](double seconds) { return values / seconds / 1e9; });
    }

    void rows() const
    {
        row("init, ms", {set_up<true, Theirs>, set_up<false, Vendor>, set_up<false, Portable>},
            [](double seconds) { return seconds * 1e3; });
        draw_row<draw::word>("word");
        draw_row<draw::uniform>("uniform");
        draw_row<draw::normal>("normal");
        draw_row<draw::normal_double>("normal_double");
        draw_row<draw::log_normal>("log_normal");
        if constexpr (std::is_same<Theirs, direct::philox>::value) {
            draw_row<draw::word4>("word4");
            draw_row<draw::uniform4>("uniform4");
            draw_row<draw::normal4>("normal4");
        }
    }
};

} // namespace

int main()
{
    memory in = {};
    must(portrandMalloc(&in.states, states * size_t{128}));
    must(portrandMalloc(&in.sums, states * sizeof(double)));
    std::printf("2^20 states, %u calls each; draws in 10^9 values a second\n\n", draws);
    std::printf("| Engine | Call | " DIRECT_NAME " | Vendor state | Portable state |\n");
    std::printf("|---|---|---|---|---|\n");
    engine<direct::philox, portrandStatePhilox4_32_10_t, portrandPortableStatePhilox4_32_10_t>{
        "Philox", &in}
        .rows();
    engine<direct::xorwow, portrandStateXORWOW_t, portrandPortableStateXORWOW_t>{"XORWOW", &in}
        .rows();
    engine<direct::mrg32k3a, portrandStateMRG32k3a_t, portrandPortableStateMRG32k3a_t>{"MRG32k3a",
                                                                                       &in}
        .rows();
    must(portrandFree(in.states));
    must(portrandFree(in.sums));
}
