/* A captured graph replays with fresh, reproducible numbers, and follows a changed key. */
#include "gpu.h"
#include "support.h"

#include <portrand/portrand_runtime.h>

#define CHECK_GPU(call) CHECK_EQUAL(GPU call, GPU(Success))

enum {
    N = 5000,
    CHILDREN = 50
};

typedef struct memory {
    portrandKey_t key;
    unsigned long long counter;
    float normals[N];
    portrandKey_t children[CHILDREN];
    unsigned counts[N];
} memory;

/* One step of a program: values from the key, and values from each of its children. */
static void step(portrandKeySource_t source, memory *at, const portrandKeyOptions_t *options)
{
    CHECK_OK(portrandKeyFill(source, portrandNormalLaw(PORTRAND_TYPE_F32, 0, 1), at->normals, 0, N,
                             options));
    CHECK_OK(portrandKeySplit(source, at->children, 0, CHILDREN, options));
    CHECK_OK(portrandKeyFill(portrandFromKeys(at->children, CHILDREN), portrandPoissonLaw(30),
                             at->counts, 0, N / CHILDREN, options));
}

static void replays(void)
{
    static memory actual;
    static memory expected;
    memory *device = NULL;
    portrandKeyOptions_t options = {0};
    CHECK_OK(portrandMalloc((void **)&device, sizeof *device));
    CHECK_OK(portrandStreamCreate(&options.stream));

    GPU(Graph_t) graph = NULL;
    GPU(GraphExec_t) replay = NULL;
    CHECK_GPU((StreamBeginCapture)(options.stream, GPU(StreamCaptureModeGlobal)));
    CHECK_STATUS(
        portrandKeySplit(portrandFromKey(portrandKey(1)), device->children, 0, 1, &options),
        PORTRAND_STATUS_NOT_IMPLEMENTED);
    CHECK(strstr(portrandGetLastErrorMessage(), "portrandFromCounter") != NULL);
    step(portrandFromCounter(&device->key, &device->counter), device, &options);
    CHECK_OK(portrandKeyAdvance(&device->counter, 1, &options));
    CHECK_GPU((StreamEndCapture)(options.stream, &graph));
    CHECK_GPU((GraphInstantiateWithFlags)(&replay, graph, 0));

    /* The second seed is a changed key; the third goes back to the start. */
    const unsigned long long seeds[] = {42, 43, 42};
    for (size_t i = 0; i < 3 * COUNT_OF(seeds); ++i) {
        if (i % 3 == 0) {
            expected.key = portrandKey(seeds[i / 3]);
            expected.counter = 0;
            CHECK_OK(portrandMemcpy(device, &expected, offsetof(memory, normals)));
        }
        const float before = actual.normals[0];
        CHECK_GPU((GraphLaunch)(replay, options.stream));
        CHECK_OK(portrandStreamSynchronize(options.stream));
        CHECK_OK(portrandMemcpy(&actual, device, sizeof actual));
        step(portrandFromKey(portrand_key_at_counter(expected.key, expected.counter++)), &expected,
             &on_host);
        CHECK_SAME(&actual, &expected, sizeof actual / 4, 4);
        CHECK(actual.normals[0] != before);
    }
    CHECK_GPU((GraphExecDestroy)(replay));
    CHECK_GPU((GraphDestroy)(graph));
    CHECK_OK(portrandStreamDestroy(options.stream));
    CHECK_OK(portrandFree(device));
}

int main(void)
{
    if (check_have_device()) {
        RUN(replays);
    }
    return check_finish();
}
