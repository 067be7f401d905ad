/* The four Sobol generators. The front end keeps their position, so the state is only the table of
 * the dimensions in use, which outlives a restart. */
#include "portable/driver.h"
#include "portable/sobol_vectors.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_UNUSED_DIMENSIONS = 1024
};

typedef struct sobol_state {
    buffer memory;
    sobol_table table; /* of no dimensions until the memory is laid out */
    void *plain;       /* what a GPU scrambles, as sobol_scramble_job has it; else NULL */
    bool filled;
    uint64_t seed; /* that it was filled for */
    bool as_rocrand;
} sobol_state;

static void restart(void *state, const rng *generator)
{
    sobol_state *now = state;
    const uint32_t wanted = generator->settings.dimensions;
    if (now->table.dimensions < wanted || now->table.dimensions > wanted + MOST_UNUSED_DIMENSIONS) {
        now->table.dimensions = 0;
        now->filled = false;
    }
    const bool as_rocrand = generator->settings.dialect == PORTRAND_DIALECT_ROCRAND &&
                            has_trait(generator->type, SCRAMBLED);
    now->filled =
        now->filled && now->seed == generator->settings.seed && now->as_rocrand == as_rocrand;
    now->as_rocrand = as_rocrand;
}

/* Sends the unscrambled vectors to the GPU, each dimension's from number `first` on. */
static portrandStatus_t upload(const rng *generator, void *to, unsigned first)
{
    const bool wide = has_trait(generator->type, WIDE);
    const unsigned bits = sobol_bits(wide);
    const size_t bytes = sobol_bytes(wide, (size_t)generator->settings.dimensions * (bits - first));
    void *staged = malloc(bytes);
    TRY(require_memory(staged, bytes));
    size_t entry = 0;
    for (uint32_t d = 0; d < generator->settings.dimensions; ++d) {
        uint64_t vectors[64];
        sobol_plain_vectors(d, bits, vectors);
        for (unsigned b = first; b < bits; ++b) {
            sobol_put_fraction(wide, staged, entry++, vectors[b]);
        }
    }
    const portrandStatus_t status = copy_from_host(generator, to, staged, bytes);
    free(staged);
    return status;
}

static portrandStatus_t lay_out(sobol_state *state, const rng *generator)
{
    const bool wide = has_trait(generator->type, WIDE);
    const bool scrambled = has_trait(generator->type, SCRAMBLED);
    const bool keeps_plain = scrambled && generator->on_gpu;
    const uint32_t dimensions = generator->settings.dimensions;
    const size_t shift_bytes = sobol_bytes(wide, dimensions);
    const size_t vector_bytes = shift_bytes * sobol_bits(wide);

    TRY(buffer_release(&state->memory));
    TRY(buffer_reserve(&state->memory, generator,
                       vector_bytes + (keeps_plain ? vector_bytes : shift_bytes)));
    char *vectors = state->memory.data;
    char *shifts = vectors + vector_bytes;
    state->plain = keeps_plain ? shifts + shift_bytes : NULL;
    if (generator->on_gpu) {
        TRY(keeps_plain ? upload(generator, state->plain, 1) : upload(generator, vectors, 0));
    }
    state->table = (sobol_table){wide, dimensions, vectors, scrambled ? shifts : NULL};
    return PORTRAND_STATUS_SUCCESS;
}

/* The shifts follow the vectors. */
static portrandStatus_t scramble_as_rocrand(const sobol_table *table, const rng *generator)
{
    const size_t vector_bytes =
        sobol_bytes(table->wide, (size_t)table->dimensions * sobol_bits(table->wide));
    const size_t shift_bytes = sobol_bytes(table->wide, table->dimensions);
    char *made = malloc(vector_bytes + shift_bytes);
    TRY(require_memory(made, vector_bytes + shift_bytes));
    sobol_fill_as_rocrand(&(sobol_table){table->wide, table->dimensions, made, NULL});
    memcpy(made + vector_bytes, made, shift_bytes);
    const portrandStatus_t status =
        copy_from_host(generator, table->vectors, made, vector_bytes + shift_bytes);
    free(made);
    return status;
}

static portrandStatus_t prepare(void *state, const rng *generator)
{
    sobol_state *now = state;
    if (now->filled) {
        return PORTRAND_STATUS_SUCCESS;
    }
    if (now->table.dimensions == 0) {
        TRY(lay_out(now, generator));
    }
    now->seed = generator->settings.seed;
    if (now->as_rocrand) {
        TRY(scramble_as_rocrand(&now->table, generator));
    } else if (!generator->on_gpu || now->plain) {
        const sobol_scramble_job job = {now->table, now->plain, now->seed};
        TRY(RUN_KERNEL(sobol_scramble, generator, &job));
    }
    now->filled = true;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    const settings *now = &generator->settings;
    sobol_job work = {*job, ((const sobol_state *)state)->table, starting_offset(generator),
                      job->count / now->dimensions};
    work.table.dimensions = now->dimensions;
    return RUN_KERNEL(sobol, generator, &work);
}

/* A piece is some whole dimensions, or a part of one. */
static portrandStatus_t generate_staged(void *state, const rng *generator, const fill *job,
                                        uint32_t *stage)
{
    const sobol_table *table = &((const sobol_state *)state)->table;
    const bool wide = table->wide;
    const size_t most = MOST_STAGED_WORDS / group_words(job->recipe);
    const size_t points = job->count / generator->settings.dimensions;
    for (size_t done = 0; done < job->count;) {
        const size_t dimension = done / points;
        const size_t some_points = least(points - done % points, most);
        const size_t dimensions =
            least(greatest(most / points, 1), generator->settings.dimensions - dimension);
        const sobol_job work = {
            {.recipe = {format_of(generator->type), wide ? VARIANT(BITS, U64) : VARIANT(BITS, U32)},
             .output = stage,
             .count = dimensions * some_points},
            {wide, (uint32_t)dimensions,
             (char *)table->vectors + sobol_bytes(wide, dimension * sobol_bits(wide)),
             table->shifts ? (char *)table->shifts + sobol_bytes(wide, dimension) : NULL},
            starting_offset(generator) + done % points,
            some_points};
        TRY(RUN_KERNEL(sobol, generator, &work));
        TRY(convert_staged(generator, job, done, work.fill.count, (staged){.words = stage}));
        done += work.fill.count;
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t release(void *state)
{
    return buffer_release(&((sobol_state *)state)->memory);
}

const driver sobol_driver = {.state_size = sizeof(sobol_state),
                             .restart = restart,
                             .prepare = prepare,
                             .generate = generate,
                             .generate_staged = generate_staged,
                             .release = release};
