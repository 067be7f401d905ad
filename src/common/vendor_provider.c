/* The vendor provider: the contract over an adapter of cuRAND or rocRAND. */
#include "common/vendor_staging.h"

#include <stdlib.h>

/* Whole pairs, blocks and Twisters' rows, so that the pieces give the numbers of one call. */
#define PIECE_COUNT ((size_t)1 << 28)

/* A restart waits for the next call, so that several settings cost one and none touches a stream
 * that is capturing. */
typedef struct vendor_state {
    adapter *library;
    bool started;    /* the library has the settings, and has done its set-up */
    uint64_t offset; /* that it then took */
    bool has_drawn;  /* since then */
    buffer scratch;
} vendor_state;

static portrandStatus_t create(rng *generator)
{
    vendor_state *state = calloc(1, sizeof *state);
    TRY(require_memory(state, sizeof *state));
    const portrandStatus_t status = generator->vendor->create(generator, &state->library);
    if (status != PORTRAND_STATUS_SUCCESS) {
        free(state);
        return status;
    }
    generator->state = state;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t destroy(rng *generator)
{
    vendor_state *state = generator->state;
    const portrandStatus_t released = buffer_release(&state->scratch);
    const portrandStatus_t status = FINALLY(released, generator->vendor->destroy(state->library));
    free(state);
    return status;
}

static portrandStatus_t check_settings(const rng *generator, const settings *next)
{
    if (next->dialect != PORTRAND_DIALECT_OWN && next->dialect != generator->vendor->dialect) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "this vendor's generators take %s and not %s; see "
                    "portrandCreatePortableGenerator",
                    portrandGetDialectName(generator->vendor->dialect),
                    portrandGetDialectName(next->dialect));
    }
    return generator->vendor->check_settings(generator->type, next);
}

