/* The module portrand._core: its table, its errors and its lists. */
#include "extension.h"

PyTypeObject *view_type;

bool succeeded(portrandStatus_t status)
{
    if (status == PORTRAND_STATUS_SUCCESS) {
        return true;
    }
    const bool is_value = status == PORTRAND_STATUS_OUT_OF_RANGE ||
                          status == PORTRAND_STATUS_LENGTH_NOT_MULTIPLE ||
                          status == PORTRAND_STATUS_VERSION_MISMATCH;
    PyErr_SetString(is_value                                      ? PyExc_ValueError
                    : status == PORTRAND_STATUS_TYPE_ERROR        ? PyExc_TypeError
                    : status == PORTRAND_STATUS_ALLOCATION_FAILED ? PyExc_MemoryError
                    : status == PORTRAND_STATUS_NOT_IMPLEMENTED   ? PyExc_NotImplementedError
                                                                  : PyExc_RuntimeError,
                    portrandGetLastErrorMessage());
    return false;
}

portrandStatus_t enter_device(int device, int *previous)
{
    *previous = device;
    const portrandStatus_t status =
        device == HOST ? PORTRAND_STATUS_SUCCESS : portrandGetDevice(previous);
    return status || *previous == device ? status : portrandSetDevice(device);
}

portrandStatus_t leave_device(int device, int previous, portrandStatus_t status)
{
    const portrandStatus_t left =
        previous == device ? PORTRAND_STATUS_SUCCESS : portrandSetDevice(previous);
    return status ? status : left;
}

static PyObject *appended(PyObject *list, PyObject *item)
{
    if (!item || PyList_Append(list, item) != 0) {
        Py_CLEAR(list);
    }
    Py_XDECREF(item);
    return list;
}

PyObject *core_list_laws(PyObject *const *arguments)
{
    (void)arguments;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && portrandGetLawInfo(i); ++i) {
        const portrandLawInfo_t *row = portrandGetLawInfo(i);
        for (const portrandDataType_t *type = row->types; list && *type; ++type) {
            list = appended(list, Py_BuildValue("sni", row->name, (Py_ssize_t)i, *type));
        }
    }
    return list;
}

PyObject *core_list_generators(PyObject *const *arguments)
{
    (void)arguments;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && portrandGetRngInfo(i); ++i) {
        const portrandRngInfo_t *row = portrandGetRngInfo(i);
        list = appended(list, Py_BuildValue("siiii", row->name, row->type, row->takes_seed,
                                            row->makes_points, row->word_bits));
    }
    return list;
}

#define COUNTED(name, wanted)                                                                      \
    static PyObject *counted_##name(PyObject *module, PyObject *const *arguments,                  \
                                    Py_ssize_t count)                                              \
    {                                                                                              \
        (void)module;                                                                              \
        return count == (wanted)                                                                   \
                   ? core_##name(arguments)                                                        \
                   : PyErr_Format(PyExc_TypeError, #name " takes " #wanted " arguments");          \
    }
FUNCTION_LIST(COUNTED)

#define METHOD(name, count)                                                                        \
    {#name, (PyCFunction)(void (*)(void))counted_##name, METH_FASTCALL, NULL},
static PyMethodDef methods[] = {FUNCTION_LIST(METHOD){NULL, NULL, 0, NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "portrand._core", .m_size = -1,
                                 .m_methods = methods};

/* NOLINTNEXTLINE(misc-use-internal-linkage): Python finds it by name */
PyMODINIT_FUNC PyInit__core(void)
{
    PyObject *module = PyModule_Create(&definition);
    view_type = module ? (PyTypeObject *)PyType_FromSpec(&view_spec) : NULL;
    if (!view_type || PyModule_AddType(module, view_type) != 0 ||
        PyModule_AddIntConstant(module, "VERSION", PORTRAND_VERSION) != 0) {
        Py_CLEAR(module);
    }
    return module;
}
