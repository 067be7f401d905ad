/* Creating and destroying generators, and their device and stream. */
#include "api/backends.h"
#include "common/environment.h"

#include <stdlib.h>

#define TYPE_CASE(TYPE, ...) case PORTRAND_RNG_##TYPE:

/* So a type without a row of the table does not compile. */
#pragma GCC diagnostic error "-Wswitch"
static portrandStatus_t resolve_type(portrandRngType_t *type)
{
    switch (*type) {
    case PORTRAND_RNG_PSEUDO_DEFAULT:
        *type = PORTRAND_RNG_PSEUDO_XORWOW;
        return PORTRAND_STATUS_SUCCESS;
    case PORTRAND_RNG_QUASI_DEFAULT:
        *type = PORTRAND_RNG_QUASI_SOBOL32;
        return PORTRAND_STATUS_SUCCESS;
        ALL_ENGINES(TYPE_CASE)
        return PORTRAND_STATUS_SUCCESS;
    case PORTRAND_RNG_TEST:
        break;
    }
    return FAIL(PORTRAND_STATUS_TYPE_ERROR, "there is no generator of type %d", (int)*type);
}

static portrandStatus_t read_dialect(portrandDialect_t *dialect)
{
    static const char *const names[] = {[PORTRAND_DIALECT_OWN] = "own",
                                        [PORTRAND_DIALECT_CURAND] = "curand",
                                        [PORTRAND_DIALECT_ROCRAND] = "rocrand"};
    const char *variable = "PORTRAND_DIALECT";
    for (unsigned i = 0; i < sizeof names / sizeof *names; ++i) {
        if (environment_is(variable, names[i]) || environment_is(variable, "")) {
            *dialect = (portrandDialect_t)i;
            return PORTRAND_STATUS_SUCCESS;
        }
    }
    return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%s is \"%.100s\"; it must be own, curand or rocrand",
                variable, getenv(variable));
}

static portrandStatus_t create(portrandGenerator_t *result, portrandRngType_t type,
                               bool from_vendor, bool on_device)
{
    TRY(require_pointer(result, "generator"));
    TRY(resolve_type(&type));
    rng fresh = {
        .backend = &cpu_backend,
        .type = type,
        .settings = {.ordering = has_trait(type, QUASI) ? PORTRAND_ORDERING_QUASI_DEFAULT
                                                        : PORTRAND_ORDERING_PSEUDO_DEFAULT,
                     .dimensions = 1},
        .last_point = has_trait(type, QUASI) && !has_trait(type, WIDE) ? UINT32_MAX : UINT64_MAX,
    };
    TRY(read_dialect(&fresh.settings.dialect));
    if (on_device) {
        int devices = 0;
        TRY(backend_status());
        fresh.backend = backend_in_use();
        fresh.on_gpu = fresh.backend != &cpu_backend;
        TRY(fresh.backend->get_device(&fresh.device));
        TRY(fresh.backend->count_devices(&devices));
        fresh.has_other_devices = devices > 1;
    }
    if (from_vendor) {
        TRY(get_vendor(&fresh.vendor));
    }
    fresh.provider = fresh.vendor ? &vendor_provider : &portable_provider;
    TRY(fresh.provider->check_settings(&fresh, &fresh.settings));
    rng *generator = malloc(sizeof *generator);
    TRY(require_memory(generator, sizeof *generator));
    *generator = fresh;
    const portrandStatus_t status = fresh.provider->create(generator);
    if (status != PORTRAND_STATUS_SUCCESS) {
        free(generator);
        return status;
    }
    *result = generator;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t create_as_environment_says(portrandGenerator_t *result,
                                                   portrandRngType_t type, bool on_device)
{
    const char *variable = "PORTRAND_PROVIDER";
    const bool portable = environment_is(variable, "portable");
    if (portable || environment_is(variable, "") || environment_is(variable, "vendor")) {
        return create(result, type, !portable, on_device);
    }
    return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%s is \"%.100s\"; it must be vendor or portable",
                variable, getenv(variable));
}

portrandStatus_t portrandCreateGenerator(portrandGenerator_t *generator, portrandRngType_t type)
{
    return create_as_environment_says(generator, type, true);
}

portrandStatus_t portrandCreateGeneratorHost(portrandGenerator_t *generator, portrandRngType_t type)
{
    return create_as_environment_says(generator, type, false);
}

portrandStatus_t portrandCreatePortableGenerator(portrandGenerator_t *generator,
                                                 portrandRngType_t type)
{
    return create(generator, type, false, true);
}

portrandStatus_t portrandCreatePortableGeneratorHost(portrandGenerator_t *generator,
                                                     portrandRngType_t type)
{
    return create(generator, type, false, false);
}

portrandStatus_t portrandDestroyGenerator(portrandGenerator_t generator)
{
    if (!generator) {
        return PORTRAND_STATUS_SUCCESS;
    }
    /* The host's memory is freed even if the device has gone. */
    int callers_device = 0;
    const portrandStatus_t entered = enter_device(generator, &callers_device);
    const portrandStatus_t destroyed = FINALLY(entered, generator->provider->destroy(generator));
    const portrandStatus_t status = entered == PORTRAND_STATUS_SUCCESS
                                        ? leave_device(generator, callers_device, destroyed)
                                        : entered;
    free(generator);
    return status;
}

static portrandStatus_t switch_stream(rng *generator, portrandStream_t stream)
{
    TRY(generator->backend->order_streams(generator->stream, stream));
    if (generator->provider->set_stream) {
        TRY(generator->provider->set_stream(generator, stream));
    }
    generator->stream = stream;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandSetStream(portrandGenerator_t generator, portrandStream_t stream)
{
    TRY(require_generator(generator));
    if (!generator->on_gpu || stream == generator->stream) {
        return PORTRAND_STATUS_SUCCESS;
    }
    int callers_device = 0;
    TRY(enter_device(generator, &callers_device));
    return leave_device(generator, callers_device, switch_stream(generator, stream));
}

portrandStatus_t portrandGetGeneratorType(portrandGenerator_t generator, portrandRngType_t *type)
{
    TRY(require_generator(generator));
    TRY(require_pointer(type, "type"));
    *type = generator->type;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetGeneratorProvider(portrandGenerator_t generator,
                                              portrandProvider_t *provider)
{
    TRY(require_generator(generator));
    TRY(require_pointer(provider, "provider"));
    *provider = generator->provider->id;
    return PORTRAND_STATUS_SUCCESS;
}
