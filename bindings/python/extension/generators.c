/* The generators' calls. The caller holds a generator's lock, so they can let go of Python's. */
#include "extension.h"

static const char name[] = "portrand.Generator";

static void destroy(PyObject *capsule)
{
    (void)portrandDestroyGenerator(PyCapsule_GetPointer(capsule, name));
}

PyObject *core_open_generator(PyObject *const *arguments)
{
    const portrandRngType_t type = (portrandRngType_t)PyLong_AsLong(arguments[0]);
    const bool portable = arguments[1] == Py_True;
    const int device = (int)PyLong_AsLong(arguments[2]);
    const portrandDialect_t dialect = (portrandDialect_t)PyLong_AsLong(arguments[3]);
    const unsigned long long seed =
        arguments[4] == Py_None ? 0 : PyLong_AsUnsignedLongLong(arguments[4]);
    const unsigned long long offset = PyLong_AsUnsignedLongLong(arguments[5]);
    const unsigned dimensions = (unsigned)PyLong_AsUnsignedLong(arguments[6]);
    if (PyErr_Occurred()) {
        return NULL;
    }
    portrandStatus_t (*const create)(portrandGenerator_t *, portrandRngType_t) =
        device == HOST
            ? (portable ? portrandCreatePortableGeneratorHost : portrandCreateGeneratorHost)
            : (portable ? portrandCreatePortableGenerator : portrandCreateGenerator);
    portrandGenerator_t made = NULL;
    int previous = 0;
    portrandStatus_t status = enter_device(device, &previous);
    status = leave_device(device, previous, status ? status : create(&made, type));
    status = status ? status : portrandSetGeneratorDialect(made, dialect);
    status = status || !dimensions ? status
                                   : portrandSetQuasiRandomGeneratorDimensions(made, dimensions);
    status = status || arguments[4] == Py_None ? status
                                               : portrandSetPseudoRandomGeneratorSeed(made, seed);
    status = status ? status : portrandSetGeneratorOffset(made, offset);
    PyObject *capsule = succeeded(status) ? PyCapsule_New(made, name, destroy) : NULL;
    if (!capsule) {
        (void)portrandDestroyGenerator(made);
    }
    return capsule;
}

static bool is_packed(const view *array)
{
    unsigned long long stride = 1;
    for (int axis = array->rank; axis-- > 0; stride *= array->shape[axis]) {
        if (array->shape[axis] > 1 && (unsigned long long)array->strides[axis] != stride) {
            return false;
        }
    }
    return true;
}

PyObject *core_generate(PyObject *const *arguments)
{
    portrandGenerator_t generator = PyCapsule_GetPointer(arguments[0], name);
    const view *output = generator ? as_output(arguments[3]) : NULL;
    portrandLaw_t law;
    if (!output || !read_law(arguments[1], output->type, arguments[2], &law, NULL)) {
        return NULL;
    }
    if (!is_packed(output)) {
        Py_RETURN_FALSE;
    }
    PyThreadState *thread = PyEval_SaveThread();
    portrandStatus_t status = portrandSetStream(generator, stream_of(output));
    status =
        status ? status : portrandGeneratorFill(generator, &law, output->data, elements_of(output));
    PyEval_RestoreThread(thread);
    return succeeded(status) ? Py_NewRef(Py_True) : NULL;
}

static portrandStatus_t save_unlocked(portrandGenerator_t generator, void *buffer, size_t *size)
{
    PyThreadState *thread = PyEval_SaveThread();
    const portrandStatus_t status = portrandSaveGenerator(generator, buffer, size);
    PyEval_RestoreThread(thread);
    return status;
}

PyObject *core_save(PyObject *const *arguments)
{
    portrandGenerator_t generator = PyCapsule_GetPointer(arguments[0], name);
    size_t size = 0;
    if (!generator || !succeeded(save_unlocked(generator, NULL, &size))) {
        return NULL;
    }
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (bytes && !succeeded(save_unlocked(generator, PyBytes_AsString(bytes), &size))) {
        Py_CLEAR(bytes);
    }
    return bytes;
}

PyObject *core_load(PyObject *const *arguments)
{
    portrandGenerator_t generator = PyCapsule_GetPointer(arguments[0], name);
    char *bytes = NULL;
    Py_ssize_t size = 0;
    if (!generator || PyBytes_AsStringAndSize(arguments[1], &bytes, &size) != 0) {
        return NULL;
    }
    return succeeded(portrandLoadGenerator(generator, bytes, (size_t)size)) ? Py_NewRef(Py_None)
                                                                            : NULL;
}
