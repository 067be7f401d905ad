/* A GPU backend's table, which is all that it shows the library. */
#include "gpu.h"
#include "gpu/calls.h"
#include "portable/kernels.h"

#include <stdarg.h>

static void (*librarys_set_message)(const char *format, ...);
static void (*librarys_hold_message)(int change);

void set_error_message(const char *format, ...)
{
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    librarys_set_message("%s", message);
}

void hold_error_message(int change)
{
    librarys_hold_message(change);
}

#define RUNTIME_CALL(name, ...) runtime_##name,
#define VENDOR_CALL(name, ...) adapter_##name,

PORTRAND_API backend_opener GPU_OPENER;
const backend *GPU_OPENER(void (*set_message)(const char *format, ...),
                          void (*hold_message)(int change))
{
    static const kernels launchers = {KERNEL_LIST(LAUNCHER_ADDRESS) launch_replay};
#ifdef VENDOR_LIBRARY_NAME
    static const vendor_calls vendor = {GPU_DIALECT, VENDOR_CALLS(VENDOR_CALL)};
#define VENDOR_ADDRESS &vendor
#else
#define VENDOR_ADDRESS NULL
#endif
    static const backend table = {PORTRAND_VERSION, GPU_BACKEND,
                                  RUNTIME_CALLS(RUNTIME_CALL) & launchers, VENDOR_ADDRESS};
    librarys_set_message = set_message;
    librarys_hold_message = hold_message;
    return &table;
}
