#include "contract.h"
#include "generators.h"

#include <stdio.h>
#include <string.h>

struct subject subject;

static portrandStatus_t construct(portrandGenerator_t *generator)
{
    return constructor_of(subject.portable, true)(generator, subject.type);
}

portrandGenerator_t create(void)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(construct(&generator));
    return generator;
}

void check_same_position(portrandGenerator_t generator, portrandGenerator_t twin)
{
    float values[2][SAMPLE_COUNT];
    for (int i = 0; i < 2; ++i) {
        buffer output = buffer_create(sizeof values[i], 0, true);
        CHECK_OK(portrandGenerateUniform(i ? twin : generator, (void *)output.data, SAMPLE_COUNT));
        CHECK_OK(portrandDestroyGenerator(i ? twin : generator));
        CHECK_GPU(DeviceSynchronize());
        buffer_read(&output, 0, output.bytes, values[i]);
        buffer_destroy(&output);
    }
    CHECK_SAME(values[0], values[1], SAMPLE_COUNT, sizeof(float));
}

static void run_for_each(void (*topic)(void), char **names)
{
    for (; *names; ++names) {
        printf("%s\n", *names);
        subject.type = generator_named(*names);
        portrandGenerator_t generator = NULL;
        const portrandStatus_t status = construct(&generator);
        if (status == PORTRAND_STATUS_NOT_IMPLEMENTED && !subject.curand) {
            check_skip(portrandGetLastErrorMessage());
        } else if (CHECK_OK(status) && CHECK_OK(portrandDestroyGenerator(generator))) {
            topic();
        }
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } topics[] = {{"graphs", test_graphs},  {"captures", test_other_captures},
                  {"queues", test_queues},  {"errors", test_errors},
                  {"memory", test_memory},  {"devices", test_devices},
                  {"replays", test_replays}};
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    (void)portrandGetBackend(&backend);
    for (size_t i = 0; argc >= 4 && i < COUNT_OF(topics); ++i) {
        if (strcmp(argv[2], topics[i].name) == 0) {
            subject.portable = strcmp(argv[1], "portable") == 0;
            subject.curand = !subject.portable && backend == PORTRAND_BACKEND_NVIDIA;
            subject.rocrand = !subject.portable && !subject.curand;
            if (check_have_device()) {
                run_for_each(topics[i].run, argv + 3);
            }
            return check_finish();
        }
    }
    fputs("usage: portrand_gpu_contract vendor|portable "
          "graphs|captures|queues|errors|memory|devices|replays GENERATOR...\n",
          stderr);
    return 2;
}
