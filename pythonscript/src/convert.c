/* Python values to Variants and back. */
#include "bridge.h"

int to_string(PyObject *text, String *out) {
    Py_ssize_t size;
    const char *utf8 = PyUnicode_AsUTF8AndSize(text, &size);
    if (!utf8) return -1;
    if (memchr(utf8, 0, size)) {
        PyErr_SetString(PyExc_ValueError, "the engine's text cannot hold a null character");
        return -1;
    }
    gd.string_new_with_utf8_chars_and_len2(out, utf8, size);
    return 0;
}

static PyObject *from_text(const Variant *variant) {
    String text = {0};
    gd.variant_stringify(variant, &text);
    int64_t length = gd.string_to_utf32_chars(&text, NULL, 0);
    const void *characters = length ? (const void *)gd.string_operator_index_const(&text, 0) : "";
    PyObject *result = PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, characters, length);
    gd.destroy[TYPE(STRING)](&text);
    return result;
}

/* Equal StringNames share a handle, so the handle finds the text without reading it. */
#define NAME_CACHE_SIZE 1021
typedef struct {
    Variant name;
    PyObject *text;
} Name;
static Name names[NAME_CACHE_SIZE];
static Name texts[NAME_CACHE_SIZE]; /* The other way: by the hash that a str keeps of itself. */

PyObject *from_name(const StringName *name) {
    size_t index = (uintptr_t)name->handle % NAME_CACHE_SIZE;
    if (!names[index].text || names[index].name.as.text.handle != name->handle) {
        gd.variant_destroy(&names[index].name);
        gd.from_type[TYPE(STRING_NAME)](&names[index].name, (void *)name);
        Py_XSETREF(names[index].text, from_text(&names[index].name));
        if (!names[index].text) return NULL;
        PyUnicode_InternInPlace(&names[index].text);
    }
    return Py_NewRef(names[index].text);
}

static void forget_name(Name *entry) {
    gd.variant_destroy(&entry->name);
    entry->name = (Variant){0};
    Py_CLEAR(entry->text);
}

/* `text` is exactly a str. */
int to_name(PyObject *text, Variant *out) {
    Name *entry = &texts[(size_t)PyObject_Hash(text) % NAME_CACHE_SIZE];
    if (entry->text != text && (!entry->text || PyUnicode_Compare(entry->text, text))) {
        Variant string = {.type = TYPE(STRING)};
        if (to_string(text, &string.as.text) < 0) return -1;
        forget_name(entry);
        GDExtensionCallError error;
        gd.variant_construct(TYPE(STRING_NAME), &entry->name, (const void *[]){&string}, 1, &error);
        gd.variant_destroy(&string);
        entry->text = Py_NewRef(text);
    }
    gd.variant_new_copy(out, &entry->name);
    return 0;
}

void forget_names(void) {
    for (size_t index = 0; index < NAME_CACHE_SIZE; index++) {
        forget_name(&names[index]);
        forget_name(&texts[index]);
    }
}

static int integer_to_variant(PyObject *value, Variant *out) {
    int overflow;
    out->type = TYPE(INT);
    out->as.integer = PyLong_AsLongLongAndOverflow(value, &overflow);
    if (!overflow) return 0;
    out->as.integer = (int64_t)PyLong_AsUnsignedLongLong(value); /* Seeds and hashes. */
    return PyErr_Occurred() ? -1 : 0;
}

static void make_sized(int type, int64_t size, Variant *out) {
    GDExtensionCallError error;
    Variant wanted = {.type = TYPE(INT), .as.integer = size}, ignored;
    StringName resize = name_new("resize");
    gd.variant_construct(type, out, NULL, 0, &error);
    gd.variant_call(out, &resize, (const void *[]){&wanted}, 1, &ignored, &error);
    name_free(&resize);
}

/* A row of 32-bit floats is how a MultiMesh is filled on every frame. False for anything else. */
static bool floats_to_variant(PyObject *value, Variant *out) {
    Py_buffer view;
    if (!PyObject_CheckBuffer(value)) return false;
    if (PyObject_GetBuffer(value, &view, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) < 0)
        return PyErr_Clear(), false;
    bool fits = view.ndim == 1 && view.len && !strcmp(view.format, "f");
    if (fits) {
        const int type = TYPE(PACKED_FLOAT32_ARRAY);
        make_sized(type, view.shape[0], out);
        void *packed = gd.variant_get_ptr_internal_getter(type)(out);
        float *first = gd.packed_float32_array_operator_index(packed, 0);
        if ((fits = first)) memcpy(first, view.buf, view.len);
        else variant_destroy(out);
    }
    PyBuffer_Release(&view);
    return fits;
}

