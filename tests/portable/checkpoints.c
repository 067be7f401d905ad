/* Saving, loading and cloning. The argument is a generator's name. */
#include "checksum.h"
#include "generators.h"
#include "reference.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>

static portrandRngType_t type;
static setup settings;

static const portrandLaw_t normal_f32 = {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
                                         .type = PORTRAND_TYPE_F32,
                                         .mean = 1,
                                         .stddev = 2};
static const portrandLaw_t normal_f64 = {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
                                         .type = PORTRAND_TYPE_F64,
                                         .mean = 1,
                                         .stddev = 2};

enum {
    SAMPLE = 3 * 50001 /* odd, and whole points */
};

typedef struct bytes {
    unsigned char *data;
    size_t size;
} bytes;

typedef struct subject {
    portrandGenerator_t generator;
    bool on_device;
} subject;

/* A generator that has had no settings. */
static subject blank(bool on_device)
{
    subject made = {NULL, on_device};
    CHECK_OK(portable_constructor(on_device)(&made.generator, type));
    return made;
}

static bytes next_values(subject from, const portrandLaw_t *what)
{
    const size_t size = SAMPLE * dtypes[what->type].size;
    const bytes values = {check_allocate(size, 1), size};
    buffer output = buffer_create(size, 0, from.on_device);
    CHECK_OK(draw_from(from.generator, what, output.data, SAMPLE));
    buffer_read(&output, 0, size, values.data);
    buffer_destroy(&output);
    return values;
}

static void check_equal_bytes(bytes left, bytes right)
{
    if (CHECK_EQUAL(left.size, right.size)) {
        CHECK_SAME(left.data, right.data, left.size, 1);
    }
    free(left.data);
    free(right.data);
}

static void check_go_on_alike(subject left, subject right, const portrandLaw_t *what)
{
    check_equal_bytes(next_values(left, what), next_values(right, what));
}

static bytes save(subject from)
{
    bytes saved = {NULL, 0};
    CHECK_OK(portrandSaveGenerator(from.generator, NULL, &saved.size));
    saved.data = check_allocate(saved.size + 1, 1);
    CHECK_OK(portrandSaveGenerator(from.generator, saved.data, &saved.size));
    return saved;
}

static void load(subject into, bytes saved)
{
    CHECK_OK(portrandLoadGenerator(into.generator, saved.data, saved.size));
    free(saved.data);
}

/* The one generator that is ever seeded on the host, since that takes some of them a while. */
static subject host;

static void a_fresh_generator_is_saved_with_its_settings(void)
{
    const subject resumed = blank(false);
    load(resumed, save(host));
    check_go_on_alike(resumed, host, &normal_f64);
    CHECK_OK(portrandDestroyGenerator(resumed.generator));
}

/* The other tests show that what is saved loads. This shows that it is still what format 2 saved:
 * a change here needs a new format, and a migration. */
static void the_bytes_are_format_2s(void)
{
    static const uint32_t checksums[] = {0x65085804, 0x78d0365d, 0xa0f5bd1c, 0x2e2c0cf0,
                                         0x8cf0167c, 0x729e1275, 0xfc7128b1, 0xa107ea6f,
                                         0x53aa26de, 0x7965b080, 0x7a922ff3, 0x9a9a10ed,
                                         0xb37e339b, 0xa817fff2, 0xfca1ed06};
    const bytes saved = save(host);
    uint32_t checksum = 0;
    for (size_t i = 1; i <= 4; ++i) {
        checksum = checksum << 8 | saved.data[saved.size - i];
    }
    for (size_t i = 0; i < COUNT_OF(generator_names); ++i) {
        if (generator_names[i].type == type) {
            CHECK_EQUAL(checksum, checksums[i]);
        }
    }
    free(saved.data);
}

static void checkpoints_move_between_host_and_device(void)
{
    if (!check_have_device()) {
        return;
    }
    const subject device = blank(true);
    const subject back = blank(false);
    load(device, save(host));
    const portrandLaw_t *const order[] = {&normal_f64, &normal_f32, &generator_draws[4],
                                          &normal_f32};
    for (size_t i = 0; i < COUNT_OF(order); ++i) {
        check_go_on_alike(device, host, order[i]);
        check_equal_bytes(save(device), save(host));
    }
    load(back, save(device));
    check_go_on_alike(back, host, &normal_f32);

    subject copy = {NULL, true};
    CHECK_OK(portrandCloneGenerator(&copy.generator, device.generator));
    check_go_on_alike(copy, device, &normal_f32);
    CHECK_OK(portrandDestroyGenerator(copy.generator));
    CHECK_OK(portrandDestroyGenerator(back.generator));
    CHECK_OK(portrandDestroyGenerator(device.generator));
}

