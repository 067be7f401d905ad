/* Saving, loading and cloning portable generators. */
#include "common/dialect.h"
#include "portable/checkpoint_format.h"
#include "portable/replay.h"

#include <stdio.h>
#include <stdlib.h>

static portrandStatus_t require_portable(const rng *generator)
{
    TRY(require_generator(generator));
    if (generator->provider != &portable_provider) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "the vendors' generators cannot be saved, loaded or cloned; use "
                    "portrandCreatePortableGenerator");
    }
    return PORTRAND_STATUS_SUCCESS;
}

static size_t saved_words(const rng *generator)
{
    const portable_state *state = generator->state;
    return state->driver->saved_words ? state->driver->saved_words(state->driver_state, generator)
                                      : 0;
}

static portrandStatus_t read_words(rng *generator, uint32_t *words)
{
    const portable_state *state = generator->state;
    if (!state->driver->save) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(refuse_capture_because(generator, "a checkpoint cannot be part of a graph"));
    TRY(portable_provider.prepare(generator));
    return state->driver->save(state->driver_state, generator, words);
}

/* The caller frees `saved->words`, after a failure too. */
static portrandStatus_t take_checkpoint(rng *generator, checkpoint *saved)
{
    saved->words = NULL;
    TRY(recall_position(generator));
    const size_t word_count = saved_words(generator);
    *saved = (checkpoint){generator->type, generator->settings, generator->progress, word_count,
                          calloc(word_count + 1, sizeof *saved->words)};
    TRY(require_position(generator));
    TRY(require_memory(saved->words, word_count * sizeof *saved->words));
    int callers_device = 0;
    TRY(enter_device(generator, &callers_device));
    return leave_device(generator, callers_device, read_words(generator, saved->words));
}

/* Through the setters, so that a checkpoint can hold nothing that they would refuse. */
static portrandStatus_t call_setters(rng *fresh, const settings *wanted)
{
    TRY(portrandSetGeneratorDialect(fresh, wanted->dialect));
    TRY(portrandSetGeneratorOrdering(fresh, wanted->ordering));
    TRY(portrandSetGeneratorOffset(fresh, wanted->offset));
    if (wanted->seed != 0) {
        TRY(portrandSetPseudoRandomGeneratorSeed(fresh, wanted->seed));
    }
    if (wanted->dimensions != 1) {
        TRY(portrandSetQuasiRandomGeneratorDimensions(fresh, wanted->dimensions));
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t apply_settings(rng *fresh, const checkpoint *saved)
{
    const settings *wanted = &saved->settings;
    const portrandStatus_t status = call_setters(fresh, wanted);
    if (status != PORTRAND_STATUS_SUCCESS) {
        char reason[256];
        (void)snprintf(reason, sizeof reason, "%s", portrandGetLastErrorMessage());
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint's settings are wrong: %s",
                    reason);
    }
    if (!is_possible_progress(fresh, &saved->progress)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the checkpoint's position, %llu points or visits past the offset, is "
                    "impossible for %s with its settings",
                    (unsigned long long)saved->progress.passed,
                    portrandGetRngTypeName(fresh->type));
    }
    fresh->progress = saved->progress;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t write_words(rng *fresh, const uint32_t *words)
{
    const portable_state *state = fresh->state;
    TRY(refuse_capture_because(fresh, "a checkpoint cannot be part of a graph"));
    return state->driver->load ? state->driver->load(state->driver_state, fresh, words)
                               : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t apply(rng *fresh, const checkpoint *saved)
{
    TRY(apply_settings(fresh, saved));
    if (saved->word_count != saved_words(fresh)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint has %zu words, and %s needs %zu",
                    saved->word_count, portrandGetRngTypeName(fresh->type), saved_words(fresh));
    }
    int callers_device = 0;
    TRY(enter_device(fresh, &callers_device));
    return leave_device(fresh, callers_device, write_words(fresh, saved->words));
}

/* Makes a generator with the device and stream of `model` and the position of `saved`. */
static portrandStatus_t build(const rng *model, const checkpoint *saved, rng **result)
{
    if (saved->type != model->type) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR, "the checkpoint is of %s, and the generator is %s",
                    portrandGetRngTypeName(saved->type), portrandGetRngTypeName(model->type));
    }
    rng *fresh = malloc(sizeof *fresh);
    TRY(require_memory(fresh, sizeof *fresh));
    *fresh = *model;
    fresh->state = NULL;
    fresh->settings = (settings){.ordering = model->settings.ordering, .dimensions = 1};
    portrandStatus_t status = portable_provider.create(fresh);
    if (status != PORTRAND_STATUS_SUCCESS) {
        free(fresh);
        return status;
    }
    status = apply(fresh, saved);
    if (status != PORTRAND_STATUS_SUCCESS) {
        return FINALLY(status, portrandDestroyGenerator(fresh));
    }
    *result = fresh;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandSaveGenerator(portrandGenerator_t generator, void *buffer, size_t *size)
{
    TRY(require_portable(generator));
    TRY(require_pointer(size, "size"));
    const size_t room = buffer ? *size : 0;
    *size = checkpoint_size(saved_words(generator));
    if (!buffer) {
        return PORTRAND_STATUS_SUCCESS;
    }
    if (room < *size) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the buffer has %zu bytes, and the checkpoint needs %zu", room, *size);
    }
    checkpoint saved;
    const portrandStatus_t status = take_checkpoint(generator, &saved);
    if (status == PORTRAND_STATUS_SUCCESS) {
        checkpoint_encode(&saved, buffer);
    }
    free(saved.words);
    return status;
}

portrandStatus_t portrandLoadGenerator(portrandGenerator_t generator, const void *buffer,
                                       size_t size)
{
    TRY(require_portable(generator));
    TRY(require_pointer(buffer, "buffer"));
    checkpoint saved;
    TRY(checkpoint_decode(buffer, size, &saved));
    rng *other = NULL;
    portrandStatus_t status = check_graphs_survive(generator, saved.settings.dialect);
    status = status ? status : build(generator, &saved, &other);
    free(saved.words);
    TRY(status);
    /* Only now is the generator touched: the two swap, and the old one goes. */
    const rng old = *generator;
    *generator = *other;
    *other = old;
    /* Graphs go on from the loaded position. */
    ((portable_state *)generator->state)->replay = ((portable_state *)old.state)->replay;
    ((portable_state *)old.state)->replay = NULL;
    const portrandStatus_t sent = send_position(generator);
    const portrandStatus_t destroyed = FINALLY(sent, portrandDestroyGenerator(other));
    generator->position_lost = destroyed != PORTRAND_STATUS_SUCCESS;
    return destroyed;
}

portrandStatus_t portrandCloneGenerator(portrandGenerator_t *copy, portrandGenerator_t generator)
{
    TRY(require_portable(generator));
    TRY(require_pointer(copy, "copy"));
    checkpoint saved;
    portrandStatus_t status = take_checkpoint(generator, &saved);
    if (status == PORTRAND_STATUS_SUCCESS) {
        status = build(generator, &saved, copy);
    }
    free(saved.words);
    return status;
}
