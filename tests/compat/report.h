/* What the programs here need beside random numbers: memory, and a way to print many values. */
#ifndef PORTRAND_TESTS_COMPAT_REPORT_H
#define PORTRAND_TESTS_COMPAT_REPORT_H

#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(PORTRAND_COMPAT) == defined(REAL_LIBRARY)
#error "The other library's header was found"
#endif

#define REQUIRE(call) require((int)(call), #call)

static inline void require(int status, const char *call)
{
    if (status != 0) {
        fprintf(stderr, "%s gave %d\n", call, status);
        exit(1);
    }
}

/* Ends the program as skipped if there is no device. */
static inline void require_device(void)
{
    int count = 0;
    REQUIRE(portrandGetDeviceCount(&count));
    if (count == 0) {
        fputs("SKIPPED: there is no GPU\n", stderr);
        const char *required = getenv("PORTRAND_REQUIRE_GPU");
        exit(required && strcmp(required, "1") == 0 ? 1 : 77);
    }
}

/* FNV-1a. */
static inline unsigned long long hash_of(const void *data, size_t bytes)
{
    unsigned long long hash = 0xCBF29CE484222325ull;
    for (size_t i = 0; i < bytes; ++i) {
        hash = (hash ^ ((const unsigned char *)data)[i]) * 0x100000001B3ull;
    }
    return hash;
}

#endif