static void a_clone_is_independent_and_keeps_the_settings(void)
{
    subject copy = {NULL, false};
    free(next_values(host, &normal_f32).data);
    CHECK_OK(portrandCloneGenerator(&copy.generator, host.generator));
    check_go_on_alike(copy, host, &normal_f32);
    if (type != PORTRAND_RNG_PSEUDO_MT19937) {
        const subject fresh = {create_portable(type, false, &settings), false};
        CHECK_OK(portrandSetGeneratorOrdering(copy.generator, settings.ordering));
        check_go_on_alike(copy, fresh, &normal_f64);
        CHECK_OK(portrandDestroyGenerator(fresh.generator));
    }
    CHECK_OK(portrandDestroyGenerator(copy.generator));
}

/* Philox's lanes are at three depths when it is saved, and a new seed goes on from the count. */
static void curands_dialect_is_saved_with_its_count(void)
{
    int devices = 0;
    CHECK_OK(portrandGetDeviceCount(&devices));
    setup as_curand = settings;
    as_curand.dialect = PORTRAND_DIALECT_CURAND;
    const subject first = {create_portable(type, false, &as_curand), false};
    const subject resumed = blank(devices > 0);
    free(next_values(first, &normal_f32).data);
    free(next_values(first, &normal_f64).data);
    free(next_values(first, &normal_f32).data);
    load(resumed, save(first));
    check_go_on_alike(resumed, first, &normal_f64);
    check_equal_bytes(save(resumed), save(first));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(first.generator, 5));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(resumed.generator, 5));
    check_go_on_alike(resumed, first, &normal_f32);
    CHECK_OK(portrandDestroyGenerator(resumed.generator));
    CHECK_OK(portrandDestroyGenerator(first.generator));
}

/* The calls end in the middle of a group, and MT19937's groups change their size. */
static void rocrands_dialect_is_saved(void)
{
    int devices = 0;
    CHECK_OK(portrandGetDeviceCount(&devices));
    setup as_rocrand = settings;
    as_rocrand.dialect = PORTRAND_DIALECT_ROCRAND;
    const subject first = {create_portable(type, false, &as_rocrand), false};
    const subject resumed = blank(devices > 0);
    free(next_values(first, &normal_f64).data);
    load(resumed, save(first));
    check_go_on_alike(resumed, first, &normal_f32);
    check_equal_bytes(save(resumed), save(first));
    CHECK_OK(portrandDestroyGenerator(resumed.generator));
    CHECK_OK(portrandDestroyGenerator(first.generator));
}

static void check_refused(bytes saved, size_t size, portrandStatus_t status, const char *words)
{
    /* A copy of just that size, so that a sanitiser sees any read past it. */
    unsigned char *copy = check_allocate(size, 1);
    memcpy(copy, saved.data, size);
    CHECK_STATUS(portrandLoadGenerator(host.generator, copy, size), status);
    CHECK(strstr(portrandGetLastErrorMessage(), words));
    free(copy);
}

/* Sets a 32-bit field, and mends the checksum. */
static void forge(bytes saved, size_t at, uint32_t value)
{
    memcpy(saved.data + at, &value, sizeof value);
    seal_checkpoint(saved.data, saved.size);
}

