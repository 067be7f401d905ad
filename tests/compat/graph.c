/* A cuRAND program that replays a captured call. Renamed, it is a hipRAND program too. */
#include <curand.h>

#include "check.h"
#include "gpu.h"
#include "report.h"

enum {
    COUNT = 1000
};

static void check_replays(curandRngType_t type)
{
    curandGenerator_t captured = NULL;
    curandGenerator_t direct = NULL;
    GPU(Stream_t) stream = NULL;
    GPU(Graph_t) graph = NULL;
    GPU(GraphExec_t) runnable = NULL;
    void *output = NULL;
    REQUIRE(portrandMalloc(&output, COUNT * sizeof(float)));
    REQUIRE(GPU(StreamCreate)(&stream));
    REQUIRE(curandCreateGenerator(&captured, type));
    REQUIRE(curandCreateGeneratorHost(&direct, type));
    REQUIRE(curandSetStream(captured, stream));
    REQUIRE(GPU(StreamBeginCapture)(stream, GPU(StreamCaptureModeGlobal)));
    REQUIRE(curandGenerateUniform(captured, output, COUNT));
    REQUIRE(GPU(StreamEndCapture)(stream, &graph));
    REQUIRE(GPU(GraphInstantiateWithFlags)(&runnable, graph, 0));
    for (int call = 0; call < 4; ++call) {
        float actual[COUNT];
        float expected[COUNT];
        REQUIRE(call == 2 ? (int)curandGenerateUniform(captured, output, COUNT)
                          : (int)GPU(GraphLaunch)(runnable, stream));
        REQUIRE(GPU(StreamSynchronize)(stream));
        REQUIRE(portrandMemcpy(actual, output, sizeof actual));
        REQUIRE(curandGenerateUniform(direct, expected, COUNT));
        CHECK_SAME(actual, expected, COUNT, sizeof(float));
    }
    REQUIRE(GPU(GraphExecDestroy)(runnable));
    REQUIRE(GPU(GraphDestroy)(graph));
    REQUIRE(curandDestroyGenerator(captured));
    REQUIRE(curandDestroyGenerator(direct));
    REQUIRE(GPU(StreamDestroy)(stream));
    REQUIRE(portrandFree(output));
}

static void replays_give_the_numbers_of_direct_calls(void)
{
    check_replays(CURAND_RNG_PSEUDO_XORWOW);
    check_replays(CURAND_RNG_PSEUDO_MRG32K3A);
    check_replays(CURAND_RNG_PSEUDO_PHILOX4_32_10);
}

int main(void)
{
    if (check_have_device()) {
        RUN(replays_give_the_numbers_of_direct_calls);
    }
    return check_finish();
}