static int sequence_to_variant(PyObject *sequence, Variant *out) {
    PyObject *items = PySequence_Tuple(sequence);
    if (!items) return -1;
    if (Py_EnterRecursiveCall(" while converting a list for the engine")) {
        Py_DECREF(items);
        return -1;
    }
    make_sized(TYPE(ARRAY), PyTuple_GET_SIZE(items), out);

    int status = 0;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(items) && status == 0; index++) {
        Variant item;
        status = to_variant(PyTuple_GET_ITEM(items, index), &item);
        if (status == 0) *(Variant *)gd.array_operator_index(&out->as, index) = item;
    }
    if (status < 0) variant_destroy(out);
    Py_LeaveRecursiveCall();
    Py_DECREF(items);
    return status;
}

static int text_to_variant(PyObject *text, Variant *out) {
    Variant string = {.type = TYPE(STRING)};
    if (to_string(text, &string.as.text) < 0) return -1;
    *out = string;
    /* StringName and NodePath are subclasses of str that ask for their own engine type. */
    for (int type = TYPE(STRING_NAME); type <= TYPE(NODE_PATH); type++) {
        if (!Py_IS_TYPE(text, value_classes[type])) continue;
        GDExtensionCallError error;
        gd.variant_construct(type, out, (const void *[]){&string}, 1, &error);
        gd.variant_destroy(&string);
    }
    return 0;
}

int to_variant(PyObject *value, Variant *out) {
    if (Py_IS_TYPE(value, Vector2Type)) {
        *out = ((Box *)value)->variant;
    } else if (PyFloat_Check(value)) {
        *out = (Variant){.type = TYPE(FLOAT), .as.real = PyFloat_AS_DOUBLE(value)};
    } else if (PyBool_Check(value)) {
        *out = (Variant){.type = TYPE(BOOL), .as.boolean = value == Py_True};
    } else if (PyLong_Check(value)) {
        return integer_to_variant(value, out);
    } else if (PyUnicode_Check(value)) {
        return text_to_variant(value, out);
    } else if (value == Py_None) {
        *out = (Variant){0};
    } else if (PyList_Check(value) || PyTuple_Check(value)) {
        return sequence_to_variant(value, out);
    } else if (PyObject_TypeCheck(value, &ValueType)) {
        gd.variant_new_copy(out, &((Box *)value)->variant);
    } else if (PyObject_TypeCheck(value, &ObjectType)) {
        if (!object_pointer((Object *)value)) return -1;
        gd.variant_new_copy(out, &((Box *)value)->variant);
    } else if (!floats_to_variant(value, out)) {
        PyObject *converted = HOOK("convert", "(O)", value);
        int status = converted ? to_variant(converted, out) : -1;
        Py_XDECREF(converted);
        return status;
    }
    return 0;
}

int to_variants(PyObject *const *values, Py_ssize_t count, Variant *out, const void **pointers) {
    if (count > MAX_ARGUMENTS) {
        PyErr_Format(PyExc_TypeError, "the engine takes at most %d arguments", MAX_ARGUMENTS);
        return -1;
    }
    for (Py_ssize_t index = 0; index < count; index++) {
        pointers[index] = &out[index];
        if (to_variant(values[index], &out[index]) < 0) {
            variants_clear(out, index);
            return -1;
        }
    }
    return 0;
}

/* Whether the engine can convert the Variant. By itself it would pack any Array, with a zero for
 * each item of the wrong type. */
bool variant_fits(const Variant *variant, uint32_t type) {
    static const uint8_t item_types[TYPE_COUNT] = {
        [TYPE(PACKED_BYTE_ARRAY)] = TYPE(INT),        [TYPE(PACKED_INT32_ARRAY)] = TYPE(INT),
        [TYPE(PACKED_INT64_ARRAY)] = TYPE(INT),       [TYPE(PACKED_FLOAT32_ARRAY)] = TYPE(FLOAT),
        [TYPE(PACKED_FLOAT64_ARRAY)] = TYPE(FLOAT),   [TYPE(PACKED_STRING_ARRAY)] = TYPE(STRING),
        [TYPE(PACKED_VECTOR2_ARRAY)] = TYPE(VECTOR2), [TYPE(PACKED_VECTOR3_ARRAY)] = TYPE(VECTOR3),
        [TYPE(PACKED_VECTOR4_ARRAY)] = TYPE(VECTOR4), [TYPE(PACKED_COLOR_ARRAY)] = TYPE(COLOR),
    };
    if (variant->type == type || type == TYPE(NIL)) return true;
    if (variant->type != TYPE(ARRAY) || !item_types[type])
        return gd.variant_can_convert_strict(variant->type, type);
    const Variant *item;
    for (int64_t index = 0; (item = gd.array_operator_index_const(&variant->as, index)); index++)
        if (!variant_fits(item, item_types[type])) return false;
    return true;
}

