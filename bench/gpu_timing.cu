#include "gpu.h"
#include "timing.h"

#include <cstdio>
#include <cstdlib>

namespace
{

constexpr unsigned threads = 256;

void must_run(gpu_error error)
{
    if (error != GPU(Success)) {
        std::fprintf(stderr, "%s\n", GPU(GetErrorString)(error));
        std::exit(EXIT_FAILURE);
    }
}

/* The words vary, as random ones do. */
__global__ void store_only(uint4 *output)
{
    const unsigned i = blockIdx.x * threads + threadIdx.x;
    const unsigned word = i * 2654435761u;
    output[i] = make_uint4(word, ~word, word * 3, word * 77);
}

struct array {
    void *data;
    size_t bytes;
};

void fill(void *context)
{
    const array *output = static_cast<array *>(context);
    const auto blocks = static_cast<unsigned>(output->bytes / sizeof(uint4) / threads);
    store_only<<<blocks, threads>>>(static_cast<uint4 *>(output->data));
}

} // namespace

double gpu_seconds(work *call, void *context)
{
    GPU(Event_t) start = nullptr;
    GPU(Event_t) stop = nullptr;
    must_run(GPU(EventCreate)(&start));
    must_run(GPU(EventCreate)(&stop));
    call(context);
    call(context);
    double seconds[SAMPLES];
    for (double &sample : seconds) {
        must_run(GPU(EventRecord)(start, nullptr));
        call(context);
        must_run(GPU(EventRecord)(stop, nullptr));
        must_run(GPU(EventSynchronize)(stop));
        float milliseconds = 0;
        must_run(GPU(EventElapsedTime)(&milliseconds, start, stop));
        sample = milliseconds / 1e3;
    }
    must_run(GPU(GetLastError)());
    must_run(GPU(EventDestroy)(start));
    must_run(GPU(EventDestroy)(stop));
    return median(seconds);
}

double store_only_speed(void *output, size_t bytes)
{
    array whole = {output, bytes};
    return static_cast<double>(bytes) / gpu_seconds(fill, &whole) / 1e9;
}
