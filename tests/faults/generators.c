/* Faults in the life of a generator. usage: portable|vendor host|device GENERATOR */
#include "subject.h"
#include "trials.h"

#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    FEW_DIMENSIONS = 3,
    MORE_DIMENSIONS = 9,
    SHORT_CALL = MORE_DIMENSIONS * 111,
    JUMPING_CALL = FEW_DIMENSIONS * 300001,  /* a GPU's XORWOW threads jump */
    BATCHED_CALL = FEW_DIMENSIONS * 1500001, /* more than the vendor provider stages at once */
    MOST_SAVED_BYTES = 21 << 20
};

static subject chosen;
static buffer output;
static portrandStream_t stream;
static portrandGenerator_t generator, copy;
static void *saved;
static size_t saved_size;

/* A device generator must find its way to its own device. */
static portrandGenerator_t from_elsewhere(portrandGenerator_t it)
{
    watch.current_device = chosen.on_device;
    return it;
}

static portrandStatus_t create(const step *self)
{
    (void)self;
    return construct(chosen, &generator);
}

static portrandStatus_t destroy_original(const step *self)
{
    (void)self;
    portrandGenerator_t old = from_elsewhere(generator);
    generator = NULL;
    return portrandDestroyGenerator(old);
}

static void clean_up(void)
{
    (void)destroy_original(NULL);
    (void)portrandDestroyGenerator(copy);
    copy = NULL;
}

/* The second setting needs more memory, where any does. */
static portrandStatus_t configure(const step *self)
{
    portrandGenerator_t it = from_elsewhere(generator);
    if (chosen.type >= PORTRAND_RNG_QUASI_DEFAULT) {
        return portrandSetQuasiRandomGeneratorDimensions(it, (unsigned)self->n);
    }
    if (chosen.type != PORTRAND_RNG_PSEUDO_MRG32K3A) {
        return portrandSetPseudoRandomGeneratorSeed(it, self->n);
    }
    return portrandSetGeneratorOrdering(it, self->n == FEW_DIMENSIONS
                                                ? PORTRAND_ORDERING_PSEUDO_LEGACY
                                                : PORTRAND_ORDERING_PSEUDO_DEFAULT);
}

static portrandStatus_t set_offset(const step *self)
{
    return portrandSetGeneratorOffset(from_elsewhere(generator), self->n);
}

static portrandStatus_t speak_as_curand(const step *self)
{
    (void)self;
    return portrandSetGeneratorDialect(from_elsewhere(generator), PORTRAND_DIALECT_CURAND);
}

static portrandStatus_t set_stream(const step *self)
{
    (void)self;
    return portrandSetStream(from_elsewhere(generator), stream);
}

static portrandStatus_t set_up(const step *self)
{
    (void)self;
    return portrandGenerateSeeds(from_elsewhere(generator));
}

static portrandStatus_t generate(const step *self)
{
    return draw_from(from_elsewhere(generator), self->what, output.data, self->n);
}

static portrandStatus_t save(const step *self)
{
    (void)self;
    saved_size = MOST_SAVED_BYTES;
    return portrandSaveGenerator(from_elsewhere(generator), saved, &saved_size);
}

static portrandStatus_t load(const step *self)
{
    (void)self;
    return portrandLoadGenerator(from_elsewhere(generator), saved, saved_size);
}

/* The steps after this one use the clone. */
static portrandStatus_t clone(const step *self)
{
    (void)self;
    portrandGenerator_t made = NULL;
    const portrandStatus_t status = portrandCloneGenerator(&made, from_elsewhere(generator));
    if (made) {
        CHECK(status == PORTRAND_STATUS_SUCCESS && !copy);
        copy = generator;
        generator = made;
    }
    return status;
}

static step drawing(const portrandLaw_t *what, size_t n)
{
    return (step){law_name(what->distribution), generate, what, n,
                  n * dtypes[what->type].size,  false};
}

static const portrandLaw_t normal = {
    .distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F32, .stddev = 1};

static script opening(void)
{
    script made = {.output = &output,
                   .clean_up = clean_up,
                   .probe = drawing(&normal, SHORT_CALL),
                   .may_lose_position = chosen.vendor};
    add_step(&made, (step){.name = "create", .call = create});
    add_step(&made, (step){"configure", configure, .n = FEW_DIMENSIONS, .restarts = true});
    return made;
}

