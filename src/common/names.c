/* The names of enum values, and what each status means. */
#include <portrand/portrand_key.h>

#define NAME_CASE(name, value)                                                                     \
    case name:                                                                                     \
        return #name;

/* Defines portrandGetTypeName() for a portrandType_t. */
#define NAME_FUNCTION(Type, LIST)                                                                  \
    const char *portrandGet##Type##Name(portrand##Type##_t value)                                  \
    {                                                                                              \
        switch (value) {                                                                           \
            PORTRAND_##LIST##_LIST(NAME_CASE)                                                      \
        }                                                                                          \
        return "unknown";                                                                          \
    }

NAME_FUNCTION(Status, STATUS)
NAME_FUNCTION(RngType, RNG_TYPE)
NAME_FUNCTION(Ordering, ORDERING)
NAME_FUNCTION(DirectionVectorSet, DIRECTION_VECTOR_SET)
NAME_FUNCTION(Method, METHOD)
NAME_FUNCTION(Property, PROPERTY)
NAME_FUNCTION(Backend, BACKEND)
NAME_FUNCTION(Provider, PROVIDER)
NAME_FUNCTION(Dialect, DIALECT)
NAME_FUNCTION(Distribution, DISTRIBUTION)
NAME_FUNCTION(DataType, DATA_TYPE)
NAME_FUNCTION(Interval, INTERVAL)
NAME_FUNCTION(KeyOrigin, KEY_ORIGIN)
NAME_FUNCTION(NameForm, NAME_FORM)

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
