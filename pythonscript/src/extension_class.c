/* Engine classes whose virtuals are written in Python: the language, the script resource, its
 * loader and its saver. Each engine object owns one plain Python object, which answers for it. */
#include "bridge.h"

typedef struct {
    StringName name, base;
    PyObject *implementation; /* Called with the object's id. */
} Class;

enum { USAGE_NIL_IS_VARIANT = 1 << 17 };

static Class classes[8];
static size_t class_count;

static GDExtensionObjectPtr create(void *data, GDExtensionBool post_initialize) {
    Class *class = data;
    if (!python_running) return NULL;
    GDExtensionObjectPtr object = gd.classdb_construct_object2(&class->base);
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *self = PyObject_CallFunction(class->implementation, "L",
                                           (long long)gd.object_get_instance_id(object));
    if (self) gd.object_set_instance(object, &class->name, self);
    else report_exception();
    PyGILState_Release(gil);
    if (post_initialize) object_post_initialize(object);
    return object;
}

static void destroy(void *data, void *self) {
    if (!python_running) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    Py_DECREF(self);
    PyGILState_Release(gil);
}

/* The engine tells a language of each thread that starts or ends. Python has no use for that, and
 * must not make the thread wait for the GIL: whoever holds it may be waiting for the thread. */
static char ignored_virtual;

static bool is_named(const StringName *name, const char *text) {
    StringName other = name_new(text);
    bool same = other.handle == name->handle;
    name_free(&other);
    return same;
}

/* A virtual is (function, the type of each argument as bytes, the type of its result). */
static void *find_virtual(void *data, const void *name, uint32_t hash) {
    if (is_named(name, "_thread_enter") || is_named(name, "_thread_exit")) return &ignored_virtual;
    if (!python_running) return NULL;
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *virtual =
        PyObject_CallMethod(((Class *)data)->implementation, "virtual", "(N)", from_name(name));
    if (!virtual) report_exception();
    Py_XDECREF(virtual); /* The class keeps it. */
    PyGILState_Release(gil);
    return virtual == Py_None ? NULL : virtual;
}

static void call_virtual(void *self, const void *name, void *virtual, const void *const *args,
                         void *out) {
    if (!python_running || virtual == &ignored_virtual) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *types = PyTuple_GET_ITEM(virtual, 1), *stack[MAX_ARGUMENTS] = {self}, *result = NULL;
    const int8_t *type = (const int8_t *)PyBytes_AS_STRING(types);
    Py_ssize_t count = PyBytes_GET_SIZE(types), made = 0;
    while (made < count && (stack[made + 1] = from_slot(type[made], args[made]))) made++;
    if (made == count)
        result = PyObject_Vectorcall(PyTuple_GET_ITEM(virtual, 0), stack, count + 1, NULL);

    /* The result's slot may be uninitialised, so it is written even after a failure. */
    Variant answer;
    if (!result || to_variant(result, &answer) < 0) {
        report_exception();
        answer = (Variant){0};
    }
    if (to_slot(&answer, PyLong_AsInt(PyTuple_GET_ITEM(virtual, 2)), out) < 0) report_exception();
    variant_clear(&answer);
    Py_XDECREF(result);
    for (; made > 0; made--) Py_DECREF(stack[made]);
    PyGILState_Release(gil);
}

static void call_method(void *function, void *self, const void *const *args, GDExtensionInt count,
                        void *out, GDExtensionCallError *error) {
    error->error = GDEXTENSION_CALL_OK;
    if (!python_running) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *result = call_with_variants(function, self, args, count);
    Variant answer;
    if (result && to_variant(result, &answer) == 0) *(Variant *)out = answer;
    else report_exception();
    Py_XDECREF(result);
    PyGILState_Release(gil);
}

PyObject *extension_method_register(PyObject *module, PyObject *args) {
    const char *class_text, *text;
    PyObject *function;
    if (!PyArg_ParseTuple(args, "ssO", &class_text, &text, &function)) return NULL;
    StringName class_name = name_new(class_text), name = name_new(text), nothing = {0};
    gd.classdb_register_extension_class_method(gd.library, &class_name,
                                               &(GDExtensionClassMethodInfo){
        .name = &name,
        .method_userdata = Py_NewRef(function),
        .call_func = call_method,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
        .has_return_value = true,
        .return_value_info = &(GDExtensionPropertyInfo){
            .name = &nothing, .class_name = &nothing, .hint_string = &nothing,
            .usage = USAGE_NIL_IS_VARIANT,
        },
    });
    name_free(&class_name);
    name_free(&name);
    Py_RETURN_NONE;
}

PyObject *extension_class_register(PyObject *module, PyObject *args) {
    const char *name, *base;
    PyObject *implementation;
    if (!PyArg_ParseTuple(args, "ssO", &name, &base, &implementation)) return NULL;
    if (class_count == Py_ARRAY_LENGTH(classes))
        return PyErr_Format(PyExc_RuntimeError, "no room to register %s", name);
    Class *class = &classes[class_count++];
    *class = (Class){name_new(name), name_new(base), Py_NewRef(implementation)};
    gd.classdb_register_extension_class5(gd.library, &class->name, &class->base,
                                         &(GDExtensionClassCreationInfo5){
        .is_exposed = true,
        .create_instance_func = create,
        .free_instance_func = destroy,
        .get_virtual_call_data_func = find_virtual,
        .call_virtual_with_data_func = call_virtual,
        .class_userdata = class,
    });
    Py_RETURN_NONE;
}

void extension_classes_unregister(void) {
    while (class_count) {
        Class *class = &classes[--class_count];
        gd.classdb_unregister_extension_class(gd.library, &class->name);
        name_free(&class->name);
        name_free(&class->base);
    }
}
