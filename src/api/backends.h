/* Choosing the backend, once, at the first call that needs it. */
#ifndef PORTRAND_API_BACKENDS_H
#define PORTRAND_API_BACKENDS_H

#include "common/vendor_calls.h"

/* A backend of the build's list. One without an opener is a module, or else the CPU. */
typedef struct candidate {
    const char *name;
    backend_opener *open;
} candidate;

/* In order of preference. A null name ends them. */
extern const candidate candidates[];

/* The second is NULL unless the first succeeds. */
portrandStatus_t backend_status(void);
const backend *backend_in_use(void);

/* The backend's vendor, with its library loaded; NULL if it has none. */
portrandStatus_t get_vendor(const vendor_calls **vendor);

/* Loads libportrand-NAME.so from this library's own folder. */
portrandStatus_t load_module(const char *name, const backend **loaded);

#endif
