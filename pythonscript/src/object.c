/* The base of every engine class. An engine object has at most one current wrapper, so `is` works,
 * and for an object with a Python script that wrapper is the script's instance. */
#include "bridge.h"

/* Object id -> the wrapper's address. It keeps nothing alive: a wrapper removes itself. */
static PyObject *wrappers;

Busy busy_ring = {.previous = &busy_ring, .next = &busy_ring};

static PyObject *wrapper_of(uint64_t id) {
    PyObject *key = PyLong_FromUnsignedLongLong(id);
    PyObject *address = key && wrappers ? PyDict_GetItem(wrappers, key) : NULL;
    Py_XDECREF(key);
    return address ? PyLong_AsVoidPtr(address) : NULL;
}

void object_forget(Object *self) {
    if (wrapper_of(OBJECT_ID(self)) != (PyObject *)self) return;
    PyObject *key = PyLong_FromUnsignedLongLong(OBJECT_ID(self));
    if (key) PyDict_DelItem(wrappers, key);
    Py_XDECREF(key);
}

PyObject *object_wrap_as(PyTypeObject *type, GDExtensionObjectPtr pointer) {
    if (!wrappers && !(wrappers = PyDict_New())) return NULL;
    Box *box = (Box *)type->tp_alloc(type, 0);
    if (!box) return NULL;
    gd.from_type[TYPE(OBJECT)](&box->variant, &pointer);
    box_track(box);
    PyObject *key = PyLong_FromUnsignedLongLong(OBJECT_ID(box)), *address = PyLong_FromVoidPtr(box);
    if (!key || !address || PyDict_SetItem(wrappers, key, address) < 0) Py_CLEAR(box);
    Py_XDECREF(key);
    Py_XDECREF(address);
    return (PyObject *)box;
}

/* The wrapper of a live object, or None. */
PyObject *object_from_id(uint64_t id) {
    GDExtensionObjectPtr pointer = id ? gd.object_get_instance_from_id(id) : NULL;
    if (!pointer) Py_RETURN_NONE;
    PyObject *wrapper = wrapper_of(id);
    if (wrapper && Py_REFCNT(wrapper) > 0) return Py_NewRef(wrapper);

    StringName class_name;
    gd.object_get_class_name(pointer, gd.library, &class_name);
    PyObject *class = HOOK("engine_class", "(N)", from_name(&class_name));
    name_free(&class_name);
    wrapper = class ? object_wrap_as((PyTypeObject *)class, pointer) : NULL;
    Py_XDECREF(class);
    return wrapper;
}

PyObject *busy_ids(PyObject *module, PyObject *unused) {
    PyObject *ids = PyList_New(0);
    for (Busy *mark = busy_ring.next; ids && mark != &busy_ring; mark = mark->next) {
        PyObject *id = PyLong_FromUnsignedLongLong(mark->id);
        if (!id || PyList_Append(ids, id) < 0) Py_CLEAR(ids);
        Py_XDECREF(id);
    }
    return ids;
}

GDExtensionObjectPtr object_find(Object *self) {
    /* A script's instance is told when its object dies. Any other wrapper has to ask. */
    if (self->instance) return self->box.variant.as.object.pointer;
    return OBJECT_ID(self) ? gd.object_get_instance_from_id(OBJECT_ID(self)) : NULL;
}

GDExtensionObjectPtr object_pointer(Object *self) {
    GDExtensionObjectPtr pointer = object_find(self);
    if (!pointer) PyErr_Format(PyExc_ReferenceError, "this %T has been freed", self);
    return pointer;
}

/* Finishes an object that ClassDB has only constructed. Needs no GIL. */
void object_post_initialize(GDExtensionObjectPtr pointer) {
    /* Built by hand, since a counted reference would be the object's first and last. */
    uint64_t id = gd.object_get_instance_id(pointer);
    Variant object = {.type = TYPE(OBJECT), .as.object = {id, pointer}};
    Variant post_initialize = {.type = TYPE(INT), .as.integer = 0}, ignored;
    GDExtensionCallError error;
    StringName notification = name_new("notification");
    gd.variant_call(&object, &notification, (const void *[]){&post_initialize}, 1, &ignored, &error);
    name_free(&notification);
}

/* Runs while a script's attributes still exist, for the sake of NOTIFICATION_PREDELETE. Any other
 * wrapper stays usable, since a `__del__` in the same garbage cycle may yet need it. */
static void object_finalize(PyObject *self) {
    if (!((Object *)self)->instance) return;
    object_forget((Object *)self);
    box_release((Box *)self);
}

static void object_dealloc(PyObject *self) {
    Object *object = (Object *)self;
    if (object->weak_references) PyObject_ClearWeakRefs(self);
    if (object->instance) instance_detach(object->instance);
    object_forget(object);
    box_dealloc(self);
}

/* An unknown attribute may belong to a script in another language. Python scripts opt out of
 * these two, which lets the interpreter specialise their attribute access. */
static PyObject *object_get_attribute(PyObject *self, PyObject *name) {
    PyObject *value = PyObject_GenericGetAttr(self, name);
    if (value || !PyErr_ExceptionMatches(PyExc_AttributeError)) return value;
    PyErr_Clear();
    return HOOK("get_foreign", "OO", self, name);
}

static int object_set_attribute(PyObject *self, PyObject *name, PyObject *value) {
    if (!value || _PyType_Lookup(Py_TYPE(self), name))
        return PyObject_GenericSetAttr(self, name, value);
    PyObject *done = HOOK("set_foreign", "OOO", self, name, value);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

static PyObject *object_compare(PyObject *self, PyObject *other, int comparison) {
    if (!PyObject_TypeCheck(other, &ObjectType) || (comparison != Py_EQ && comparison != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    return PyBool_FromLong((OBJECT_ID(self) == OBJECT_ID(other)) == (comparison == Py_EQ));
}

static Py_hash_t object_hash(PyObject *self) { return OBJECT_ID(self) & PY_SSIZE_T_MAX; }

PyTypeObject ObjectType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "godot.Wrapper",
    .tp_basicsize = sizeof(Object),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_weaklistoffset = offsetof(Object, weak_references),
    .tp_finalize = object_finalize,
    .tp_dealloc = object_dealloc,
    .tp_getattro = object_get_attribute,
    .tp_setattro = object_set_attribute,
    .tp_richcompare = object_compare,
    .tp_hash = object_hash,
};
