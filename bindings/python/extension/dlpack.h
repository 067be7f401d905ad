/* What the extension reads of DLPack 1's binary interface (dmlc.github.io/dlpack). */
#ifndef PORTRAND_PYTHON_DLPACK_H
#define PORTRAND_PYTHON_DLPACK_H

#include <stdint.h>

enum {
    DL_MAJOR_VERSION = 1,
    DL_READ_ONLY = 1,
    DL_COPIED = 2
};

typedef struct dl_tensor {
    char *data;
    int32_t device_type;
    int32_t device;
    int32_t rank;
    uint8_t code;
    uint8_t bits;
    uint16_t lanes;
    const int64_t *shape;
    const int64_t *strides; /* in elements; NULL if it is packed */
    uint64_t byte_offset;
} dl_tensor;

/* In a capsule named "dltensor_versioned". One named "dltensor" begins with its tensor. */
typedef struct dl_versioned_tensor {
    uint32_t major, minor;
    void *context;
    void (*deleter)(void *self);
    uint64_t flags;
    dl_tensor tensor;
} dl_versioned_tensor;

/* In a capsule named "dlpack_exchange_api". Its functions give 0, or set a Python exception. */
typedef struct dl_exchange {
    uint32_t major, minor;
    const struct dl_exchange *older;
    void (*unused[3])(void);
    int (*borrow)(void *array, dl_tensor *tensor); /* may be NULL */
    int (*current_stream)(int32_t device_type, int32_t device, void **stream);
} dl_exchange;

#endif
