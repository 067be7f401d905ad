/* Faulty kernels show their faults on the emulator, and their sound twins do not. */
#include "support.hpp"

#include <algorithm>
#include <cstdlib>

namespace
{

constexpr unsigned threads = 256;

__global__ void broadcast(unsigned *seen, unsigned writer, bool with_barrier)
{
    __shared__ volatile unsigned message;
    if (threadIdx.x == writer) {
        message = 42;
    }
    if (with_barrier) {
        __syncthreads();
    }
    seen[threadIdx.x] = message;
}

bool all_hear(unsigned writer, bool with_barrier)
{
    auto *seen = pinned_zeros<unsigned>(threads);
    broadcast<<<1, threads>>>(seen, writer, with_barrier);
    CHECK_HIP(hipDeviceSynchronize());
    return std::count(seen, seen + threads, 42) == threads;
}

/* Each order of the waves shows one of the two. */
void a_missing_barrier_shows()
{
    const char *reverse = std::getenv("PORTRAND_EMULATED_REVERSE");
    const bool last_first = reverse && std::strcmp(reverse, "1") == 0;
    CHECK(all_hear(0, true) && all_hear(threads - 1, true));
    CHECK_EQUAL(all_hear(0, false), !last_first);
    CHECK_EQUAL(all_hear(threads - 1, false), last_first);
}

/* Each group of 32 threads is to learn its first thread's number. */
__global__ void share_in_groups(unsigned *seen, int width)
{
    seen[threadIdx.x] = __shfl(unsigned{threadIdx.x}, 0, width > 0 ? width : warpSize);
}

bool groups_agree(int width)
{
    auto *seen = pinned_zeros<unsigned>(threads);
    share_in_groups<<<1, threads>>>(seen, width);
    CHECK_HIP(hipDeviceSynchronize());
    unsigned thread = 0;
    return std::all_of(seen, seen + threads, [&](unsigned it) { return it == thread++ / 32 * 32; });
}

void assuming_32_lanes_shows_where_there_are_64()
{
    hipDeviceProp_t properties;
    CHECK_HIP(hipGetDeviceProperties(&properties, 0));
    CHECK(groups_agree(32));
    CHECK_EQUAL(groups_agree(0), std::strncmp(properties.gcnArchName, "gfx9", 4) != 0);
}

__global__ void multiply_and_add(float *x)
{
    {
#pragma clang fp contract(fast)
        x[3] = x[0] * x[0] + x[2];
    }
    {
#pragma clang fp contract(off)
        x[4] = x[1] * x[1] + x[2];
    }
}

/* (1 + 2^-12)^2 is 1 + 2^-11 + 2^-24, whose last term a float drops. */
void a_fused_multiply_and_add_shows()
{
    auto *x = pinned_zeros<float>(5);
    x[0] = x[1] = 1 + 0x1p-12F;
    x[2] = -(1 + 0x1p-11F);
    multiply_and_add<<<1, 1>>>(x);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_NEAR(x[3], 0x1p-24, 0);
    CHECK_NEAR(x[4], 0, 0);
}

__global__ void write_each(char *bytes)
{
    bytes[threadIdx.x] = 1;
}

__global__ void write_shared(unsigned *seen, unsigned last)
{
    __shared__ unsigned words[threads];
    words[threadIdx.x + last + 1 - threads] = 1;
    __syncthreads();
    seen[threadIdx.x] = words[threadIdx.x];
}

void a_stray_write_stops_the_program()
{
    char *bytes = nullptr;
    auto *seen = pinned_zeros<unsigned>(threads);
    CHECK_HIP(hipMalloc(&bytes, 100));
    write_each<<<1, 100>>>(bytes);
    write_shared<<<1, threads>>>(seen, threads - 1);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQUAL(seen[threads - 1], 1);

    char on_host[100];
    const auto to_bytes = [&] { write_each<<<1, 100>>>(bytes); };
    check_stops([&] { write_each<<<1, 101>>>(bytes); }, "write_each", "outside device memory");
    check_stops([&] { write_each<<<1, 100>>>(on_host); }, "write_each", "outside device memory");
    check_stops([&] { write_shared<<<1, threads>>>(seen, threads); }, "write_shared",
                "shared memory");
    if (hipSetDevice(1) == hipSuccess) {
        check_stops(to_bytes, "write_each", "the memory of device 0");
        CHECK_HIP(hipSetDevice(0));
    }
    CHECK_HIP(hipFree(bytes));
    check_stops(to_bytes, "write_each", "outside device memory");
}

__global__ void halt()
{
    asm volatile("s_sethalt 1");
}

void an_unknown_instruction_stops_the_program()
{
    check_stops([] { halt<<<1, 1>>>(); }, "4halt", "s_sethalt is not implemented");
}

/* The sums are exact, so their order does not matter. */
__global__ void add_up(unsigned *count, double *sum)
{
    const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    atomicAdd(count, 1);
    atomicAdd(sum, block * blockDim.x * blockDim.y * blockDim.z + thread);
}

void every_thread_of_a_grid_runs_once()
{
    auto *count = pinned_zeros<unsigned>(1);
    auto *sum = pinned_zeros<double>(1);
    add_up<<<dim3(2, 3, 4), dim3(3, 5, 7)>>>(count, sum);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQUAL(*count, 24 * 105);
    CHECK_NEAR(*sum, 2520.0 * 2519 / 2, 0);
}

} // namespace

int main()
{
    if (on_emulator()) {
        RUN(a_missing_barrier_shows);
        RUN(assuming_32_lanes_shows_where_there_are_64);
        RUN(a_fused_multiply_and_add_shows);
        RUN(a_stray_write_stops_the_program);
        RUN(an_unknown_instruction_stops_the_program);
        RUN(every_thread_of_a_grid_runs_once);
    }
    return check_finish();
}
