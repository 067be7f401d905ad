/* Creating and destroying generators, and their device and stream. */
#include "common/generator.h"
#include "common/environment.h"
#include "common/runtime.h"
#include "common/vendor.h"

#include <stdlib.h>

portrandStatus_t enter_device(const rng *generator, int *callers_device)
{
    *callers_device = generator->device;
    if (generator->has_other_devices) {
        TRY(runtime_get_device(callers_device));
    }
    return *callers_device == generator->device ? PORTRAND_STATUS_SUCCESS
                                                : runtime_set_device(generator->device);
}

portrandStatus_t leave_device(const rng *generator, int callers_device, portrandStatus_t status)
{
    return callers_device == generator->device
               ? status
               : FINALLY(status, runtime_set_device(callers_device));
}

portrandStatus_t leave_moved(rng *generator, int callers_device, portrandStatus_t status)
{
    const portrandStatus_t result = leave_device(generator, callers_device, status);
    generator->position_lost |= status == PORTRAND_STATUS_SUCCESS && result != status;
    return result;
}

portrandStatus_t require_position(const rng *generator)
{
    return generator->position_lost
               ? FAIL(PORTRAND_STATUS_PREEXISTING_FAILURE,
                      "an earlier call failed part-way, so the generator's position is lost; "
                      "restart it by setting its seed or offset")
               : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t refuse_capture_because(const rng *generator, const char *reason)
{
    bool capturing = false;
    if (generator->on_gpu) {
        TRY(runtime_is_capturing(generator->stream, &capturing));
    }
    return capturing ? FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                            "the stream is capturing, and %s; the keyed counter calls replay "
                            "afresh without such limits",
                            reason)
                     : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t refuse_capture(const rng *generator)
{
    return refuse_capture_because(generator, "a graph would repeat the numbers of any generator "
                                             "but cuRAND's Philox, XORWOW and MRG32k3a");
}

static portrandStatus_t resolve_type(portrandRngType_t *type)
{
    switch (*type) {
    case PORTRAND_RNG_PSEUDO_DEFAULT:
        *type = PORTRAND_RNG_PSEUDO_XORWOW;
        return PORTRAND_STATUS_SUCCESS;
    case PORTRAND_RNG_QUASI_DEFAULT:
        *type = PORTRAND_RNG_QUASI_SOBOL32;
        return PORTRAND_STATUS_SUCCESS;
    case PORTRAND_RNG_PSEUDO_XORWOW:
    case PORTRAND_RNG_PSEUDO_MRG32K3A:
    case PORTRAND_RNG_PSEUDO_MTGP32:
    case PORTRAND_RNG_PSEUDO_MT19937:
    case PORTRAND_RNG_PSEUDO_PHILOX4_32_10:
    case PORTRAND_RNG_QUASI_SOBOL32:
    case PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32:
    case PORTRAND_RNG_QUASI_SOBOL64:
    case PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64:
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
                               const provider *source, bool on_device)
{
    TRY(require_pointer(result, "generator"));
    TRY(resolve_type(&type));
    rng fresh = {
        .provider = source,
        .type = type,
        .settings = {.ordering = is_quasi(type) ? PORTRAND_ORDERING_QUASI_DEFAULT
                                                : PORTRAND_ORDERING_PSEUDO_DEFAULT,
                     .dimensions = 1},
        .on_gpu = on_device && runtime_backend != PORTRAND_BACKEND_CPU,
        .last_point = is_quasi(type) && !is_sobol64(type) ? UINT32_MAX : UINT64_MAX,
    };
    TRY(read_dialect(&fresh.settings.dialect));
    TRY(source->check_settings(type, &fresh.settings));
    if (fresh.on_gpu) {
        TRY(runtime_get_device(&fresh.device));
        fresh.has_other_devices = runtime_device_count() > 1;
    }
    rng *generator = malloc(sizeof *generator);
    TRY(require_memory(generator, sizeof *generator));
    *generator = fresh;
    const portrandStatus_t status = source->create(generator);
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
    if (environment_is(variable, "") || environment_is(variable, "vendor")) {
        return create(result, type, vendor_provider, on_device);
    }
    if (environment_is(variable, "portable")) {
        return create(result, type, &portable_provider, on_device);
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
    return create(generator, type, &portable_provider, true);
}

portrandStatus_t portrandCreatePortableGeneratorHost(portrandGenerator_t *generator,
                                                     portrandRngType_t type)
{
    return create(generator, type, &portable_provider, false);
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
    TRY(runtime_order_streams(generator->stream, stream));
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
