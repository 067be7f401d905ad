/* The vendor's functions. A backend's library.h includes this after VENDOR_FUNCTIONS. */
#ifndef PORTRAND_GPU_VENDOR_LIBRARY_H
#define PORTRAND_GPU_VENDOR_LIBRARY_H

#ifdef __cplusplus
extern "C" portrandStatus_t library_to_status(library_status status);
#else
portrandStatus_t library_to_status(library_status status);

#define VENDOR_FUNCTION(name) __typeof__(name) *name;
extern struct vendor_functions {
    VENDOR_FUNCTIONS(VENDOR_FUNCTION)
} vendors;
#endif

#endif
