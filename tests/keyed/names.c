/* Kernel names: their spelling, and that each is read back and nothing else is. */
#include "support.h"

enum {
    ROOM = 256
};

static uint64_t seed = 11;

static size_t below(size_t limit)
{
    return check_random(&seed) % limit;
}

static void check_name(const portrandKernel_t *kernel, portrandNameForm_t form,
                       const char *expected)
{
    char name[ROOM];
    check_context("%s", expected);
    CHECK_EQUAL(portrandFormatKernelName(name, sizeof name, kernel, form), strlen(expected));
    CHECK(strcmp(name, expected) == 0);
}

static void spelling(void)
{
    portrandKernel_t kernel = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                               .type = PORTRAND_TYPE_F32};
    check_name(&kernel, PORTRAND_NAME_TARGET,
               "portrand.kernel.random.philox_key_uniform_family_10r_256_f32");
    check_name(&kernel, PORTRAND_NAME_ENTRY,
               "portrand_kernel_random_philox_key_uniform_family_10r_256_f32");
    check_name(&kernel, PORTRAND_NAME_ENCODED, "portrand__philox_key_uniform__030a00a100");
    memcpy(kernel.label, "a__b", 5);
    check_name(&kernel, PORTRAND_NAME_ENCODED, "portrand__philox_key_uniform__030a00a100__a__b");
    memcpy(kernel.arch, "gfx90a", 7);
    kernel.counter = 1;
    check_name(&kernel, PORTRAND_NAME_ENCODED,
               "portrand__philox_key_counter_uniform__030a10a100_gfx90a__a__b");
    kernel = (portrandKernel_t){.distribution = PORTRAND_DISTRIBUTION_SPLIT,
                                .type = PORTRAND_TYPE_KEY,
                                .rounds = 7,
                                .block_size = 1024,
                                .arch = "90"};
    check_name(&kernel, PORTRAND_NAME_TARGET,
               "portrand.kernel.random.philox_key_split_family_7r_1024_key");
    check_name(&kernel, PORTRAND_NAME_ENCODED, "portrand__philox_key_split__0101007400_90");
}

static void formatting_works_as_snprintf_does(void)
{
    portrandKernel_t kernel;
    CHECK_OK(portrandGetKernel(0, &kernel));
    char whole[ROOM];
    const int length = portrandFormatKernelName(whole, ROOM, &kernel, PORTRAND_NAME_ENTRY);
    CHECK_EQUAL(portrandFormatKernelName(NULL, 0, &kernel, PORTRAND_NAME_ENTRY), length);
    char part[] = "..........";
    CHECK_EQUAL(portrandFormatKernelName(part, 5, &kernel, PORTRAND_NAME_ENTRY), length);
    CHECK_SAME(part, "port\0.....", sizeof part, 1);

    CHECK(portrandFormatKernelName(NULL, 1, &kernel, PORTRAND_NAME_ENTRY) < 0);
    CHECK(portrandFormatKernelName(whole, ROOM, NULL, PORTRAND_NAME_ENTRY) < 0);
    CHECK(portrandFormatKernelName(whole, ROOM, &kernel, (portrandNameForm_t)3) < 0);
    memcpy(kernel.arch, "sm_90", 6);
    CHECK(portrandFormatKernelName(whole, ROOM, &kernel, PORTRAND_NAME_ENCODED) < 0);
    memset(kernel.arch, 'a', sizeof kernel.arch);
    CHECK(portrandFormatKernelName(whole, ROOM, &kernel, PORTRAND_NAME_ENCODED) < 0);
    CHECK_STATUS(portrandGetKernel(portrandGetKernelCount(), &kernel),
                 PORTRAND_STATUS_OUT_OF_RANGE);
}

static void random_text(char *text, size_t room, const char *letters)
{
    const size_t lengths[] = {0, below(6), room - 1};
    for (size_t i = lengths[below(3)]; i-- > 0;) {
        text[i] = letters[below(strlen(letters))];
    }
}

static portrandKernel_t random_kernel(portrandNameForm_t form)
{
    portrandKernel_t kernel;
    CHECK_OK(portrandGetKernel(below(portrandGetKernelCount()), &kernel));
    kernel.rounds = PORTRAND_MIN_ROUNDS + (unsigned)below(10);
    kernel.block_size = 1 + (unsigned)below(PORTRAND_MAX_BLOCK_SIZE);
    if (form == PORTRAND_NAME_ENCODED) {
        random_text(kernel.arch, sizeof kernel.arch, "gfx90a");
        random_text(kernel.label, sizeof kernel.label, "___aZ9");
        kernel.label[0] = kernel.label[0] == '9' ? '_' : kernel.label[0];
    }
    return kernel;
}

