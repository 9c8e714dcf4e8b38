/* Descriptors: a Property of an engine object, and a Member or a Constant of a value.
 *
 * All hand out copies, so `node.position.y = 0` would write to a copy and be lost. Each copy
 * therefore remembers its source. A write to a copy that nothing but the running expression holds
 * is carried back there; one kept in a variable is the variable's own. */
#include "bridge.h"

typedef struct {
    PyObject_HEAD
    PyObject *getter, *setter; /* Methods. The setter is None when the property is read-only. */
    PyObject *key;             /* Their first argument, if they serve several properties. */
} Property;

typedef struct {
    Box name;
    int type, part; /* In a value of this type it is one of `parts`. Otherwise the type is NIL. */
} Member;

#define NAME(member) (&((Box *)(member))->variant.as.text)

static inline bool is_value(PyObject *object) {
    return object && (Py_IS_TYPE(object, Vector2Type) || Py_TYPE(object)->tp_base == &ValueType);
}

static PyObject *property_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *getter, *setter, *key = NULL;
    if (!PyArg_ParseTuple(args, "O!O|O", &MethodType, &getter, &setter, &key)) return NULL;
    Property *self = (Property *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    self->getter = Py_NewRef(getter);
    self->setter = Py_NewRef(setter);
    self->key = Py_XNewRef(key);
    return (PyObject *)self;
}

static PyObject *property_get(PyObject *descriptor, PyObject *object, PyObject *type) {
    if (!object) return Py_NewRef(descriptor);
    Property *self = (Property *)descriptor;
    PyObject *result;
    if (self->key || !method_access(self->getter, object, NULL, &result))
        result = method_call(self->getter, (PyObject *[]){object, self->key}, self->key ? 2 : 1, NULL);
    if (is_value(result)) {
        ((Value *)result)->source = descriptor;
        ((Value *)result)->owner = OBJECT_ID(object);
    }
    return result;
}

static int property_set(PyObject *descriptor, PyObject *object, PyObject *value) {
    Property *self = (Property *)descriptor;
    if (!value || self->setter == Py_None) {
        PyErr_Format(PyExc_AttributeError, "this property of %T cannot be %s", object,
                     value ? "set" : "deleted");
        return -1;
    }
    PyObject *args[] = {object, self->key ? self->key : value, value};
    PyObject *result;
    if (self->key || !Py_IS_TYPE(self->setter, &MethodType) ||
        !method_access(self->setter, object, value, &result))
        result = method_call(self->setter, args, self->key ? 3 : 2, NULL);
    Py_XDECREF(result);
    return result ? 0 : -1;
}

/* Whether only the expression being worked out holds this. From 3.14 on the interpreter borrows a
 * variable's reference without counting it, so there the count alone cannot tell. */
static bool is_temporary(PyObject *value) {
#if PY_VERSION_HEX >= 0x030E0000
    return PyUnstable_Object_IsUniqueReferencedTemporary(value);
#else
    return Py_REFCNT(value) == 1;
#endif
}

static PyObject *member_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    const char *name;
    int of;
    if (!PyArg_ParseTuple(args, "is", &of, &name)) return NULL;
    Member *self = (Member *)box_name(type, name);
    const char *parts = of == TYPE(VECTOR2) ? "xy" : of == TYPE(COLOR) ? "rgba" : "";
    const char *found = strlen(name) == 1 ? strchr(parts, *name) : NULL;
    if (self && found) {
        self->type = of;
        self->part = (int)(found - parts);
    }
    return (PyObject *)self;
}

/* Where the member lies in the value, or NULL if the engine has to be asked. */
static inline float *member_part(PyObject *descriptor, PyObject *whole) {
    Member *self = (Member *)descriptor;
    Variant *variant = &((Box *)whole)->variant;
    return self->type && self->type == (int)variant->type ? &variant->as.parts[self->part] : NULL;
}

static PyObject *member_get(PyObject *descriptor, PyObject *whole, PyObject *type) {
    if (!whole) return Py_NewRef(descriptor);
    if (!is_value(whole)) return PyErr_Format(PyExc_TypeError, "%T is no engine value", whole);
    const float *number = member_part(descriptor, whole);
    if (number) return PyFloat_FromDouble(*number);
    Variant part;
    GDExtensionBool valid;
    gd.variant_get_named(&((Box *)whole)->variant, NAME(descriptor), &part, &valid);
    PyObject *result = take_variant(&part);
    if (is_value(result)) {
        Value *value = (Value *)result;
        value->source = descriptor;
        value->parent_is_temporary = is_temporary(whole);
        value->parent = (Value *)Py_NewRef(whole);
    }
    return result;
}

static int member_store(PyObject *descriptor, PyObject *whole, PyObject *value) {
    GDExtensionBool valid = false;
    if (value && is_value(whole)) {
        float *number = member_part(descriptor, whole);
        if (number && as_number(value, number)) return 0;
        Variant part;
        if (to_variant(value, &part) < 0) return -1;
        gd.variant_set_named(&((Box *)whole)->variant, NAME(descriptor), &part, &valid);
        variant_clear(&part);
    }
    if (!valid) PyErr_Format(PyExc_TypeError, "this member of %T cannot hold %R", whole, value);
    return valid ? 0 : -1;
}

static int member_set(PyObject *descriptor, PyObject *whole, PyObject *value) {
    return member_store(descriptor, whole, value) < 0 ? -1 : value_written((Value *)whole);
}

int value_write_back(Value *value) {
    if (!value->source) {
        PyErr_Format(PyExc_AttributeError,
                     "this %T is a temporary copy, so the write would be lost: keep it in a "
                     "variable, change that, and store it back", value);
        return -1;
    }
    if (value->parent) {
        if (member_store(value->source, (PyObject *)value->parent, (PyObject *)value) < 0)
            return -1;
        return value->parent_is_temporary ? value_write_back(value->parent) : 0;
    }
    PyObject *owner = object_from_id(value->owner);
    int status = owner ? property_set(value->source, owner, (PyObject *)value) : -1;
    Py_XDECREF(owner);
    return status;
}

int value_written(Value *value) {
    bool temporary = is_temporary((PyObject *)value);
    return temporary ? value_write_back(value) : 0;
}

/* A Constant is a Box. Each read is a copy, or `v = Vector2.ZERO; v.x = 1` would change zero. */
static PyObject *constant_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    int of;
    const char *text;
    if (!PyArg_ParseTuple(args, "is", &of, &text)) return NULL;
    Box *self = (Box *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    StringName name = name_new(text);
    gd.variant_get_constant_value(of, &name, &self->variant);
    name_free(&name);
    if (!is_plain(self->variant.type)) box_track(self);
    return (PyObject *)self;
}

static PyObject *constant_get(PyObject *self, PyObject *whole, PyObject *type) {
    return from_variant(&((Box *)self)->variant);
}

PyTypeObject ConstantType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "godot.Constant",
    .tp_basicsize = sizeof(Box),
    .tp_new = constant_new,
    .tp_dealloc = box_dealloc,
    .tp_descr_get = constant_get,
};

PyTypeObject PropertyType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "godot.Property",
    .tp_basicsize = sizeof(Property),
    .tp_new = property_new,
    .tp_descr_get = property_get,
    .tp_descr_set = property_set,
};

PyTypeObject MemberType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "godot.Member",
    .tp_basicsize = sizeof(Member),
    .tp_new = member_new,
    .tp_dealloc = box_dealloc,
    .tp_descr_get = member_get,
    .tp_descr_set = member_set,
};
