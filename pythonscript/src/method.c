/* A method of an engine class or value type, or a utility function.
 *
 * Release builds of the engine check neither the number of arguments nor their types, so every
 * call is checked here. A method learns its signature from Python the first time it is called. */
#include "bridge.h"

/* Mirrored in `methods.py`. */
enum { ON_OBJECT, ON_CLASS, ON_VALUE, ON_VALUE_TYPE, UTILITY };

typedef struct {
    PyObject_HEAD
    vectorcallfunc vectorcall;
    PyTypeObject *owner;
    void *pointer; /* The engine's method bind or utility function, or else the name. */
    int kind, value_type, returns, required, count, vararg, mutates;
    int direct; /* All plain types and never blocks: called without Variants, keeping the GIL. */
    bool ready;
    int8_t types[MAX_ARGUMENTS];
    PyObject *signature;
    PyObject *classes; /* For each argument that is an object, what `isinstance` must find. */
    PyObject *wrap;    /* Applied to the result, or None. */
    PyObject *name;    /* A StringName in a box, which is released at exit with all the others. */
} Method;

static int method_prepare(Method *self) {
    PyObject *layout = PyObject_CallMethod(self->signature, "layout", "(N)",
                                           PyObject_GetAttrString(hooks, "engine_class"));
    if (!layout) return -1;
    const char *class_text, *text, *types;
    long long hash;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(layout, "iO!issLy#OiipppO", &self->kind, &PyType_Type, &self->owner,
                          &self->value_type, &class_text, &text, &hash, &types, &count,
                          &self->classes, &self->required, &self->returns, &self->vararg,
                          &self->mutates, &self->direct, &self->wrap))
        return Py_DECREF(layout), -1;
    /* `layout` is kept for good: it owns what was just borrowed from it. */
    self->count = (int)count;
    memcpy(self->types, types, count);

    if (!(self->name = box_name(&ValueType, text))) return -1;
    StringName class_name = name_new(class_text), *name = &((Box *)self->name)->variant.as.text;
    if (self->kind == UTILITY) self->pointer = gd.variant_get_ptr_utility_function(name, hash);
    else if (self->kind > ON_CLASS) self->pointer = name; /* A value's methods go by name. */
    else self->pointer = (void *)gd.classdb_get_method_bind(&class_name, name, hash);
    name_free(&class_name);
    if (!self->pointer)
        return PyErr_Format(PyExc_NotImplementedError, "no %S here", self->signature), -1;
    self->ready = true;
    return 0;
}

/* As `to_variants`, but text that is wanted as a name goes as one. */
static int to_arguments(Method *self, PyObject *const *args, Py_ssize_t count, Variant *given,
                        const void **pointers) {
    if (count > self->count) return to_variants(args, count, given, pointers);
    for (Py_ssize_t index = 0; index < count; index++) {
        bool is_name = self->types[index] == TYPE(STRING_NAME) && PyUnicode_CheckExact(args[index]);
        pointers[index] = &given[index];
        if ((is_name ? to_name : to_variant)(args[index], &given[index]) < 0) {
            variants_clear(given, index);
            return -1;
        }
    }
    return 0;
}

/* Returns 1 if every plain argument is exactly of its type, 0 if the engine has converting to do. */
static int check_arguments(Method *self, PyObject *const *args, Variant *given, Py_ssize_t count) {
    int exact = count == self->count;
    for (Py_ssize_t index = 0; index < count && index < self->count; index++) {
        Variant *argument = &given[index];
        uint32_t wanted = (uint32_t)self->types[index];
        int fits = true;
        if (argument->type == TYPE(INT) && wanted == TYPE(FLOAT)) {
            *argument = (Variant){.type = wanted, .as.real = (double)argument->as.integer};
        } else if (wanted == TYPE(OBJECT)) {
            fits = PyObject_IsInstance(args[index], PyTuple_GET_ITEM(self->classes, index));
            if (fits < 0) return -1;
        } else if (argument->type != wanted) {
            exact = 0;
            fits = variant_fits(argument, wanted);
        }
        if (!fits)
            return PyObject_CallMethod(self->signature, "refuse", "nO", index, args[index]), -1;
    }
    return exact;
}

