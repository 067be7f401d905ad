/* Loading cuRAND or rocRAND when it is first needed, so that portable programs never do. */
#include "library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

struct vendor_functions vendors;

static portrandStatus_t outcome;
static char reason[MESSAGE_BYTES];

static void *find(void *library, const char *name)
{
    void *function = dlsym(library, name);
    if (!function) {
        outcome = PORTRAND_STATUS_VERSION_MISMATCH;
        (void)snprintf(reason, sizeof reason, "%s", dlerror());
    }
    return function;
}

#define FIND(name) *(void **)&vendors.name = find(library, #name);

/* The system's search comes first, and then the folder where the build found it. */
static void load(void)
{
    void *library = dlopen(VENDOR_LIBRARY_NAME, RTLD_NOW);
    if (!library) {
        (void)snprintf(reason, sizeof reason, "%s", dlerror());
        library = dlopen(VENDOR_LIBRARY_FOLDER "/" VENDOR_LIBRARY_NAME, RTLD_NOW);
    }
    if (library) {
        VENDOR_FUNCTIONS(FIND)
    } else {
        outcome = PORTRAND_STATUS_INITIALIZATION_FAILED;
    }
}

portrandStatus_t adapter_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)pthread_once(&once, load);
    return outcome == PORTRAND_STATUS_SUCCESS ? outcome
                                              : FAIL(outcome,
                                                     "the vendor's library cannot be used: %s; "
                                                     "portrandCreatePortableGenerator needs none",
                                                     reason);
}