static void names_are_read_back(void)
{
    for (int i = 0; i < 6000; ++i) {
        const portrandNameForm_t form = (portrandNameForm_t)(i % 3);
        const portrandKernel_t kernel = random_kernel(form);
        char name[ROOM];
        CHECK(portrandFormatKernelName(name, sizeof name, &kernel, form) < ROOM);
        check_context("%s", name);
        portrandKernel_t read = {0};
        CHECK_OK(portrandParseKernelName(name, &read));
        CHECK(read.distribution == kernel.distribution && read.type == kernel.type &&
              read.counter == kernel.counter && read.rounds == kernel.rounds &&
              read.block_size == kernel.block_size && strcmp(read.arch, kernel.arch) == 0 &&
              strcmp(read.label, kernel.label) == 0);
    }
}

/* A damaged name is refused, unless it has become another kernel's. */
static void damaged_names(void)
{
    int refused = 0;
    for (int i = 0; i < 3000; ++i) {
        const portrandNameForm_t form = (portrandNameForm_t)(i % 3);
        portrandKernel_t kernel = random_kernel(form);
        char name[ROOM];
        const size_t length = (size_t)portrandFormatKernelName(name, sizeof name, &kernel, form);
        name[below(length)] = "_.0 9fX-"[below(9)];
        if (portrandParseKernelName(name, &kernel) == PORTRAND_STATUS_SUCCESS) {
            check_name(&kernel, form, name);
        } else {
            ++refused;
        }
    }
    CHECK(refused > 2000);
}

static void malformed_names(void)
{
    const char *const names[] = {
        "",
        "portrand__",
        "portrand.kernel.random.philox_key_uniform_family_6r_256_f32",
        "portrand.kernel.random.philox_key_uniform_family_0r_0_f32",
        "portrand.kernel.random.philox_key_uniform_family_010r_256_f32",
        "portrand.kernel.random.philox_key_uniform_family_4294967306r_256_f32",
        "portrand.kernel.random.philox_key_uniform_family_10r_256_u32",
        "portrand.kernel.random.philox_key_uniform_family_10r_256_f32_",
        "portrand_kernel.random.philox_key_uniform_family_10r_256_f32",
        "portrand__philox_key_normal__030a00a100",
        "portrand__philox_key_counter_uniform__030a20a100",
        "portrand__philox_key_uniform__030a00a10",
        "portrand__philox_key_uniform__030a00a100_",
        "portrand__philox_key_uniform__030a00a100__",
        "portrand__philox_key_uniform__030a00a100_90_x",
        "portrand__philox_key_uniform__030a00a100_90__9",
        "portrand__philox_key_uniform__030a00a100_0123456789abcdef"};
    for (size_t i = 0; i < COUNT_OF(names); ++i) {
        check_context("%s", names[i]);
        portrandKernel_t kernel = {.rounds = 99};
        CHECK_STATUS(portrandParseKernelName(names[i], &kernel), PORTRAND_STATUS_OUT_OF_RANGE);
        CHECK(strstr(portrandGetLastErrorMessage(), names[i]) && kernel.rounds == 99);
    }
}

static void enum_values_have_names(void)
{
    CHECK(strcmp(portrandGetIntervalName(PORTRAND_INTERVAL_OPEN), "PORTRAND_INTERVAL_OPEN") == 0);
    CHECK(strcmp(portrandGetKeyOriginName(PORTRAND_FROM_KEYS), "PORTRAND_FROM_KEYS") == 0);
    CHECK(strcmp(portrandGetNameFormName(PORTRAND_NAME_ENTRY), "PORTRAND_NAME_ENTRY") == 0);
    CHECK(strcmp(portrandGetDistributionName((portrandDistribution_t)0), "unknown") == 0);
}

int main(void)
{
    RUN(spelling);
    RUN(formatting_works_as_snprintf_does);
    RUN(names_are_read_back);
    RUN(damaged_names);
    RUN(malformed_names);
    RUN(enum_values_have_names);
    return check_finish();
}