static PyObject *call_utility(Method *self, Variant *given, Py_ssize_t count) {
    Variant slots[MAX_ARGUMENTS + 1] = {0}, *result = &slots[MAX_ARGUMENTS];
    const void *pointers[MAX_ARGUMENTS];
    int types[MAX_ARGUMENTS];
    Py_ssize_t made = 0;
    for (; made < count; made++) {
        types[made] = made < self->count ? self->types[made] : TYPE(NIL);
        pointers[made] = &slots[made];
        if (to_slot(&given[made], types[made], &slots[made]) < 0) break;
    }
    PyObject *value = NULL;
    if (made == count) {
        ((GDExtensionPtrUtilityFunction)self->pointer)(result, pointers, (int32_t)count);
        value = from_slot(self->returns, result);
        slot_clear(self->returns, result);
    }
    while (made--) slot_clear(types[made], &slots[made]);
    return value;
}

static PyObject *call_directly(Method *self, void *object, Variant *given, const void **pointers) {
    for (int index = 0; index < self->count; index++) pointers[index] = &given[index].as;
    Variant result = {.type = self->returns == SLOT_VOID ? TYPE(NIL) : self->returns};
    gd.object_method_bind_ptrcall(self->pointer, object, pointers, &result.as);
    if (self->returns == SLOT_VOID) Py_RETURN_NONE;
    if (result.type == TYPE(VECTOR2)) return vector2_new(result.as.vector2.x, result.as.vector2.y);
    return from_variant(&result);
}

static PyObject *take_result(Method *self, Variant *result, GDExtensionCallError error) {
    if (!error.error) return take_variant(result);
    variant_clear(result);
    return PyObject_CallMethod(self->signature, "fail", "i", (int)error.error);
}

static PyObject *call_on_object(Method *self, void *object, const void **pointers, int64_t count) {
    Variant result;
    GDExtensionCallError error = {0};
    /* The engine may wait here for a thread that is waiting to run Python. */
    PyThreadState *thread = gil_release();
    gd.object_method_bind_call(self->pointer, object, pointers, count, &result, &error);
    gil_retake(thread);
    return take_result(self, &result, error);
}

static PyObject *call_on_value(Method *self, PyObject *value, const void **pointers,
                               int64_t count) {
    const StringName *name = self->pointer;
    Variant base = {0}, result;
    GDExtensionCallError error = {0};
    if (value && to_variant(value, &base) < 0) return NULL;
    if (base.type == TYPE(STRING) && self->value_type != TYPE(STRING)) {
        Variant text = base; /* A subclass of NodePath or StringName crosses as plain text. */
        gd.variant_construct(self->value_type, &base, (const void *[]){&text}, 1, &error);
        gd.variant_destroy(&text);
    }
    /* These two run scripts, which may wait for a thread. */
    bool runs_scripts = base.type == TYPE(CALLABLE) || base.type == TYPE(SIGNAL);
    Busy mark;
    busy_begin(&mark, base.type == TYPE(SIGNAL) ? base.as.signal.source : 0);
    PyThreadState *thread = runs_scripts ? gil_release() : NULL;
    /* Only containers change in place, and a copy of one shares its contents. */
    if (value) gd.variant_call(&base, name, pointers, count, &result, &error);
    else gd.variant_call_static(self->value_type, name, pointers, count, &result, &error);
    gil_retake(thread);
    busy_end(&mark);
    variant_clear(&base);
    PyObject *answer = take_result(self, &result, error);
    if (answer && self->mutates && ((Value *)value)->source && value_written((Value *)value) < 0)
        Py_CLEAR(answer);
    return answer;
}

