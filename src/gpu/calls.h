/* The functions of a GPU backend's tables, by the names under which its own files know them. */
#ifndef PORTRAND_GPU_CALLS_H
#define PORTRAND_GPU_CALLS_H

#include "common/vendor_calls.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DECLARE_RUNTIME_CALL(name, ...) portrandStatus_t runtime_##name(__VA_ARGS__);
RUNTIME_CALLS(DECLARE_RUNTIME_CALL)
#define DECLARE_VENDOR_CALL(name, ...) portrandStatus_t adapter_##name(__VA_ARGS__);
VENDOR_CALLS(DECLARE_VENDOR_CALL)

#ifdef __cplusplus
}
#endif

#endif
