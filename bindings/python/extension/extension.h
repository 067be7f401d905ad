/* What the files of the extension share. portrand/_core.pyi describes its functions. */
#ifndef PORTRAND_PYTHON_EXTENSION_H
#define PORTRAND_PYTHON_EXTENSION_H

#include <Python.h>

#include <portrand/portrand_info.h>
#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#include <stdbool.h>

enum {
    HOST = -1 /* in place of a device's number */
};

/* An array's memory, for the length of one call. */
typedef struct view {
    PyObject ob_base;
    PyObject *owner;
    char *data;
    int type; /* a portrandDataType_t, negated for booleans, or 0 if there is none like it */
    int device;
    int rank;
    char writable;
    unsigned long long stream;
    unsigned long long shape[PORTRAND_MAX_RANK];
    long long strides[PORTRAND_MAX_RANK];
} view;

extern PyType_Spec view_spec;
extern PyTypeObject *view_type;

/* NULL, with an exception, if it is not a view. */
view *as_view(PyObject *object);
unsigned long long elements_of(const view *array);

static inline portrandStream_t stream_of(const view *array)
{
    return (portrandStream_t)(uintptr_t)array->stream; /* NOLINT(performance-no-int-to-ptr) */
}

/* As as_view(), and it must be writable. */
view *as_output(PyObject *object);

/* Gives whether the call succeeded, and otherwise sets the exception that suits its status. */
bool succeeded(portrandStatus_t status);

/* Makes a device current, and gives the one that leave_device() must restore. */
portrandStatus_t enter_device(int device, int *previous);
portrandStatus_t leave_device(int device, int previous, portrandStatus_t status);

/* A law from its number and a tuple of its parameters. Those that are views go to `arrays`, or are
 * refused if that is NULL. */
bool read_law(PyObject *number, int type, PyObject *parameters, portrandLaw_t *law,
              const view **arrays);

/* As X(name, the number of its arguments). */
/* clang-format off */
#define FUNCTION_LIST(X) \
    X(borrow, 2) X(take, 2) X(wait_for, 1) X(is_capturing, 1) \
    X(fold_in, 3) X(take_turn, 1) X(return_turn, 2) X(fill, 7) \
    X(fill_whole, 2) X(table_size, 1) X(tabulate, 2) X(open_generator, 7) \
    X(generate, 4) X(save, 1) X(load, 2) X(list_laws, 0) \
    X(list_generators, 0)
/* clang-format on */

#define DECLARE(name, count) PyObject *core_##name(PyObject *const *arguments);
FUNCTION_LIST(DECLARE)

#endif
