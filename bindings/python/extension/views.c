/* Views of other libraries' arrays, through DLPack. */
#include "dlpack.h"
#include "extension.h"

#include <structmember.h>

static int type_of(const dl_tensor *tensor)
{
    enum {
        SIGNED = 0,
        UNSIGNED = 1,
        FLOAT = 2,
        BFLOAT = 4,
        BOOLEAN = 6
    };
    static const int types[][3] = {
        {FLOAT, 32, PORTRAND_TYPE_F32},    {FLOAT, 64, PORTRAND_TYPE_F64},
        {FLOAT, 16, PORTRAND_TYPE_F16},    {BFLOAT, 16, PORTRAND_TYPE_BF16},
        {SIGNED, 32, PORTRAND_TYPE_I32},   {SIGNED, 64, PORTRAND_TYPE_I64},
        {UNSIGNED, 8, PORTRAND_TYPE_U8},   {UNSIGNED, 16, PORTRAND_TYPE_U16},
        {UNSIGNED, 32, PORTRAND_TYPE_U32}, {UNSIGNED, 64, PORTRAND_TYPE_U64},
        {BOOLEAN, 8, -PORTRAND_TYPE_U8}};
    for (int i = 0; i < PORTRAND_COUNT(types); ++i) {
        if (tensor->code == types[i][0] && tensor->bits == types[i][1] && tensor->lanes == 1) {
            return types[i][2];
        }
    }
    return 0;
}

/* Pinned memory is the host's, and managed memory its GPU's. */
static bool find_device(const dl_tensor *tensor, int *device)
{
    enum {
        CPU = 1,
        CUDA = 2,
        CUDA_PINNED = 3,
        ROCM = 10,
        ROCM_PINNED = 11,
        CUDA_MANAGED = 13
    };
    const int kind = tensor->device_type;
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    *device = kind == CPU || kind == CUDA_PINNED || kind == ROCM_PINNED ? HOST : tensor->device;
    if (*device == HOST || !succeeded(portrandGetBackend(&backend))) {
        return *device == HOST;
    }
    if (backend == PORTRAND_BACKEND_NVIDIA ? kind == CUDA || kind == CUDA_MANAGED
                                           : backend == PORTRAND_BACKEND_AMD && kind == ROCM) {
        return true;
    }
    PyErr_Format(PyExc_ValueError,
                 "the array is on a device that portrand cannot use here: its DLPack type is %d, "
                 "and the backend is %s. "
                 "To build a GPU's backend, install portrand where that toolkit is. %s",
                 kind, portrandGetBackendName(backend), portrandGetBackendReport());
    return false;
}

static view *view_of(const dl_tensor *tensor, PyObject *owner, bool writable)
{
    int device = HOST;
    if (tensor->rank > PORTRAND_MAX_RANK) {
        PyErr_Format(PyExc_ValueError, "the array has %d dimensions; the most is %d", tensor->rank,
                     PORTRAND_MAX_RANK);
        return NULL;
    }
    view *made = find_device(tensor, &device) ? (view *)PyType_GenericAlloc(view_type, 0) : NULL;
    if (!made) {
        return NULL;
    }
    made->owner = Py_NewRef(owner);
    made->data = tensor->data ? tensor->data + tensor->byte_offset : NULL;
    made->type = type_of(tensor);
    made->device = device;
    made->rank = tensor->rank;
    made->writable = (char)writable;
    unsigned long long packed = 1;
    for (int axis = tensor->rank; axis-- > 0; packed *= made->shape[axis]) {
        made->shape[axis] = (unsigned long long)tensor->shape[axis];
        made->strides[axis] = tensor->strides ? tensor->strides[axis] : (long long)packed;
    }
    return made;
}

PyObject *core_borrow(PyObject *const *arguments)
{
    const dl_exchange *table = PyCapsule_GetPointer(arguments[1], "dlpack_exchange_api");
    if (!table) {
        return NULL;
    }
    while (table && table->major != DL_MAJOR_VERSION) {
        table = table->older;
    }
    if (!table || !table->borrow) {
        Py_RETURN_NONE;
    }
    dl_tensor tensor;
    void *stream = NULL;
    view *made =
        table->borrow(arguments[0], &tensor) == 0 ? view_of(&tensor, arguments[0], true) : NULL;
    if (made && made->device != HOST &&
        table->current_stream(tensor.device_type, tensor.device, &stream) != 0) {
        Py_CLEAR(made);
    }
    if (made) {
        made->stream = (uintptr_t)stream;
    }
    return (PyObject *)made;
}

