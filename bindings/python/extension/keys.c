/* The keyed calls. */
#include "extension.h"

enum {
    VALUES_WORTH_UNLOCKING = 1 << 12
};

PyObject *core_fold_in(PyObject *const *arguments)
{
    const portrandKey_t parent = {PyLong_AsUnsignedLongLong(arguments[0]),
                                  PyLong_AsUnsignedLongLong(arguments[1])};
    const portrandKey_t child = portrandKeyFoldIn(parent, PyLong_AsUnsignedLongLong(arguments[2]));
    return PyErr_Occurred() ? NULL : Py_BuildValue("KK", child.seed, child.stream);
}

/* A counter is a list of one number. Python's own lock makes each of these two a single step. */
PyObject *core_take_turn(PyObject *const *arguments)
{
    PyObject *turn = Py_XNewRef(PyList_GetItem(arguments[0], 0));
    const unsigned long long next = turn ? PyLong_AsUnsignedLongLong(turn) + 1 : 0;
    PyObject *number = PyErr_Occurred() ? NULL : PyLong_FromUnsignedLongLong(next);
    if (!number || PyList_SetItem(arguments[0], 0, number) != 0) {
        Py_CLEAR(turn);
    }
    return turn;
}

PyObject *core_return_turn(PyObject *const *arguments)
{
    PyObject *next = PyList_GetItem(arguments[0], 0);
    if (next && PyLong_AsUnsignedLongLong(next) == PyLong_AsUnsignedLongLong(arguments[1]) + 1) {
        (void)PyList_SetItem(arguments[0], 0, Py_NewRef(arguments[1]));
    }
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static unsigned long long item(PyObject *tuple, Py_ssize_t i)
{
    PyObject *number = PyTuple_GetItem(tuple, i);
    return number ? PyLong_AsUnsignedLongLong(number) : 0;
}

/* Along each axis an array has one value, those of the whole, or those of the shard. */
static void place_array(const view *array, const portrandShard_t *shard, bool is_vector,
                        portrandArray_t *placed)
{
    const int missing = (int)shard->rank - array->rank;
    long long first = 0;
    for (int own = 0; own < array->rank; ++own) {
        const int axis = own + missing;
        const bool sliced =
            array->shape[own] == shard->shape[axis] && !(is_vector && own == array->rank - 1);
        placed->strides[axis] = array->shape[own] == 1 ? 0 : array->strides[own];
        first += sliced ? (long long)shard->start[axis] * placed->strides[axis] : 0;
    }
    placed->type = (portrandDataType_t)array->type;
    placed->data = array->data + first * (array->type == PORTRAND_TYPE_F32 ? 4 : 8);
}

PyObject *core_fill(PyObject *const *arguments)
{
    const view *output = as_output(arguments[4]);
    const view *given[4] = {NULL};
    portrandLaw_t law;
    if (!output || !read_law(arguments[2], output->type, arguments[3], &law, given)) {
        return NULL;
    }
    portrandKey_t key = {item(arguments[0], 0), item(arguments[0], 1)};
    if (arguments[1] != Py_None) {
        key = portrandKeyAtCounter(key, PyLong_AsUnsignedLongLong(arguments[1]));
    }
    portrandShard_t shard = {.rank = (unsigned)output->rank};
    for (int axis = 0; axis < output->rank; ++axis) {
        shard.count[axis] = output->shape[axis];
        shard.strides[axis] = output->strides[axis];
        shard.shape[axis] =
            arguments[5] == Py_None ? output->shape[axis] : item(arguments[5], axis);
        shard.start[axis] = arguments[5] == Py_None ? 0 : item(arguments[6], axis);
    }
    if (PyErr_Occurred()) {
        return NULL;
    }
    unsigned bad = 0;
    const bool host = output->device == HOST;
    const unsigned long long elements = elements_of(output);
    portrandLawArrays_t arrays = {.bad = host ? &bad : NULL};
    for (int i = 0; i < PORTRAND_COUNT(given); ++i) {
        if (given[i] && elements > 0) {
            place_array(given[i], &shard,
                        law.distribution == PORTRAND_DISTRIBUTION_DIRICHLET ||
                            law.distribution == PORTRAND_DISTRIBUTION_MULTINOMIAL,
                        &arrays.parameters[i]);
        } else if (given[i]) {
            Py_RETURN_FALSE;
        }
    }
    const portrandKeyOptions_t options = {.stream = stream_of(output), .host = host};
    PyThreadState *thread = elements >= VALUES_WORTH_UNLOCKING ? PyEval_SaveThread() : NULL;
    int previous = 0;
    portrandStatus_t status = enter_device(output->device, &previous);
    status = status ? status
                    : portrandKeyFillShard(portrandFromKey(key), law, output->data, &shard,
                                           given[0] || given[1] ? &arrays : NULL, &options);
    status = leave_device(output->device, previous, status);
    if (thread) {
        PyEval_RestoreThread(thread);
    }
    if (status == PORTRAND_STATUS_NOT_IMPLEMENTED) {
        return PyErr_Format(
            PyExc_RuntimeError,
            "the stream is capturing a graph, whose replays would repeat this key's numbers. "
            "Draw outside the capture, or from portrand.Generator(\"philox\"), which gives each "
            "replay fresh ones");
    }
    return succeeded(status) ? PyBool_FromLong(bad) : NULL;
}

PyObject *core_fill_whole(PyObject *const *arguments)
{
    PyObject *all[] = {NULL, NULL, NULL, NULL, arguments[1], Py_None, Py_None};
    const view *output = as_view(arguments[1]);
    if (!output ||
        !PyArg_UnpackTuple(arguments[0], "call", 4, 4, &all[0], &all[1], &all[2], &all[3])) {
        return NULL;
    }
    const portrandLawInfo_t *row = portrandGetLawInfo(PyLong_AsSize_t(all[2]));
    bool suits = false;
    for (const portrandDataType_t *type = row ? row->types : NULL; type && *type; ++type) {
        suits = suits || (int)*type == (row->distribution == PORTRAND_DISTRIBUTION_BERNOULLI
                                            ? abs(output->type)
                                            : output->type);
    }
    for (Py_ssize_t i = PyTuple_Size(all[3]); i-- > 0;) {
        PyObject *parameter = PyTuple_GetItem(all[3], i);
        suits = suits && (PyFloat_CheckExact(parameter) || PyLong_CheckExact(parameter));
    }
    PyObject *bad = suits ? core_fill(all) : NULL;
    Py_XDECREF(bad);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(suits);
}

PyObject *core_table_size(PyObject *const *arguments)
{
    const unsigned long long count = PyLong_AsUnsignedLongLong(arguments[0]);
    return PyErr_Occurred() ? NULL : PyLong_FromSize_t(portrandWeightTableSize(count));
}

PyObject *core_tabulate(PyObject *const *arguments)
{
    const view *weights = as_view(arguments[0]);
    const view *table = weights ? as_output(arguments[1]) : NULL;
    if (!table) {
        return NULL;
    }
    unsigned bad = 0;
    const portrandArray_t array = {
        weights->data, (portrandDataType_t)weights->type, {weights->strides[0]}};
    const portrandKeyOptions_t options = {.stream = stream_of(table),
                                          .host = table->device == HOST};
    int previous = 0;
    PyThreadState *thread = PyEval_SaveThread();
    portrandStatus_t status = enter_device(table->device, &previous);
    status = status ? status
                    : portrandTabulateWeights(&array, weights->shape[0],
                                              (portrandWeightTable_t *)table->data,
                                              options.host ? &bad : NULL, &options);
    status = leave_device(table->device, previous, status);
    PyEval_RestoreThread(thread);
    return succeeded(status) ? PyBool_FromLong(bad) : NULL;
}