static script whole_life(void)
{
    static const portrandLaw_t half = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                       .type = PORTRAND_TYPE_F16};
    static const portrandLaw_t poissons[] = {
        {.distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 0},
        {.distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 9000}};
    const bool jumps = chosen.type < PORTRAND_RNG_PSEUDO_MTGP32 && !chosen.vendor;
    script made = opening();
    add_step(&made, drawing(&normal, SHORT_CALL));
    add_step(&made, (step){.name = "set the stream", .call = set_stream});
    add_step(&made, drawing(&poissons[0], SHORT_CALL));
    add_step(&made, drawing(&poissons[1], SHORT_CALL));
    add_step(&made, (step){"configure again", configure, .n = MORE_DIMENSIONS, .restarts = true});
    add_step(&made, (step){.name = "set up", .call = set_up});
    if (!chosen.vendor) {
        add_step(&made, (step){.name = "save", .call = save});
        add_step(&made, drawing(&normal, SHORT_CALL));
        add_step(&made, (step){.name = "clone", .call = clone});
        add_step(&made, (step){.name = "load", .call = load, .restarts = true});
    }
    const size_t n = !chosen.on_device ? SHORT_CALL
                     : jumps           ? JUMPING_CALL
                     : chosen.vendor   ? BATCHED_CALL
                                       : SHORT_CALL;
    add_step(&made, drawing(&half, n - n % MORE_DIMENSIONS));
    add_step(&made, (step){.name = "destroy", .call = destroy_original});
    return made;
}

static void each_step_can_be_tried_again(void)
{
    const script steps = whole_life();
    try_again_after_each_fault(&steps);
}

static void each_step_can_be_given_up(void)
{
    const script steps = whole_life();
    give_up_after_each_fault(&steps);
}

/* The offset ends inside a pair, and cuRAND's dialect leaves Philox's lanes at several depths. */
static void offsets_and_dialects_can_be_tried_again(void)
{
    static const portrandLaw_t wide = {
        .distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F64, .stddev = 1};
    script steps = opening();
    add_step(&steps, (step){"set the offset", set_offset, .n = 9001, .restarts = true});
    add_step(&steps, drawing(&wide, SHORT_CALL));
    if (!chosen.vendor) {
        add_step(&steps, (step){"set the dialect", speak_as_curand, .restarts = true});
        add_step(&steps, drawing(&normal, SHORT_CALL));
        add_step(&steps, drawing(&wide, SHORT_CALL));
        add_step(&steps, (step){.name = "save", .call = save});
        add_step(&steps, (step){.name = "load", .call = load, .restarts = true});
        add_step(&steps, drawing(&normal, JUMPING_CALL));
    }
    try_again_after_each_fault(&steps);
}

/* Old rocRAND has no 64-bit integers. */
static bool is_offered(const portrandLaw_t *what)
{
    portrandGenerator_t trial = NULL;
    const bool lacking = what->type == PORTRAND_TYPE_U64 && CHECK_OK(construct(chosen, &trial)) &&
                         chosen.type >= PORTRAND_RNG_QUASI_DEFAULT &&
                         draw_from(trial, what, output.data, 1) == PORTRAND_STATUS_NOT_IMPLEMENTED;
    CHECK_OK(portrandDestroyGenerator(trial));
    return !lacking;
}

static void each_kind_of_call_can_be_tried_again(void)
{
    script steps = opening();
    for (size_t i = 0; i < GENERATOR_DRAW_COUNT; ++i) {
        if (draw_fits(&generator_draws[i], chosen.type) && is_offered(&generator_draws[i])) {
            add_step(&steps, drawing(&generator_draws[i], SHORT_CALL));
        }
    }
    try_again_after_each_fault(&steps);
}

int main(int argc, char **argv)
{
    if (!CHECK_EQUAL(argc, 4)) {
        return check_finish();
    }
    chosen = subject_named(argv + 1);
    if (chosen.vendor && old_curand_lacks(chosen.type, chosen.on_device)) {
        return check_finish();
    }
    if (chosen.on_device && !(check_have_device() && CHECK_OK(portrandStreamCreate(&stream)))) {
        return check_finish();
    }
    if (chosen.vendor && old_rocrand_lacks(chosen.type, chosen.on_device)) {
        return check_finish();
    }
    output = buffer_create(BATCHED_CALL * sizeof(portrandHalf), 0, chosen.on_device);
    saved = check_allocate(MOST_SAVED_BYTES, 1);
    RUN(each_step_can_be_tried_again);
    RUN(each_kind_of_call_can_be_tried_again);
    RUN(each_step_can_be_given_up);
    if (chosen.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 ||
        chosen.type == PORTRAND_RNG_PSEUDO_XORWOW) {
        RUN(offsets_and_dialects_can_be_tried_again);
    }
    printf("%u faults\n", faults_checked);
    CHECK(faults_checked > 0);
    CHECK_OK(portrandStreamDestroy(stream));
    buffer_destroy(&output);
    free(saved);
    return check_finish();
}
