#include "contender.h"
#include "direct.h"
#include "generators.h"

contender contender_open(library from, const variant *kind, bool on_device)
{
    contender self = {.library = from};
    if (from == VENDOR_DIRECT) {
#ifdef HAVE_VENDOR
        const setup with = {.ordering = kind->ordering, .dimensions = kind->dimensions};
        self.generator = direct_create(kind->type, on_device, &with);
#endif
        return self;
    }
    portrandGenerator_t generator = NULL;
    const portrandStatus_t status =
        constructor_of(from == PORTABLE, on_device)(&generator, kind->type);
    if (status != PORTRAND_STATUS_NOT_IMPLEMENTED) {
        must(status);
        if (kind->dialect != PORTRAND_DIALECT_OWN) {
            must(portrandSetGeneratorDialect(generator, kind->dialect));
        }
        must(portrandSetGeneratorOrdering(generator, kind->ordering));
        if (kind->dimensions > 1) {
            must(portrandSetQuasiRandomGeneratorDimensions(generator, kind->dimensions));
        }
    }
    self.generator = generator;
    return self;
}

void contender_close(contender *self)
{
#ifdef HAVE_VENDOR
    if (self->library == VENDOR_DIRECT && self->generator) {
        direct_destroy(self->generator);
        return;
    }
#endif
    must(portrandDestroyGenerator(self->generator));
}

static bool fill(const contender *self)
{
#ifdef HAVE_VENDOR
    if (self->library == VENDOR_DIRECT) {
        return direct_draw(self->generator, &self->what, self->output, self->n);
    }
#endif
    return draw_from(self->generator, &self->what, self->output, self->n) ==
           PORTRAND_STATUS_SUCCESS;
}

bool contender_try(contender *self, const portrandLaw_t *what, void *output, size_t n)
{
    self->what = *what;
    self->output = output;
    self->n = n;
    return self->generator && fill(self);
}

void contender_fill(void *context)
{
    const contender *self = context;
    if (fill(self)) {
        return;
    }
    /* 32-bit Sobol has run out of points. */
    must(self->library == VENDOR_DIRECT ? PORTRAND_STATUS_INTERNAL_ERROR
                                        : portrandSetGeneratorOffset(self->generator, 0));
    must(draw_from(self->generator, &self->what, self->output, self->n));
}

void contender_reseed_and_fill(void *context)
{
    contender *self = context;
    ++self->seed;
#ifdef HAVE_VENDOR
    if (self->library == VENDOR_DIRECT) {
        direct_reseed(self->generator, self->seed);
        contender_fill(self);
        return;
    }
#endif
    must(portrandSetPseudoRandomGeneratorSeed(self->generator, self->seed));
    contender_fill(self);
}