PyObject *from_variant(const Variant *variant) {
    switch (variant->type) {
    case TYPE(NIL): Py_RETURN_NONE;
    case TYPE(BOOL): return PyBool_FromLong(variant->as.boolean);
    case TYPE(INT): return PyLong_FromLongLong(variant->as.integer);
    case TYPE(FLOAT): return PyFloat_FromDouble(variant->as.real);
    case TYPE(VECTOR2): return vector2_new(variant->as.vector2.x, variant->as.vector2.y);
    case TYPE(STRING_NAME): return from_name(&variant->as.text);
    case TYPE(STRING): return from_text(variant);
    case TYPE(NODE_PATH): return PyObject_CallFunction(path_class, "(N)", from_text(variant));
    case TYPE(OBJECT): return object_from_id(variant->as.object.id);
    default: {
        if (variant->type == TYPE(CALLABLE) && callable_raise_if_fault(variant) < 0) return NULL;
        Variant copy;
        gd.variant_new_copy(&copy, variant);
        return value_take(&copy);
    }
    }
}

/* As from_variant, and the Variant is spent. */
PyObject *take_variant(Variant *variant) {
    PyObject *value = from_variant(variant);
    variant_clear(variant);
    return value;
}

/* A slot is a bare value of a known type, as virtuals and utility functions pass them. */
PyObject *from_slot(int type, const void *slot) {
    if (type == SLOT_VOID) Py_RETURN_NONE;
    if (type == SLOT_POINTER) return PyLong_FromVoidPtr(*(void *const *)slot);
    if (type == TYPE(NIL)) return from_variant(slot);
    Variant variant;
    gd.from_type[type == SLOT_REFERENCE ? TYPE(OBJECT) : type](&variant, (void *)slot);
    return take_variant(&variant);
}

/* Replaces what the slot holds, which must be zeroes or a value of that type. */
int to_slot(Variant *variant, int type, void *slot) {
    if (type == TYPE(NIL)) {
        variant_clear(slot);
        gd.variant_new_copy(slot, variant);
    } else if (type == TYPE(OBJECT) || type == SLOT_REFERENCE) {
        void *pointer = variant->type == TYPE(OBJECT) ? variant->as.object.pointer : NULL;
        if (type == TYPE(OBJECT)) *(void **)slot = pointer;
        else if (pointer) gd.ref_set_object(slot, pointer);
    } else if (type == SLOT_POINTER) { /* Not an integer's slot, which is always 8 bytes. */
        *(uintptr_t *)slot = variant->type == TYPE(INT) ? (uintptr_t)variant->as.integer : 0;
    } else if (type != SLOT_VOID) {
        Variant exact;
        GDExtensionCallError error = {0};
        gd.variant_construct(type, &exact, (const void *[]){variant}, variant->type != TYPE(NIL),
                             &error);
        if (error.error) {
            PyErr_Format(PyExc_TypeError, "the engine expected a value of Variant type %d", type);
            return -1;
        }
        slot_clear(type, slot);
        gd.to_type[type](slot, &exact);
        variant_clear(&exact);
    }
    return 0;
}

void slot_clear(int type, void *slot) {
    if (type == TYPE(NIL)) variant_clear(slot);
    else if (type > 0 && gd.destroy[type]) gd.destroy[type](slot);
}

/* Calls `function(self, *arguments)`, or without `self` when that is NULL. */
PyObject *call_with_variants(PyObject *function, PyObject *self, const void *const *arguments,
                             int64_t count) {
    if (count > MAX_ARGUMENTS)
        return PyErr_Format(PyExc_TypeError, "Python takes at most %d arguments", MAX_ARGUMENTS);
    PyObject *stack[MAX_ARGUMENTS + 1], *result = NULL;
    stack[0] = Py_XNewRef(self); /* The call may free the node. */
    int64_t made = 0;
    while (made < count && (stack[made + 1] = from_variant(arguments[made]))) made++;
    if (made == count) result = PyObject_Vectorcall(function, stack + !self, count + !!self, NULL);
    for (; made >= 0; made--) Py_XDECREF(stack[made]);
    return result;
}
