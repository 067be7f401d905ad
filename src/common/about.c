/* What the library says of itself. */
#include "common/runtime.h"
#include "common/vendor.h"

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
    *backend = runtime_backend;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetVendorVersion(int *version)
{
    TRY(require_pointer(version, "version"));
    return vendor_version(version);
}