/* The capsule stays unconsumed, so its own destructor frees the tensor. */
PyObject *core_take(PyObject *const *arguments)
{
    PyObject *capsule = arguments[0];
    const unsigned long long stream = PyLong_AsUnsignedLongLong(arguments[1]);
    const bool versioned = PyCapsule_IsValid(capsule, "dltensor_versioned");
    const void *held =
        PyErr_Occurred()
            ? NULL
            : PyCapsule_GetPointer(capsule, versioned ? "dltensor_versioned" : "dltensor");
    if (!held) {
        return NULL;
    }
    const dl_versioned_tensor *newer = held;
    if (versioned && newer->major != DL_MAJOR_VERSION) {
        return PyErr_Format(PyExc_TypeError, "the array has DLPack %u, not 1", newer->major);
    }
    view *made = view_of(versioned ? &newer->tensor : held, capsule,
                         !versioned || !(newer->flags & (DL_READ_ONLY | DL_COPIED)));
    if (made) {
        made->stream = stream;
    }
    return (PyObject *)made;
}

view *as_view(PyObject *object)
{
    if (Py_IS_TYPE(object, view_type)) {
        return (view *)object;
    }
    PyErr_SetString(PyExc_TypeError, "a view is needed");
    return NULL;
}

view *as_output(PyObject *object)
{
    view *array = as_view(object);
    if (array && !array->writable) {
        PyErr_SetString(PyExc_ValueError, "out is read-only");
        return NULL;
    }
    return array;
}

unsigned long long elements_of(const view *array)
{
    unsigned long long elements = 1;
    for (int axis = 0; axis < array->rank; ++axis) {
        elements *= array->shape[axis];
    }
    return elements;
}

/* Asks whether the view's stream is capturing, or if `capturing` is NULL waits for it. */
static bool attend_to_stream(PyObject *object, int *capturing)
{
    const view *array = as_view(object);
    if (!array || array->device == HOST) {
        return array != NULL;
    }
    int previous = 0;
    PyThreadState *thread = PyEval_SaveThread();
    portrandStatus_t status = enter_device(array->device, &previous);
    if (!status) {
        status = capturing ? portrandStreamIsCapturing(stream_of(array), capturing)
                           : portrandStreamSynchronize(stream_of(array));
    }
    status = leave_device(array->device, previous, status);
    PyEval_RestoreThread(thread);
    return succeeded(status);
}

PyObject *core_wait_for(PyObject *const *arguments)
{
    return attend_to_stream(arguments[0], NULL) ? Py_NewRef(Py_None) : NULL;
}

PyObject *core_is_capturing(PyObject *const *arguments)
{
    int capturing = 0;
    return attend_to_stream(arguments[0], &capturing) ? PyBool_FromLong(capturing) : NULL;
}

static PyObject *get_axes(PyObject *self, void *of_strides)
{
    const view *array = (view *)self;
    PyObject *axes = PyTuple_New(array->rank);
    for (int axis = 0; axes && axis < array->rank; ++axis) {
        PyObject *item =
            PyLong_FromLongLong(of_strides ? array->strides[axis] : (long long)array->shape[axis]);
        if (!item || PyTuple_SetItem(axes, axis, item) != 0) {
            Py_CLEAR(axes);
        }
    }
    return axes;
}

static void free_view(PyObject *self)
{
    Py_XDECREF(((view *)self)->owner);
    PyObject_Free(self);
    Py_DECREF(view_type);
}

static PyMemberDef members[] = {{"type", T_INT, offsetof(view, type), 0, NULL},
                                {"device", T_INT, offsetof(view, device), READONLY, NULL},
                                {"writable", T_BOOL, offsetof(view, writable), 0, NULL},
                                {NULL, 0, 0, 0, NULL}};
static PyGetSetDef properties[] = {{"shape", get_axes, NULL, NULL, NULL},
                                   {"strides", get_axes, NULL, NULL, "yes"},
                                   {NULL, NULL, NULL, NULL, NULL}};
static PyType_Slot slots[] = {{Py_tp_dealloc, (void *)free_view},
                              {Py_tp_members, members},
                              {Py_tp_getset, properties},
                              {0, NULL}};
PyType_Spec view_spec = {"portrand._core.View", sizeof(view), 0,
                         Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
