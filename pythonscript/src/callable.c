/* A Python callable as an engine Callable. */
#include "bridge.h"

typedef struct {
    PyObject *function;
    uint64_t owner; /* The object whose death ends the Callable and its connections, or 0. */
    bool is_method; /* The owner is the first argument. Holding only its id keeps it mortal. */
    uint32_t hash;
} Target;

static void target_call(void *data, const GDExtensionConstVariantPtr *args, GDExtensionInt count,
                        GDExtensionVariantPtr out, GDExtensionCallError *error) {
    Target *target = data;
    error->error = GDEXTENSION_CALL_OK;
    if (!python_running) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *function = Py_NewRef(target->function); /* It may disconnect itself. */
    PyObject *self = target->is_method ? object_from_id(target->owner) : NULL;
    PyObject *result = PyErr_Occurred() ? NULL : call_with_variants(function, self, args, count);
    if (result && PyCoro_CheckExact(result)) Py_SETREF(result, HOOK("start", "(O)", result));
    Variant answer;
    if (!result) report_exception();
    else if (to_variant(result, &answer) == 0) *(Variant *)out = answer;
    else PyErr_Clear(); /* A handler may return anything: a signal ignores it. */
    Py_XDECREF(result);
    Py_XDECREF(self);
    Py_DECREF(function);
    PyGILState_Release(gil);
}

static GDExtensionBool target_is_valid(void *data) {
    Target *target = data;
    return python_running && (!target->owner || gd.object_get_instance_from_id(target->owner));
}

static uint32_t target_hash(void *data) { return ((Target *)data)->hash; }

static GDExtensionBool target_equals(void *left, void *right) {
    Target *a = left, *b = right;
    if (a->owner != b->owner || a->hash != b->hash) return false;
    if (a->function == b->function || !python_running) return a->function == b->function;
    PyGILState_STATE gil = PyGILState_Ensure();
    int equal = PyObject_RichCompareBool(a->function, b->function, Py_EQ);
    if (equal < 0) report_exception();
    PyGILState_Release(gil);
    return equal == 1;
}

static void target_free(void *data) {
    if (python_running) {
        PyGILState_STATE gil = PyGILState_Ensure();
        Py_DECREF(((Target *)data)->function);
        PyGILState_Release(gil);
    }
    free(data);
}

PyObject *callable_create(PyObject *module, PyObject *args) {
    PyObject *function;
    unsigned long long owner;
    int is_method;
    unsigned int hash;
    if (!PyArg_ParseTuple(args, "OKpI", &function, &owner, &is_method, &hash)) return NULL;
    Target *target = malloc(sizeof *target);
    if (!target) return PyErr_NoMemory();
    *target = (Target){Py_NewRef(function), owner, is_method, hash};
    Variant callable = {.type = TYPE(CALLABLE)};
    gd.callable_custom_create2(&callable.as, &(GDExtensionCallableCustomInfo2){
        .callable_userdata = target,
        .token = gd.library,
        .object_id = owner,
        .call_func = target_call,
        .is_valid_func = target_is_valid,
        .free_func = target_free,
        .hash_func = target_hash,
        .equal_func = target_equals,
    });
    return value_take(&callable);
}
