/* Making a producer's generator. */
#include "producer.h"

#include <stdlib.h>

static portrandStatus_t construct(portrandGenerator_t *generator, const producer_settings *settings)
{
    const portrandRngType_t type = settings->rng->type;
    if (!settings->vendor) {
        return settings->on_gpu ? portrandCreatePortableGenerator(generator, type)
                                : portrandCreatePortableGeneratorHost(generator, type);
    }
    int vendor_version = 0;
    must(portrandGetVendorVersion(&vendor_version), NULL);
    if (vendor_version == 0) {
        fail(EXIT_FAILURE,
             "--provider vendor: this portrand has no vendor's library; its backend is cpu, "
             "or it was built with PORTRAND_VENDOR=OFF");
    }
    unsetenv("PORTRAND_PROVIDER"); /* the option outranks it */
    return settings->on_gpu ? portrandCreateGenerator(generator, type)
                            : portrandCreateGeneratorHost(generator, type);
}

/* Asks for the last point as an offset, so that a run never fails near its end. */
static void check_last_point(portrandGenerator_t generator, const producer_settings *settings)
{
    const uint64_t points = settings->count / settings->dimensions;
    const uint64_t last = settings->offset + (points - 1);
    if (points > 0 && (last < settings->offset ||
                       portrandSetGeneratorOffset(generator, last) != PORTRAND_STATUS_SUCCESS)) {
        fail(EXIT_USAGE, "-n and --offset reach past the last point of %s", settings->rng->name);
    }
}

portrandGenerator_t open_generator(const producer_settings *settings)
{
    portrandGenerator_t generator = NULL;
    unsetenv("PORTRAND_DIALECT"); /* the settings outrank it */
    must(construct(&generator, settings), NULL);
    must(portrandSetGeneratorDialect(generator, settings->dialect), "--dialect");
    if (settings->has_seed) {
        must(portrandSetPseudoRandomGeneratorSeed(generator, settings->seed), "--seed");
    }
    if (settings->ordering) {
        must(portrandSetGeneratorOrdering(generator, settings->ordering), "--ordering");
    }
    if (settings->rng->makes_points) {
        must(portrandSetQuasiRandomGeneratorDimensions(generator, (unsigned)settings->dimensions),
             "--dimensions");
        check_last_point(generator, settings);
    }
    must(portrandSetGeneratorOffset(generator, settings->offset), "--offset");
    return generator;
}
