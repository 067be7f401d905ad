#include "api/backends.h"
#include "common/environment.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static const backend *in_use;
static portrandStatus_t failure; /* of the first candidate that did not load */
static char report[3 * MESSAGE_BYTES];

static void pass_over(const char *name, const char *reason)
{
    const size_t used = strlen(report);
    (void)snprintf(report + used, sizeof report - used, "%s%s: %s", used ? "\n" : "", name, reason);
}

/* NULL if it does not load. */
static const backend *open_candidate(const candidate *it)
{
    if (it->open) {
        return it->open(set_error_message, hold_error_message);
    }
    const backend *loaded = &cpu_backend;
    const portrandStatus_t status =
        strcmp(it->name, "cpu") == 0 ? PORTRAND_STATUS_SUCCESS : load_module(it->name, &loaded);
    if (status != PORTRAND_STATUS_SUCCESS) {
        failure = failure ? failure : status;
        pass_over(it->name, portrandGetLastErrorMessage());
        return NULL;
    }
    return loaded;
}

static void take_first_with_device(void)
{
    for (const candidate *it = candidates; it->name; ++it) {
        const backend *opened = open_candidate(it);
        int device = 0;
        /* Asking starts the GPU's driver, which is spared where the answer changes nothing. */
        if (opened && ((!in_use && !it[1].name) || !opened->get_device(&device))) {
            in_use = opened;
            return;
        }
        if (opened) {
            pass_over(it->name, portrandGetLastErrorMessage());
            in_use = in_use ? in_use : opened;
        }
    }
}

static void take_named(const char *variable)
{
    const candidate *it = candidates;
    while (it->name && !environment_is(variable, it->name)) {
        ++it;
    }
    if (it->name || environment_is(variable, "cpu")) {
        in_use = it->name ? open_candidate(it) : &cpu_backend;
    } else {
        failure =
            FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                 "\"%.100s\" is neither cpu nor one of this build's backends", getenv(variable));
        pass_over(variable, portrandGetLastErrorMessage());
    }
}

/* The call that comes here may succeed, so the thread's message is put back. */
static void choose(void)
{
    char message[MESSAGE_BYTES];
    (void)snprintf(message, sizeof message, "%s", portrandGetLastErrorMessage());
    if (environment_is("PORTRAND_BACKEND", "")) {
        take_first_with_device();
    } else {
        take_named("PORTRAND_BACKEND");
    }
    set_error_message("%s", message);
}

const char *portrandGetBackendReport(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)pthread_once(&once, choose);
    return report;
}

portrandStatus_t backend_status(void)
{
    const char *reasons = portrandGetBackendReport();
    return in_use ? PORTRAND_STATUS_SUCCESS : FAIL(failure, "no backend can be used. %s", reasons);
}

const backend *backend_in_use(void)
{
    return in_use;
}

portrandStatus_t get_vendor(const vendor_calls **vendor)
{
    TRY(backend_status());
    *vendor = backend_in_use()->vendor;
    return *vendor ? (*vendor)->load() : PORTRAND_STATUS_SUCCESS;
}
