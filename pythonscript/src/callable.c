/* A Python callable as an engine Callable. */
#include "bridge.h"

typedef struct {
    PyObject *function; /* Or the name of the owner's method, which a reload may replace. */
    uint64_t owner; /* The object whose death ends the Callable and its connections, or 0. */
    bool is_method; /* The owner is the first argument. Holding only its id keeps it mortal. */
    uint32_t hash;
    bool is_fault; /* `function` is an exception: see `answer_with`. */
} Target;

static int make_callable(Target target, Variant *out);

/* A signal ignores what its handler returns, so a result that the engine has no value for is an
 * error only if it is used. It goes back as a Callable that holds the exception, which Python
 * raises on meeting it, and which GDScript prints as its message. */
static void answer_with(PyObject *result, Variant *out) {
    Variant answer;
    if (to_variant(result, &answer) == 0) {
        *out = answer;
        return;
    }
    PyObject *raised = PyErr_GetRaisedException();
    if (make_callable((Target){.function = raised, .is_fault = true}, out) < 0) report_exception();
    Py_DECREF(raised);
}

int callable_raise_if_fault(const Variant *callable) {
    Target *target = gd.callable_custom_get_userdata(&callable->as, gd.library);
    if (!target || !target->is_fault) return 0;
    PyErr_SetRaisedException(Py_NewRef(target->function));
    return -1;
}

/* If the arguments did not fit and Python cannot tell which signal gave them, the engine can. */
static void report_failure(PyObject *function, const Target *target, GDExtensionCallError *error) {
    PyObject *wanted = HOOK("report_callable", "NOKIi", PyErr_GetRaisedException(), function,
                            (unsigned long long)target->owner, target->hash, (int)target->is_method);
    if (!wanted) {
        report_exception();
    } else if (wanted != Py_None) {
        error->error = GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
        error->expected = PyLong_AsInt(wanted);
    }
    Py_XDECREF(wanted);
}

static void target_call(void *data, const GDExtensionConstVariantPtr *args, GDExtensionInt count,
                        GDExtensionVariantPtr out, GDExtensionCallError *error) {
    Target target = *(Target *)data; /* A copy, since the function may disconnect itself. */
    error->error = GDEXTENSION_CALL_OK;
    if (!python_running) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *function = Py_NewRef(target.function);
    PyObject *self = target.is_method ? object_from_id(target.owner) : NULL;
    if (target.is_fault) PyErr_SetRaisedException(Py_NewRef(function));
    else if (self && PyUnicode_Check(function))
        Py_SETREF(function, PyObject_GetAttr((PyObject *)Py_TYPE(self), function));
    PyObject *result = PyErr_Occurred() ? NULL : call_with_variants(function, self, args, count);
    if (result && PyCoro_CheckExact(result)) Py_SETREF(result, HOOK("start", "(O)", result));
    if (result) answer_with(result, out);
    else report_failure(function ? function : Py_None, &target, error);
    Py_XDECREF(result);
    Py_XDECREF(self);
    Py_XDECREF(function);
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

static void target_describe(void *data, GDExtensionBool *valid, GDExtensionStringPtr out) {
    *valid = false;
    if (!python_running) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *text = HOOK("describe_callable", "(O)", ((Target *)data)->function);
    *valid = text && to_string(text, out) == 0;
    if (!*valid) report_exception();
    Py_XDECREF(text);
    PyGILState_Release(gil);
}

static void target_free(void *data) {
    if (python_running) {
        PyGILState_STATE gil = PyGILState_Ensure();
        Py_DECREF(((Target *)data)->function);
        PyGILState_Release(gil);
    }
    free(data);
}

static int make_callable(Target target, Variant *out) {
    Target *kept = malloc(sizeof *kept);
    if (!kept) return PyErr_NoMemory(), -1;
    *kept = target;
    Py_INCREF(target.function);
    out->type = TYPE(CALLABLE);
    gd.callable_custom_create2(&out->as, &(GDExtensionCallableCustomInfo2){
        .callable_userdata = kept,
        .token = gd.library,
        .object_id = target.owner,
        .call_func = target_call,
        .is_valid_func = target_is_valid,
        .free_func = target_free,
        .hash_func = target_hash,
        .equal_func = target_equals,
        .to_string_func = target_describe,
    });
    return 0;
}

PyObject *callable_create(PyObject *module, PyObject *args) {
    PyObject *function;
    unsigned long long owner;
    int is_method;
    unsigned int hash;
    if (!PyArg_ParseTuple(args, "OKpI", &function, &owner, &is_method, &hash)) return NULL;
    Variant callable;
    if (make_callable((Target){function, owner, is_method, hash, false}, &callable) < 0) return NULL;
    return value_take(&callable);
}
