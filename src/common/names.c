/* The names of enum values, and what each status means. */
#include <portrand/portrand_key.h>

#define NAME_CASE(name, value)                                                                     \
    case name:                                                                                     \
        return #name;

#define RETURN_NAME(list, value)                                                                   \
    switch (value) {                                                                               \
        list(NAME_CASE)                                                                            \
    }                                                                                              \
    return "unknown"

const char *portrandGetStatusName(portrandStatus_t status)
{
    RETURN_NAME(PORTRAND_STATUS_LIST, status);
}

const char *portrandGetRngTypeName(portrandRngType_t type)
{
    RETURN_NAME(PORTRAND_RNG_TYPE_LIST, type);
}

const char *portrandGetOrderingName(portrandOrdering_t ordering)
{
    RETURN_NAME(PORTRAND_ORDERING_LIST, ordering);
}

const char *portrandGetDirectionVectorSetName(portrandDirectionVectorSet_t set)
{
    RETURN_NAME(PORTRAND_DIRECTION_VECTOR_SET_LIST, set);
}

const char *portrandGetMethodName(portrandMethod_t method)
{
    RETURN_NAME(PORTRAND_METHOD_LIST, method);
}

const char *portrandGetPropertyName(portrandProperty_t property)
{
    RETURN_NAME(PORTRAND_PROPERTY_LIST, property);
}

const char *portrandGetBackendName(portrandBackend_t backend)
{
    RETURN_NAME(PORTRAND_BACKEND_LIST, backend);
}

const char *portrandGetProviderName(portrandProvider_t provider)
{
    RETURN_NAME(PORTRAND_PROVIDER_LIST, provider);
}

const char *portrandGetDialectName(portrandDialect_t dialect)
{
    RETURN_NAME(PORTRAND_DIALECT_LIST, dialect);
}

const char *portrandGetDistributionName(portrandDistribution_t distribution)
{
    RETURN_NAME(PORTRAND_DISTRIBUTION_LIST, distribution);
}

const char *portrandGetDataTypeName(portrandDataType_t type)
{
    RETURN_NAME(PORTRAND_DATA_TYPE_LIST, type);
}

const char *portrandGetIntervalName(portrandInterval_t interval)
{
    RETURN_NAME(PORTRAND_INTERVAL_LIST, interval);
}

const char *portrandGetKeyOriginName(portrandKeyOrigin_t origin)
{
    RETURN_NAME(PORTRAND_KEY_ORIGIN_LIST, origin);
}

const char *portrandGetNameFormName(portrandNameForm_t form)
{
    RETURN_NAME(PORTRAND_NAME_FORM_LIST, form);
}

const char *portrandGetStatusString(portrandStatus_t status)
{
    switch (status) {
    case PORTRAND_STATUS_SUCCESS:
        return "The call succeeded.";
    case PORTRAND_STATUS_VERSION_MISMATCH:
        return "The versions of two parts do not match.";
    case PORTRAND_STATUS_NOT_INITIALIZED:
        return "The generator has not been created.";
    case PORTRAND_STATUS_ALLOCATION_FAILED:
        return "There is not enough memory.";
    case PORTRAND_STATUS_TYPE_ERROR:
        return "The generator's type does not allow this call.";
    case PORTRAND_STATUS_OUT_OF_RANGE:
        return "An argument is outside its range.";
    case PORTRAND_STATUS_LENGTH_NOT_MULTIPLE:
        return "The count is not a multiple of the dimensions.";
    case PORTRAND_STATUS_DOUBLE_PRECISION_REQUIRED:
        return "The GPU has no double precision.";
    case PORTRAND_STATUS_LAUNCH_FAILURE:
        return "A kernel failed to start or to finish.";
    case PORTRAND_STATUS_PREEXISTING_FAILURE:
        return "A GPU error was already pending, or an earlier failure lost the position.";
    case PORTRAND_STATUS_INITIALIZATION_FAILED:
        return "There is no usable GPU.";
    case PORTRAND_STATUS_ARCH_MISMATCH:
        return "The library has no code for this GPU.";
    case PORTRAND_STATUS_INTERNAL_ERROR:
        return "An unexpected error occurred inside the library.";
    case PORTRAND_STATUS_NOT_IMPLEMENTED:
        return "This provider does not offer the call.";
    }
    return "The status is unknown.";
}
