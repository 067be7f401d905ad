/* A law from Python's numbers, by way of the library's table. */
#include "extension.h"

static bool read_whole(PyObject *given, const portrandParameterInfo_t *it, portrandLaw_t *law,
                       unsigned long long *whole)
{
    PyObject *number = PyNumber_Index(given);
    if (!number) {
        return false;
    }
    int overflow = 0;
    const long long small = PyLong_AsLongLongAndOverflow(number, &overflow);
    *whole = overflow ? PyLong_AsUnsignedLongLong(number) : (unsigned long long)small;
    Py_DECREF(number);
    const bool is_bound = it->kind == PORTRAND_PARAMETER_BOUND;
    const bool negative = !overflow && small < 0;
    law->needs_signed |= is_bound && negative;
    law->needs_unsigned |= is_bound && overflow;
    if (PyErr_Occurred() || (negative && !is_bound) ||
        (it->kind == PORTRAND_PARAMETER_COUNT && *whole > UINT32_MAX)) {
        PyErr_Format(PyExc_ValueError, "the %s is %R, which is out of range", it->meaning, given);
        return false;
    }
    return true;
}

static bool read_parameter(PyObject *given, const portrandParameterInfo_t *it, portrandLaw_t *law)
{
    void *member = (char *)law + it->offset;
    unsigned long long whole = 0;
    if (it->kind == PORTRAND_PARAMETER_REAL || it->kind == PORTRAND_PARAMETER_VECTOR) {
        *(double *)member = PyFloat_AsDouble(given);
        if (PyErr_Occurred() && PyErr_ExceptionMatches(PyExc_OverflowError)) {
            PyErr_Format(PyExc_ValueError, "the %s is too large for a float", it->meaning);
        }
        return !PyErr_Occurred();
    }
    if (it->kind == PORTRAND_PARAMETER_WEIGHTS) {
        const view *table = as_view(given);
        law->weights = table ? (const portrandWeightTable_t *)table->data : NULL;
        return table != NULL;
    }
    if (it->kind == PORTRAND_PARAMETER_TABLE || !read_whole(given, it, law, &whole)) {
        return !PyErr_Occurred();
    }
    if (it->kind == PORTRAND_PARAMETER_BOUND || it->kind == PORTRAND_PARAMETER_LENGTH) {
        *(unsigned long long *)member = whole;
    } else {
        *(unsigned *)member = (unsigned)whole;
    }
    return true;
}

bool read_law(PyObject *number, int type, PyObject *parameters, portrandLaw_t *law,
              const view **arrays)
{
    const portrandLawInfo_t *row = portrandGetLawInfo(PyLong_AsSize_t(number));
    if (!row) {
        PyErr_SetString(PyExc_ValueError, "there is no such law");
        return false;
    }
    *law = portrandBlankLaw(row->distribution, (portrandDataType_t)abs(type));
    for (Py_ssize_t i = 0; row->parameters[i]; ++i) {
        PyObject *given = PyTuple_GetItem(parameters, i);
        if (given && arrays && Py_IS_TYPE(given, view_type) &&
            row->parameters[i]->kind != PORTRAND_PARAMETER_WEIGHTS) {
            arrays[i] = (view *)given;
        } else if (!given || !read_parameter(given, row->parameters[i], law)) {
            return false;
        }
    }
    return true;
}
