/* A script instance: how the engine calls, reads and writes the Python object on a node.
 * The engine may call any of these on any thread, without the GIL. */
#include "bridge.h"

typedef struct {
    uintptr_t instance, self, handle, owner;
} Addresses;

struct Instance {
    Object *self;
    Addresses next; /* Of what was called after this one last time: see `look_ahead`. */
    PyObject *methods; /* Name -> function. Shared by the class, and refilled by a reload. */
    PyObject *natives; /* The engine class's own property names: never the script's business. */
    PyObject *notified; /* One byte, read without the GIL: the class has `_notification`. */
    bool held;         /* We own a reference to `self`. */
    Variant script;
    GDExtensionObjectPtr owner, language;
    GDExtensionScriptInstancePtr handle;
};

PyObject *released_instances;

/* Python may replace the script, so `instance` is not to be used after calling it. */
#define ENTER(otherwise) \
    Instance *instance = data; \
    if (!python_running) return otherwise; \
    PyGILState_STATE gil = PyGILState_Ensure(); \
    if (!instance->self) { \
        PyGILState_Release(gil); \
        return otherwise; \
    } \
    Busy mark; \
    busy_begin(&mark, OBJECT_ID(instance->self))

#define LEAVE() \
    busy_end(&mark); \
    if (PyErr_Occurred()) report_exception(); \
    PyGILState_Release(gil)

/* Borrowed, and NULL if the script has no such method. */
static PyObject *find_method(Instance *instance, const void *name) {
    PyObject *text = from_name(name);
    PyObject *function = text ? PyDict_GetItemWithError(instance->methods, text) : NULL;
    Py_XDECREF(text);
    return function;
}

/* The engine calls its nodes in the same order frame after frame, and with thousands of them most
 * of a short call is spent waiting for memory. So each call asks the processor for what the next
 * one will need. That is only a hint, and is harmless if the address has since been freed. */
static Instance *last_called;
/* In bytes, roughly: a wrapper with its first attributes, and a Node2D. */
enum { CACHE_LINE = 64, WRAPPER_SIZE = 192, NODE_SIZE = 1152 };

static inline void prefetch(uintptr_t start, size_t size) {
    for (size_t at = 0; at < size; at += CACHE_LINE) __builtin_prefetch((const void *)(start + at));
}

static inline void look_ahead(Instance *instance) {
    if (last_called)
        last_called->next = (Addresses){(uintptr_t)instance, (uintptr_t)instance->self,
                                        (uintptr_t)instance->handle, (uintptr_t)instance->owner};
    last_called = instance;
    if (!instance->next.instance) return;
    prefetch(instance->next.instance, sizeof(Instance));
    prefetch(instance->next.handle, CACHE_LINE);
    prefetch(instance->next.self, WRAPPER_SIZE);
    prefetch(instance->next.owner, NODE_SIZE);
}

static void report_failure(uint64_t owner, const void *name) {
    PyObject *raised = PyErr_GetRaisedException();
    Py_XDECREF(HOOK("report_method", "NKN", raised, (unsigned long long)owner, from_name(name)));
}

static void call(void *data, const void *name, const void *const *args, GDExtensionInt count,
                 void *out, GDExtensionCallError *error) {
    error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD;
    ENTER();
    look_ahead(instance);
    PyObject *function = find_method(instance, name);
    if (function) {
        error->error = GDEXTENSION_CALL_OK;
        PyObject *result = call_with_variants(function, (PyObject *)instance->self, args, count);
        Variant answer;
        if (!result) report_failure(mark.id, name);
        else if (result != Py_None && to_variant(result, &answer) == 0) *(Variant *)out = answer;
        Py_XDECREF(result);
    }
    LEAVE();
}

static GDExtensionBool has_method(void *data, const void *name) {
    ENTER(false);
    bool found = find_method(instance, name);
    LEAVE();
    return found;
}

static void notify(void *data, int32_t what, GDExtensionBool reversed) {
    if (!python_running || !*PyByteArray_AS_STRING(((Instance *)data)->notified)) return;
    ENTER();
    PyObject *function = PyDict_GetItemString(instance->methods, "_notification");
    const void *args[] = {&(Variant){.type = TYPE(INT), .as.integer = what}};
    if (function) Py_XDECREF(call_with_variants(function, (PyObject *)instance->self, args, 1));
    LEAVE();
}

