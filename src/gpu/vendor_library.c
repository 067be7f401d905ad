/* Loading cuRAND or rocRAND when it is first needed, so that portable programs never do. */
#define _GNU_SOURCE /* for dlinfo() */
#include "library.h"

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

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

/* NULL if it does not load, or is one of our own drop-ins. The first reason is kept. */
static void *open_real(const char *file)
{
    void *library = dlopen(file, RTLD_NOW);
    const bool ours = library && dlsym(library, "portrand_drop_in");
    const char *error = dlerror();
    if (!*reason && (!library || ours)) {
        (void)snprintf(reason, sizeof reason, "%s",
                       ours ? "only portrand's drop-in for " VENDOR_LIBRARY_NAME " was found"
                            : error);
    }
    if (ours) {
        (void)dlclose(library);
    }
    return ours ? NULL : library;
}

/* A drop-in hides the real library, which may lie in a later folder of the search. */
static void *open_on_search_path(void)
{
    void *program = dlopen(NULL, RTLD_NOW);
    Dl_serinfo sizes;
    Dl_serinfo *folders =
        dlinfo(program, RTLD_DI_SERINFOSIZE, &sizes) ? NULL : malloc(sizes.dls_size);
    void *library = NULL;
    if (folders) {
        *folders = sizes;
        const Dl_serpath *folder = folders->dls_serpath;
        for (unsigned left = dlinfo(program, RTLD_DI_SERINFO, folders) ? 0 : folders->dls_cnt;
             left > 0 && !library; --left, ++folder) {
            char file[PATH_MAX];
            (void)snprintf(file, sizeof file, "%s/" VENDOR_LIBRARY_NAME, folder->dls_name);
            library = open_real(file);
        }
    }
    free(folders);
    (void)dlclose(program);
    return library;
}

/* The system's search comes first, and then the folder where the build found it. */
static void load(void)
{
    void *library = open_real(VENDOR_LIBRARY_NAME);
    library = library ? library : open_on_search_path();
    library = library ? library : open_real(VENDOR_LIBRARY_FOLDER "/" VENDOR_LIBRARY_NAME);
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