static portrandStatus_t restart(rng *generator)
{
    vendor_state *state = generator->state;
    state->started = false;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t set_stream(rng *generator, portrandStream_t stream)
{
    const vendor_state *state = generator->state;
    return generator->vendor->set_stream(state->library, stream);
}

/* The vendors' Twisters have 2^32 streams. The high half goes in through MurmurHash3's finaliser,
 * which is one to one and keeps 0, so that two seeds share a stream only by chance. */
static uint32_t twister_seed(uint64_t seed)
{
    uint32_t high = (uint32_t)(seed >> 32);
    high = (high ^ high >> 16) * 0x85EBCA6Bu;
    high = (high ^ high >> 13) * 0xC2B2AE35u;
    return (uint32_t)seed ^ high ^ high >> 16;
}

static portrandStatus_t start_at(uint64_t offset, rng *generator)
{
    vendor_state *state = generator->state;
    TRY(refuse_capture_because(generator, "the generator's set-up cannot be captured: call "
                                          "portrandGenerateSeeds before the capture begins"));
    settings next = generator->settings;
    next.offset = offset;
    if (next.dialect == PORTRAND_DIALECT_OWN && has_trait(generator->type, TWISTER)) {
        next.seed = twister_seed(next.seed);
    }
    state->started = false;
    TRY(generator->vendor->restart(generator, state->library, &next));
    TRY(generator->vendor->prepare(generator, state->library));
    state->started = true;
    state->offset = offset;
    state->has_drawn = false;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t prepare(rng *generator)
{
    const vendor_state *state = generator->state;
    return state->started ? PORTRAND_STATUS_SUCCESS
                          : start_at(starting_offset(generator), generator);
}

static portrandStatus_t generate_directly(const rng *generator, const request *call, bool in_pieces)
{
    const vendor_state *state = generator->state;
    if (!in_pieces) {
        return generator->vendor->generate(generator, state->library, call);
    }
    request piece = *call;
    for (size_t done = 0; done < call->count; done += piece.count) {
        piece.output = (char *)call->output + done * value_bytes(call->kind);
        piece.count = call->count - done < PIECE_COUNT ? call->count - done : PIECE_COUNT;
        TRY(generator->vendor->generate(generator, state->library, &piece));
    }
    return PORTRAND_STATUS_SUCCESS;
}

/* The vendors refuse rate 0. Drawing at another moves the position as any Poisson call does. */
static portrandStatus_t generate_zeros(const rng *generator, const request *call, bool in_pieces)
{
    request other = *call;
    other.rate = 1;
    TRY(generate_directly(generator, &other, in_pieces));
    return generator->backend->zero(call->output, call->count * value_bytes(call->kind),
                                    generator->stream);
}

/* How many elements, from the first, the library can write itself. */
static size_t direct_count(const request *call, const vendor_fit *fit)
{
    if (fit->in_scratch || fit->kind != call->kind) {
        return 0;
    }
    if (fit->in_pairs) {
        const bool aligned = (uintptr_t)call->output % (2 * value_bytes(call->kind)) == 0;
        return aligned ? call->count - call->count % 2 : 0;
    }
    return call->count;
}

/* A failure leaves the library anywhere, and the only place to which it can return is its start. */
static portrandStatus_t after_drawing(rng *generator, portrandStatus_t status)
{
    vendor_state *state = generator->state;
    if (status == PORTRAND_STATUS_SUCCESS) {
        state->has_drawn = true;
    } else {
        state->started = false;
        generator->position_lost = state->has_drawn;
    }
    return status;
}

static portrandStatus_t generate_with_staging(rng *generator, const request *call,
                                              const vendor_fit *fit)
{
    vendor_state *state = generator->state;
    request head = *call;
    request rest = *call;
    head.count = direct_count(call, fit);
    rest.count -= head.count;
    rest.output = (char *)call->output + head.count * value_bytes(call->kind);

    TRY(refuse_capture_because(generator,
                               "a graph cannot keep the scratch memory of this call (char, short "
                               "or half output, or normals that are not whole aligned pairs)"));
    TRY(reserve_scratch(generator, &state->scratch, rest.count, fit));
    TRY(prepare(generator));
    portrandStatus_t status = head.count > 0 ? generate_directly(generator, &head, fit->in_pieces)
                                             : PORTRAND_STATUS_SUCCESS;
    if (status == PORTRAND_STATUS_SUCCESS) {
        status = generate_staged(generator, state->library, &state->scratch, &rest, fit);
    }
    return after_drawing(generator, status);
}

static portrandStatus_t assess(const rng *generator, const request *call, vendor_fit *fit)
{
    const vendor_state *state = generator->state;
    *fit = (vendor_fit){.kind = call->kind, .row_values = 1, .row_words = 1};
    TRY(generator->vendor->assess(generator, state->library, call, fit));
    if (!fit->replays_afresh) {
        return refuse_capture(generator);
    }
    return fit->exception && state->started ? refuse_capture_because(generator, fit->exception)
                                            : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate_from_here(rng *generator, const request *call,
                                           const vendor_fit *fit)
{
    if (direct_count(call, fit) < call->count) {
        return generate_with_staging(generator, call, fit);
    }
    TRY(prepare(generator));
    return after_drawing(generator, MAKES(call->kind, POISSON) && call->rate == 0
                                        ? generate_zeros(generator, call, fit->in_pieces)
                                        : generate_directly(generator, call, fit->in_pieces));
}

static portrandStatus_t generate_after_passing(size_t values, rng *generator, request call,
                                               vendor_fit fit)
{
    vendor_state *state = generator->state;
    if (values > 0) {
        TRY(pass_values(generator, state->library, &state->scratch, values, &call, &fit));
        TRY(assess(generator, &call, &fit));
    }
    return call.count > 0 ? generate_from_here(generator, &call, &fit)
                          : after_drawing(generator, PORTRAND_STATUS_SUCCESS);
}

/* The library's own offset jumps over whole rows, and the values of one more are drawn. */
static portrandStatus_t generate_from_offset(rng *generator, const request *call,
                                             const vendor_fit *fit)
{
    vendor_state *state = generator->state;
    const unsigned long long offset = generator->settings.offset;
    if (fit->row_values == 0) {
        return FAIL(
            PORTRAND_STATUS_NOT_IMPLEMENTED,
            "the vendor cannot skip %llu such values under this ordering or Poisson method; "
            "take the default one, or %s, whose offsets count words",
            offset, portrandGetDialectName(generator->vendor->dialect));
    }
    const uint64_t row_words = (uint64_t)fit->row_words * offset_factor(call);
    if (offset / fit->row_values > UINT64_MAX / row_words) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the offset %llu of such values is past the vendor's limit of 2^64 words",
                    offset);
    }
    const uint64_t words = offset / fit->row_values * row_words;
    const size_t rest = offset % fit->row_values;
    const bool moves = words != offset || rest > 0;
    if (moves) {
        TRY(refuse_capture_because(generator, "the first such call after an offset sets the "
                                              "generator up: make it before the capture begins"));
    }
    if (!state->started || state->offset != words) {
        TRY(start_at(words, generator));
    }
    const portrandStatus_t status = generate_after_passing(rest, generator, *call, *fit);
    state->started &= status == PORTRAND_STATUS_SUCCESS || !moves;
    return status;
}

static portrandStatus_t generate(rng *generator, const request *call)
{
    vendor_fit fit;
    TRY(assess(generator, call, &fit));
    return (generator->progress.offset_is_open ? generate_from_offset
                                               : generate_from_here)(generator, call, &fit);
}

const provider vendor_provider = {
    .id = PORTRAND_PROVIDER_VENDOR,
    .max_poisson_rate = 400000,
    .create = create,
    .destroy = destroy,
    .check_settings = check_settings,
    .restart = restart,
    .set_stream = set_stream,
    .prepare = prepare,
    .generate = generate,
};