/* The property's name, or NULL if it is the engine's own. */
static PyObject *script_property(Instance *instance, const void *name) {
    PyObject *text = from_name(name);
    if (text && PySet_Contains(instance->natives, text)) Py_CLEAR(text);
    return text;
}

static GDExtensionBool set(void *data, const void *name, const void *value) {
    ENTER(false);
    PyObject *text = script_property(instance, name);
    PyObject *done =
        text ? HOOK("set_property", "ONN", instance->self, text, from_variant(value)) : NULL;
    bool handled = done == Py_True;
    Py_XDECREF(done);
    LEAVE();
    return handled;
}

static GDExtensionBool get(void *data, const void *name, void *out) {
    ENTER(false);
    PyObject *text = script_property(instance, name);
    PyObject *value = text ? HOOK("get_property", "ON", instance->self, text) : NULL;
    Variant answer;
    bool found = value && value != Py_NotImplemented && to_variant(value, &answer) == 0;
    if (found) {
        variant_clear(out);
        *(Variant *)out = answer;
    }
    Py_XDECREF(value);
    LEAVE();
    return found;
}

/* `info` points at its name, class and hint, which are allocated together. */
static void describe(GDExtensionPropertyInfo *info, PyObject *row) {
    const char *name = "", *class_name = "", *hint = "";
    if (row) PyArg_ParseTuple(row, "s|isIsI", &name, &info->type, &class_name, &info->hint, &hint,
                              &info->usage);
    String *texts = malloc(3 * sizeof(String));
    texts[0] = name_new(name);
    texts[1] = name_new(class_name);
    gd.string_new_with_utf8_chars_and_len2(&texts[2], hint, (GDExtensionInt)strlen(hint));
    info->name = &texts[0];
    info->class_name = &texts[1];
    info->hint_string = &texts[2];
}

static void forget_description(const GDExtensionPropertyInfo *info) {
    name_free(info->name);
    name_free(info->class_name);
    gd.destroy[TYPE(STRING)](info->hint_string);
    free(info->name);
}

static const GDExtensionPropertyInfo *list_properties(void *data, uint32_t *count) {
    *count = 0;
    ENTER(NULL);
    PyObject *rows = HOOK("list_properties", "(O)", instance->self);
    *count = rows ? (uint32_t)PyList_GET_SIZE(rows) : 0;
    GDExtensionPropertyInfo *list = calloc(*count, sizeof *list);
    for (uint32_t index = 0; index < *count; index++)
        describe(&list[index], PyList_GET_ITEM(rows, index));
    Py_XDECREF(rows);
    LEAVE();
    return list;
}

static void free_properties(void *data, const GDExtensionPropertyInfo *list, uint32_t count) {
    while (count--) forget_description(&list[count]);
    free((void *)list);
}

static GDExtensionVariantType property_type(void *data, const void *name, GDExtensionBool *valid) {
    uint32_t count;
    const GDExtensionPropertyInfo *list = list_properties(data, &count);
    GDExtensionVariantType type = TYPE(NIL);
    *valid = false;
    for (uint32_t index = 0; index < count && !*valid; index++) {
        *valid = ((StringName *)list[index].name)->handle == ((const StringName *)name)->handle;
        if (*valid) type = list[index].type;
    }
    free_properties(data, list, count);
    return type;
}

static const GDExtensionMethodInfo *list_methods(void *data, uint32_t *count) {
    *count = 0;
    ENTER(NULL);
    GDExtensionMethodInfo *list = calloc(PyDict_GET_SIZE(instance->methods), sizeof *list);
    PyObject *name;
    for (Py_ssize_t cursor = 0; PyDict_Next(instance->methods, &cursor, &name, NULL); ++*count) {
        GDExtensionMethodInfo *info = &list[*count];
        describe(&info->return_value, NULL);
        *(StringName *)(info->name = malloc(sizeof(StringName))) = name_new(PyUnicode_AsUTF8(name));
        info->flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG;
    }
    LEAVE();
    return list;
}

static void free_methods(void *data, const GDExtensionMethodInfo *list, uint32_t count) {
    while (count--) {
        forget_description(&list[count].return_value);
        name_free(list[count].name);
        free(list[count].name);
    }
    free((void *)list);
}

static int64_t reference_count(GDExtensionObjectPtr object) {
    static GDExtensionMethodBindPtr method;
    if (!method) {
        StringName class = name_new("RefCounted"), name = name_new("get_reference_count");
        method = gd.classdb_get_method_bind(&class, &name, 3905245786); /* Fixed for Godot 4. */
        name_free(&class);
        name_free(&name);
    }
    int64_t count;
    gd.object_method_bind_ptrcall(method, object, NULL, &count);
    return count;
}

