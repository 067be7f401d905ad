/* What the library says of itself. */
#include "api/backends.h"

#include <portrand/portrand_info.h>

portrandStatus_t portrandGetVersion(int *version)
{
    TRY(require_pointer(version, "version"));
    *version = PORTRAND_VERSION;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetProperty(portrandProperty_t property, int *value)
{
    static const int parts[] = {[PORTRAND_PROPERTY_MAJOR_VERSION] = PORTRAND_VERSION_MAJOR,
                                [PORTRAND_PROPERTY_MINOR_VERSION] = PORTRAND_VERSION_MINOR,
                                [PORTRAND_PROPERTY_PATCH_LEVEL] = PORTRAND_VERSION_PATCH};
    TRY(require_pointer(value, "value"));
    if ((unsigned)property >= sizeof parts / sizeof *parts) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no property %d", (int)property);
    }
    *value = parts[property];
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetBackend(portrandBackend_t *backend)
{
    TRY(require_pointer(backend, "backend"));
    TRY(backend_status());
    *backend = backend_in_use()->id;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetVendorVersion(int *version)
{
    const vendor_calls *vendor = NULL;
    TRY(require_pointer(version, "version"));
    *version = 0;
    TRY(get_vendor(&vendor));
    return vendor ? vendor->version(version) : PORTRAND_STATUS_SUCCESS;
}

#define RNG_INFO(TYPE, name, engine, format, traits)                                               \
    {PORTRAND_RNG_##TYPE,                                                                          \
     name,                                                                                         \
     !((traits)&QUASI) || (traits)&SCRAMBLED,                                                      \
     !((traits)&TWISTER),                                                                          \
     ((traits)&QUASI) != 0,                                                                        \
     (traits)&WIDE ? 64 : 32,                                                                      \
     !((traits)&NOT_IN_CURAND)},

const portrandRngInfo_t *portrandGetRngInfo(size_t index)
{
    static const portrandRngInfo_t rngs[] = {ALL_ENGINES(RNG_INFO)};
    return index < PORTRAND_COUNT(rngs) ? &rngs[index] : NULL;
}