PyObject *method_call(PyObject *method, PyObject *const *args, size_t flagged, PyObject *keywords) {
    Method *self = (Method *)method;
    if (!self->ready && method_prepare(self) < 0) return NULL;
    Py_ssize_t count = PyVectorcall_NARGS(flagged);
    bool bound = self->kind == ON_OBJECT || self->kind == ON_VALUE;
    if (keywords || count - bound < self->required ||
        (count - bound > self->count && !self->vararg)) {
        /* Python puts keywords in their places and calls again, or says what is wrong. */
        PyObject *arrange = PyObject_GetAttrString(self->signature, "arrange");
        PyObject *arranged = arrange ? PyObject_Vectorcall(arrange, args, count, keywords) : NULL;
        PyObject *result = arranged ? PyObject_CallObject(method, arranged) : NULL;
        Py_XDECREF(arrange);
        Py_XDECREF(arranged);
        return result;
    }
    PyObject *target = bound ? *args++ : NULL;
    count -= bound;
    if (target && !PyObject_TypeCheck(target, self->owner))
        return PyErr_Format(PyExc_TypeError, "%S is no method of %T", self->signature, target);

    Variant given[MAX_ARGUMENTS];
    const void *pointers[MAX_ARGUMENTS];
    if (to_arguments(self, args, count, given, pointers) < 0) return NULL;
    int exact = check_arguments(self, args, given, count);
    void *object = NULL;
    PyObject *result;
    Busy mark;
    busy_begin(&mark, self->kind == ON_OBJECT ? OBJECT_ID(target) : 0);
    if (exact < 0 || (self->kind == ON_OBJECT && !(object = object_pointer((Object *)target))))
        result = NULL;
    else if (exact && self->direct) result = call_directly(self, object, given, pointers);
    else if (self->kind <= ON_CLASS) result = call_on_object(self, object, pointers, count);
    else if (self->kind == UTILITY) result = call_utility(self, given, count);
    else result = call_on_value(self, target, pointers, count);
    busy_end(&mark);
    variants_clear(given, count);
    if (result && self->wrap != Py_None) Py_SETREF(result, PyObject_CallOneArg(self->wrap, result));
    return result;
}

/* The shortcut for a property's accessor, when `value` is NULL or exactly of a plain type. It makes
 * the same checks as `method_call`, and returns false if the call has to go that way. */
bool method_access(PyObject *method, PyObject *target, PyObject *value, PyObject **result) {
    Method *self = (Method *)method;
    if (!self->ready || !self->direct || self->kind != ON_OBJECT || self->count != !!value ||
        self->wrap != Py_None || !PyObject_TypeCheck(target, self->owner))
        return false;
    Variant given;
    if (value && (Py_IS_TYPE(value, Vector2Type) || Py_IS_TYPE(value, value_classes[TYPE(COLOR)])))
        given = ((Box *)value)->variant;
    else if (value && PyBool_Check(value))
        given = (Variant){.type = TYPE(BOOL), .as.boolean = value == Py_True};
    else if (value && PyFloat_CheckExact(value))
        given = (Variant){.type = TYPE(FLOAT), .as.real = PyFloat_AS_DOUBLE(value)};
    else if (value)
        return false;
    if (value && given.type != (uint32_t)self->types[0]) return false;
    void *object = object_find((Object *)target);
    if (!object) return false;
    const void *pointer;
    Busy mark;
    busy_begin(&mark, OBJECT_ID(target));
    *result = call_directly(self, object, &given, &pointer);
    busy_end(&mark);
    return true;
}

static PyObject *method_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *signature;
    if (!PyArg_ParseTuple(args, "O", &signature)) return NULL;
    Method *self = (Method *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    self->vectorcall = method_call;
    self->signature = Py_NewRef(signature);
    return (PyObject *)self;
}

static PyObject *method_bind(PyObject *self, PyObject *object, PyObject *type) {
    return object ? PyMethod_New(self, object) : Py_NewRef(self);
}

static PyObject *method_repr(PyObject *self) {
    return PyUnicode_FromFormat("<engine method %S>", ((Method *)self)->signature);
}

PyTypeObject MethodType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "godot.Method",
    .tp_basicsize = sizeof(Method),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR,
    .tp_vectorcall_offset = offsetof(Method, vectorcall),
    .tp_call = PyVectorcall_Call,
    .tp_new = method_new,
    .tp_descr_get = method_bind,
    .tp_repr = method_repr,
};