/* A scripted RefCounted and its Python object would keep each other alive for ever. So the Python
 * object always holds one engine reference, and is itself held only while the engine has others.
 * Threads get the GIL in any order, so only the count as it now stands can decide. */
static void follow_count(void *data) {
    ENTER();
    bool was_held = instance->held;
    instance->held = reference_count(instance->owner) > 1;
    if (instance->held && !was_held) Py_INCREF(instance->self);
    if (was_held && !instance->held) {
        /* The engine is still inside the object, so the last reference must outlive this call. */
        if (Py_REFCNT(instance->self) == 1)
            PyList_Append(released_instances, (PyObject *)instance->self);
        Py_DECREF(instance->self);
    }
    LEAVE();
}

static GDExtensionBool count_fell(void *data) {
    follow_count(data);
    return true; /* The object may die. */
}

void instance_detach(Instance *instance) {
    Object *self = instance->self;
    instance->self = NULL;
    self->instance = NULL;
    object_forget(self);
    if (instance->held) Py_DECREF(self);
}

static void destroy(void *data) {
    Instance *instance = data;
    if (python_running) {
        PyGILState_STATE gil = PyGILState_Ensure();
        if (instance->self) instance_detach(instance);
        Py_DECREF(instance->methods);
        Py_DECREF(instance->natives);
        Py_DECREF(instance->notified);
        if (last_called == instance) last_called = NULL;
        PyGILState_Release(gil);
    }
    gd.variant_destroy(&instance->script);
    free(instance);
}

static void *get_owner(void *data) { return ((Instance *)data)->owner; }
static void *get_script(void *data) { return ((Instance *)data)->script.as.object.pointer; }
static void *get_language(void *data) { return ((Instance *)data)->language; }

static const GDExtensionScriptInstanceInfo3 callbacks = {
    .call_func = call,
    .has_method_func = has_method,
    .notification_func = notify,
    .set_func = set,
    .get_func = get,
    .get_property_list_func = list_properties,
    .free_property_list_func = free_properties,
    .get_property_type_func = property_type,
    .get_method_list_func = list_methods,
    .free_method_list_func = free_methods,
    .refcount_incremented_func = follow_count,
    .refcount_decremented_func = count_fell,
    .get_owner_func = get_owner,
    .get_script_func = get_script,
    .get_language_func = get_language,
    .free_func = destroy,
};

PyObject *instance_attach(PyObject *module, PyObject *args) {
    Object *self, *script, *language;
    PyObject *methods, *notified, *natives;
    int held, initialize;
    if (!PyArg_ParseTuple(args, "O!O!O!O!YO!pp", &ObjectType, &self, &ObjectType, &script,
                          &ObjectType, &language, &PyDict_Type, &methods, &notified,
                          &PyFrozenSet_Type, &natives, &held, &initialize))
        return NULL;
    Instance *instance = malloc(sizeof *instance);
    if (!instance) return PyErr_NoMemory();
    *instance = (Instance){
        .self = held ? (Object *)Py_NewRef(self) : self,
        .methods = Py_NewRef(methods),
        .natives = Py_NewRef(natives),
        .notified = Py_NewRef(notified),
        .held = held,
        .owner = object_find(self),
        .language = object_find(language),
    };
    gd.variant_new_copy(&instance->script, &script->box.variant);
    self->instance = instance;
    /* Installed at once, so that `__init__` can already use the script's signals. */
    GDExtensionScriptInstancePtr handle = gd.script_instance_create3(&callbacks, instance);
    instance->handle = handle;
    gd.object_set_script_instance(instance->owner, handle);
    if (initialize) {
        Busy mark;
        busy_begin(&mark, OBJECT_ID(self));
        Py_XDECREF(PyObject_CallMethod((PyObject *)self, "__init__", NULL));
        busy_end(&mark);
        if (PyErr_Occurred()) report_exception();
    }
    return PyLong_FromVoidPtr(self->instance ? handle : NULL); /* It may have dropped its script. */
}

PyObject *instance_handle(PyObject *module, PyObject *object) {
    bool is_object = PyObject_TypeCheck(object, &ObjectType);
    Instance *instance = is_object ? ((Object *)object)->instance : NULL;
    return PyLong_FromVoidPtr(instance ? instance->handle : NULL);
}