static void bad_checkpoints_are_refused_and_change_nothing(void)
{
    const bytes saved = save(host);
    for (size_t size = 0; size < saved.size; size += size < 72 ? 1 : saved.size / 3) {
        check_refused(saved, size, PORTRAND_STATUS_OUT_OF_RANGE, "cut short");
    }
    check_refused(saved, saved.size + 1, PORTRAND_STATUS_OUT_OF_RANGE, "too long");
    const size_t step = saved.size < 1000 ? 1 : saved.size / 4;
    for (size_t at = 12; at < saved.size; at += step) {
        saved.data[at] ^= 0x10;
        check_refused(saved, saved.size, PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint is");
        saved.data[at] ^= 0x10;
    }
    saved.data[0] = 'P';
    check_refused(saved, saved.size, PORTRAND_STATUS_OUT_OF_RANGE, "not a checkpoint");
    saved.data[0] = 'p';
    saved.data[8] = 3;
    check_refused(saved, saved.size, PORTRAND_STATUS_VERSION_MISMATCH, "format 3");
    saved.data[8] = 2;

    forge(saved, 12, type == PORTRAND_RNG_QUASI_SOBOL32 ? 101 : 201);
    check_refused(saved, saved.size, PORTRAND_STATUS_TYPE_ERROR, portrandGetRngTypeName(type));
    forge(saved, 12, type);
    forge(saved, 40, 7);
    check_refused(saved, saved.size, PORTRAND_STATUS_OUT_OF_RANGE, "ordering 7");
    forge(saved, 40, settings.ordering);
    const char *const causes[] = {"dialect 7", "position", "flag"};
    for (size_t i = 0; i < COUNT_OF(causes); ++i) {
        forge(saved, 52 + 4 * i, 7);
        check_refused(saved, saved.size, PORTRAND_STATUS_OUT_OF_RANGE, causes[i]);
        forge(saved, 52 + 4 * i, 0);
    }
    check_equal_bytes(save(host), saved);
}

/* Sets `count` of the generator's words, `stride` apart. */
static void check_words_refused(size_t first, size_t count, size_t stride, uint32_t value,
                                const char *message)
{
    const bytes saved = save(host);
    for (size_t i = 0; i < count; ++i) {
        forge(saved, 64 + 4 * (first + i * stride), value);
    }
    check_refused(saved, saved.size, PORTRAND_STATUS_OUT_OF_RANGE, message);
    free(saved.data);
}

static void impossible_lanes_are_refused(void)
{
    const uint32_t lanes = 4096;
    const size_t last = 2 + lanes - 1;
    check_words_refused(0, 1, 0, lanes, "no position");
    check_words_refused(1, 1, 0, 3, "no position");
    if (type == PORTRAND_RNG_PSEUDO_XORWOW) {
        check_words_refused(last, 5, lanes, 0, "lane 4095");
    } else {
        check_words_refused(last, 3, lanes, 0, "lane 4095");
        check_words_refused(last + 3 * lanes, 3, lanes, 0, "lane 4095");
        check_words_refused(last + 2 * lanes, 1, 0, 4294967087, "lane 4095");
        check_words_refused(last + 3 * lanes, 1, 0, 4294944443, "lane 4095");
    }
}

static void bad_arguments_are_refused(void)
{
    unsigned char small[8] = {0};
    size_t size = sizeof small;
    portrandGenerator_t copy = NULL;
    CHECK_STATUS(portrandSaveGenerator(host.generator, small, &size), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK(size > sizeof small && small[0] == 0);
    CHECK_STATUS(portrandSaveGenerator(host.generator, small, NULL), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandLoadGenerator(host.generator, NULL, size), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandCloneGenerator(NULL, host.generator), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandSaveGenerator(NULL, NULL, &size), PORTRAND_STATUS_NOT_INITIALIZED);
    CHECK_STATUS(portrandLoadGenerator(NULL, small, 8), PORTRAND_STATUS_NOT_INITIALIZED);
    CHECK_STATUS(portrandCloneGenerator(&copy, NULL), PORTRAND_STATUS_NOT_INITIALIZED);

    portrandProvider_t provider = PORTRAND_PROVIDER_PORTABLE;
    if (portrandCreateGeneratorHost(&copy, type) == PORTRAND_STATUS_SUCCESS &&
        CHECK_OK(portrandGetGeneratorProvider(copy, &provider)) &&
        provider == PORTRAND_PROVIDER_VENDOR) {
        CHECK_STATUS(portrandSaveGenerator(copy, NULL, &size), PORTRAND_STATUS_NOT_IMPLEMENTED);
    }
    CHECK_OK(portrandDestroyGenerator(copy));
}

int main(int argc, char **argv)
{
    type = argc == 2 ? generator_named(argv[1]) : PORTRAND_RNG_TEST;
    const bool quasi = type >= PORTRAND_RNG_QUASI_DEFAULT;
    const bool twister = type == PORTRAND_RNG_PSEUDO_MTGP32 || type == PORTRAND_RNG_PSEUDO_MT19937;
    const bool seedless = type == PORTRAND_RNG_QUASI_SOBOL32 || type == PORTRAND_RNG_QUASI_SOBOL64;
    settings = (setup){.seed = seedless ? 0 : 0x123456789ABCDEF,
                       .offset = twister ? 0 : 1000003,
                       .ordering = quasi ? PORTRAND_ORDERING_QUASI_DEFAULT
                                         : PORTRAND_ORDERING_PSEUDO_LEGACY,
                       .dimensions = quasi ? 3 : 1};
    host.generator = create_portable(type, false, &settings);
    if (host.generator) {
        RUN(a_fresh_generator_is_saved_with_its_settings);
        RUN(the_bytes_are_format_2s);
        RUN(checkpoints_move_between_host_and_device);
        RUN(a_clone_is_independent_and_keeps_the_settings);
        RUN(rocrands_dialect_is_saved);
        if (!quasi && !twister && is_in_curand(type)) {
            RUN(curands_dialect_is_saved_with_its_count);
        }
        RUN(bad_checkpoints_are_refused_and_change_nothing);
        if (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A) {
            RUN(impossible_lanes_are_refused);
        }
        RUN(bad_arguments_are_refused);
    }
    CHECK_OK(portrandDestroyGenerator(host.generator));
    return check_finish();
}
