/* What the files of the `_godot` module share.
 *
 * C holds only what runs every frame or must touch the engine's memory. Everything else is asked
 * of `godot_runtime.hooks`. Unless a comment says otherwise, a function needs the GIL, and fails
 * as CPython's do: NULL or -1, with an exception set.
 *
 * The browser has CPython 3.13 and 4-byte pointers, so use only calls that 3.13 has too. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "engine.h"

#define MAX_ARGUMENTS 32

/* Beside the Variant types, what a raw argument or result may be. Mirrored in `api.py`. */
enum { SLOT_VOID = -1, SLOT_REFERENCE = -2, SLOT_POINTER = -3 };

/* module.c */
extern PyObject *hooks;
extern bool python_running; /* The engine frees some things after Python has stopped. */
PyObject *bridge_module_create(void);
void report_exception(void);
#define HOOK(name, ...) PyObject_CallMethod(hooks, name, __VA_ARGS__)

/* Let other threads run Python, and take it back. A page has one thread, which keeps the GIL. */
static inline PyThreadState *gil_release(void) {
#ifdef __EMSCRIPTEN__
    return NULL;
#else
    return PyEval_SaveThread();
#endif
}

static inline void gil_retake(PyThreadState *thread) {
    if (thread) PyEval_RestoreThread(thread);
}

/* box.c: a Python object that holds a Variant. */
typedef struct Box {
    PyObject_HEAD
    Variant variant;
    struct Box *previous, *next;
} Box;
void box_track(Box *box);
void box_release(Box *box);
void box_dealloc(PyObject *self);
PyObject *box_name(PyTypeObject *type, const char *text); /* A new box that holds a StringName. */
void box_release_all(void);
void variant_destroy(Variant *variant); /* For a copy of something that Python still holds. */
void variant_drop(Variant *variant);    /* For what may be an object's last reference. */

static inline void variant_clear(Variant *variant) {
    if (!is_plain(variant->type)) variant_destroy(variant);
}

static inline void variants_clear(Variant *variants, Py_ssize_t count) {
    while (count--) variant_clear(&variants[count]);
}

/* convert.c */
int to_variant(PyObject *value, Variant *out);
int to_variants(PyObject *const *values, Py_ssize_t count, Variant *out, const void **pointers);
int to_name(PyObject *text, Variant *out);
int to_slot(Variant *variant, int type, void *slot);
void slot_clear(int type, void *slot);
bool variant_fits(const Variant *variant, uint32_t type);
PyObject *from_variant(const Variant *variant);
PyObject *take_variant(Variant *variant);
PyObject *from_slot(int type, const void *slot);
int to_string(PyObject *text, String *out);
PyObject *from_name(const StringName *name);
PyObject *call_with_variants(PyObject *function, PyObject *self, const void *const *arguments,
                             int64_t count);
void forget_names(void);

/* True for a float or a small int, which is what nearly every vector and colour is made from. */
static inline bool as_number(PyObject *number, float *out) {
    if (PyFloat_CheckExact(number)) *out = (float)PyFloat_AS_DOUBLE(number);
    else if (PyLong_CheckExact(number) && PyUnstable_Long_IsCompact((PyLongObject *)number))
        *out = (float)PyUnstable_Long_CompactValue((PyLongObject *)number);
    else return false;
    return true;
}

/* value.c: Color, Array and the engine's other value types. */
typedef struct Value {
    Box box;
    /* Where the value was read, so that `node.position.y = 0` can be written back. */
    PyObject *source;     /* The Property or Member. Borrowed: engine classes are never freed. */
    uint64_t owner;       /* For a Property, the object's id. */
    struct Value *parent; /* For a Member, the value it is part of. */
    bool parent_is_temporary;
} Value;
extern PyTypeObject ValueType;
extern PyTypeObject *value_classes[TYPE_COUNT];
extern PyObject *path_class; /* Of a NodePath that the engine gave. */
PyObject *value_take(Variant *variant);
PyObject *value_operate(GDExtensionVariantOperator operator, PyObject *left, PyObject *right);

/* vector2.c */
extern PyTypeObject *Vector2Type;
int vector2_create_type(void);
PyObject *vector2_new(float x, float y);

/* property.c */
extern PyTypeObject PropertyType, MemberType, ConstantType;
int value_written(Value *value);
int value_write_back(Value *value);

/* object.c */
typedef struct Instance Instance;
typedef struct {
    Box box;
    Instance *instance; /* Set while this is the live instance of a Python script. */
    PyObject *weak_references;
} Object;
extern PyTypeObject ObjectType;
#define OBJECT_ID(wrapper) (((Box *)(wrapper))->variant.as.object.id)
PyObject *object_wrap_as(PyTypeObject *type, GDExtensionObjectPtr pointer);
PyObject *object_from_id(uint64_t id);
GDExtensionObjectPtr object_find(Object *object); /* NULL, and no exception, once it is freed. */
GDExtensionObjectPtr object_pointer(Object *object);
void object_forget(Object *object);
void object_post_initialize(GDExtensionObjectPtr pointer);

/* An engine call under way on an object, which must not be freed until it returns. Only a debug
 * engine watches for that, and not in `_process`. Marks lie on the C stack of any thread. */
typedef struct Busy {
    uint64_t id;
    struct Busy *previous, *next;
} Busy;
extern Busy busy_ring;
PyObject *busy_ids(PyObject *module, PyObject *unused);

static inline void busy_begin(Busy *mark, uint64_t id) {
    *mark = (Busy){id, &busy_ring, busy_ring.next};
    busy_ring.next = mark->next->previous = mark;
}

static inline void busy_end(Busy *mark) {
    mark->previous->next = mark->next;
    mark->next->previous = mark->previous;
}

/* method.c */
extern PyTypeObject MethodType;
PyObject *method_call(PyObject *method, PyObject *const *args, size_t count, PyObject *keywords);
bool method_access(PyObject *method, PyObject *target, PyObject *value, PyObject **result);

/* instance.c */
extern PyObject *released_instances;
PyObject *instance_attach(PyObject *module, PyObject *args);
PyObject *instance_handle(PyObject *module, PyObject *object);
void instance_detach(Instance *instance);

/* callable.c */
PyObject *callable_create(PyObject *module, PyObject *args);
int callable_raise_if_fault(const Variant *callable);

/* extension_class.c */
PyObject *extension_class_register(PyObject *module, PyObject *args);
PyObject *extension_method_register(PyObject *module, PyObject *args);
void extension_classes_unregister(void);
