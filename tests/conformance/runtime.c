/* portrand_runtime.h, and the other calls that need a device but no generator. */
#include "subject.h"

#include <math.h>
#include <string.h>

static const portrandStatus_t out_of_range = PORTRAND_STATUS_OUT_OF_RANGE;

static void devices_can_be_chosen_and_named(void)
{
    int count = 0;
    int current = -1;
    char name[256] = "";
    CHECK_OK(portrandGetDeviceCount(&count));
    for (int device = count - 1; device >= 0; --device) {
        CHECK_OK(portrandSetDevice(device));
        CHECK_OK(portrandGetDevice(&current));
        CHECK_EQUAL(current, device);
        CHECK_OK(portrandDeviceSynchronize());
        CHECK(CHECK_OK(portrandGetDeviceName(device, name, sizeof name)) && strlen(name) > 0);
    }
    char cut[4] = "###";
    CHECK_OK(portrandGetDeviceName(0, cut, 2));
    CHECK(cut[0] == name[0] && cut[1] == '\0' && cut[2] == '#');
    CHECK_REFUSED(portrandSetDevice(-1), out_of_range, "-1");
    CHECK_STATUS(portrandSetDevice(count), out_of_range);
    CHECK_STATUS(portrandGetDeviceName(count, name, sizeof name), out_of_range);
    CHECK_STATUS(portrandGetDeviceName(0, name, 0), out_of_range);
}

static void copies_go_in_every_direction(void)
{
    const char text[] = "to the device, across it and back";
    char back[sizeof text] = "";
    buffer first = buffer_create(sizeof text, 1, true);
    buffer second = buffer_create(sizeof text, 2, true);
    portrandStream_t stream = NULL;
    CHECK(CHECK_OK(portrandStreamCreate(&stream)) && stream);
    CHECK_OK(portrandMemcpy(first.data, text, sizeof text));
    CHECK_OK(portrandMemcpyAsync(second.data, first.data, sizeof text, stream));
    CHECK_OK(portrandMemcpyAsync(back, second.data, sizeof text, stream));
    CHECK_OK(portrandStreamSynchronize(stream));
    CHECK_SAME(back, text, sizeof text, 1);
    CHECK_OK(portrandMemcpy(back, "host", 4));
    CHECK_SAME(back, "host", 4, 1);
    CHECK_OK(portrandStreamDestroy(stream));
    buffer_destroy(&first);
    buffer_destroy(&second);
}

static void nothing_is_a_valid_amount(void)
{
    void *memory = &memory;
    CHECK(CHECK_OK(portrandMalloc(&memory, 0)) && memory == NULL);
    CHECK_OK(portrandFree(NULL));
    CHECK_OK(portrandMemcpy(NULL, NULL, 0));
    CHECK_OK(portrandMemcpyAsync(NULL, NULL, 0, NULL));
    CHECK_OK(portrandStreamSynchronize(NULL));
    CHECK_OK(portrandStreamDestroy(NULL));
}

static void null_pointers_are_refused(void)
{
    char byte = 0;
    CHECK_STATUS(portrandGetDeviceCount(NULL), out_of_range);
    CHECK_STATUS(portrandGetDevice(NULL), out_of_range);
    CHECK_STATUS(portrandGetDeviceName(0, NULL, 8), out_of_range);
    CHECK_STATUS(portrandMalloc(NULL, 8), out_of_range);
    CHECK_STATUS(portrandMemcpy(NULL, &byte, 1), out_of_range);
    CHECK_STATUS(portrandMemcpy(&byte, NULL, 1), out_of_range);
    CHECK_STATUS(portrandStreamCreate(NULL), out_of_range);
}

static void a_failed_allocation_does_no_harm(void)
{
    void *memory = NULL;
    CHECK_STATUS(portrandMalloc(&memory, SIZE_MAX / 2 + 1), PORTRAND_STATUS_ALLOCATION_FAILED);
    CHECK(memory == NULL);
    CHECK_OK(portrandMalloc(&memory, 8));
    CHECK_OK(portrandFree(memory));
    CHECK_OK(portrandDeviceSynchronize());
}

static void poisson_distributions_take_the_whole_range(void)
{
    const double limit = 2e9;
    const double good[] = {0, 1e-3, 400000, limit};
    const double bad[] = {-1, NAN, INFINITY, limit + 1};
    for (size_t i = 0; i < COUNT_OF(good); ++i) {
        check_context("rates %g and %g", good[i], bad[i]);
        portrandDiscreteDistribution_t table = NULL;
        CHECK_REFUSED(portrandCreatePoissonDistribution(bad[i], &table), out_of_range, "rate");
        CHECK(table == NULL);
        CHECK(CHECK_OK(portrandCreatePoissonDistribution(good[i], &table)) && table);
        CHECK_OK(portrandDestroyDistribution(table));
    }
    CHECK_STATUS(portrandCreatePoissonDistribution(1, NULL), out_of_range);
    CHECK_OK(portrandDestroyDistribution(NULL));
}

void test_runtime(void)
{
    if (check_have_device()) {
        RUN(devices_can_be_chosen_and_named);
        RUN(copies_go_in_every_direction);
        RUN(nothing_is_a_valid_amount);
        RUN(null_pointers_are_refused);
        RUN(a_failed_allocation_does_no_harm);
        RUN(poisson_distributions_take_the_whole_range);
    }
}
