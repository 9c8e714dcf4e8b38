/* The base of every engine value type. The engine itself constructs, compares and does the sums;
 * `godot_runtime.values` makes a subclass for each type, with its methods. */
#include "bridge.h"

PyTypeObject *value_classes[TYPE_COUNT];
PyObject *path_class;

PyObject *value_take(Variant *variant) {
    PyTypeObject *type = value_classes[variant->type];
    Value *value = (Value *)type->tp_alloc(type, 0);
    if (!value) {
        variant_clear(variant);
        return NULL;
    }
    value->box.variant = *variant;
    if (!is_plain(variant->type)) box_track(&value->box);
    return (PyObject *)value;
}

static void value_dealloc(PyObject *self) {
    Py_XDECREF(((Value *)self)->parent);
    box_dealloc(self);
}

/* The engine would try each of its constructors in turn, and colours are made on every frame. */
static bool is_color(PyObject *args, Variant *out) {
    Py_ssize_t count = PyTuple_GET_SIZE(args);
    *out = (Variant){.type = TYPE(COLOR), .as.parts[3] = 1};
    if (count != 3 && count != 4) return false;
    while (count--)
        if (!as_number(PyTuple_GET_ITEM(args, count), &out->as.parts[count])) return false;
    return true;
}

static PyObject *value_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    Variant color;
    if (class == value_classes[TYPE(COLOR)] && !keywords && is_color(args, &color))
        return value_take(&color);
    int type = 0;
    while (type < TYPE_COUNT && value_classes[type] != class) type++;
    if (type == TYPE_COUNT)
        return PyErr_Format(PyExc_TypeError, "%N: engine value types cannot be extended", class);

    if (!keywords || !PyDict_GET_SIZE(keywords)) {
        Variant arguments[MAX_ARGUMENTS], made;
        const void *pointers[MAX_ARGUMENTS];
        Py_ssize_t count = PyTuple_GET_SIZE(args);
        if (to_variants(PySequence_Fast_ITEMS(args), count, arguments, pointers) == 0) {
            GDExtensionCallError error = {0};
            bool misfit = count == 1 && arguments->type == TYPE(ARRAY) &&
                !variant_fits(arguments, type);
            if (!misfit) gd.variant_construct(type, &made, pointers, (int32_t)count, &error);
            variants_clear(arguments, count);
            if (!misfit && !error.error) return take_variant(&made);
        } else if (PyErr_ExceptionMatches(PyExc_TypeError)) {
            PyErr_Clear();
        } else {
            return NULL;
        }
    }
    return HOOK("construct", "OOO", class, args, keywords ? keywords : Py_None);
}

PyObject *value_operate(GDExtensionVariantOperator operator, PyObject *left, PyObject *right) {
    Variant operands[2], result;
    const void *pointers[2];
    if (to_variants((PyObject *[]){left, right}, 2, operands, pointers) < 0) {
        if (!PyErr_ExceptionMatches(PyExc_TypeError)) return NULL;
        PyErr_Clear();
        Py_RETURN_NOTIMPLEMENTED;
    }
    GDExtensionBool valid;
    gd.variant_evaluate(operator, &operands[0], &operands[1], &result, &valid);
    bool divides =
        operator == GDEXTENSION_VARIANT_OP_DIVIDE || operator == GDEXTENSION_VARIANT_OP_MODULE;
    bool by_number = operands[1].type == TYPE(INT) || operands[1].type == TYPE(FLOAT);
    /* The engine answers an integer vector's division by zero with a message. */
    bool by_zero = divides && ((by_number && !gd.variant_booleanize(&operands[1])) ||
                               (!valid && result.type == TYPE(STRING)));
    variants_clear(operands, 2);
    if (valid && !by_zero) return take_variant(&result);
    variant_clear(&result);
    if (by_zero) return PyErr_Format(PyExc_ZeroDivisionError, "%T divided by zero", left);
    Py_RETURN_NOTIMPLEMENTED;
}

#define BINARY(name, operator) \
    static PyObject *name(PyObject *left, PyObject *right) { \
        return value_operate(GDEXTENSION_VARIANT_OP_##operator, left, right); \
    }
BINARY(value_add, ADD)
BINARY(value_subtract, SUBTRACT)
BINARY(value_multiply, MULTIPLY)
BINARY(value_divide, DIVIDE)
BINARY(value_remainder, MODULE)

static PyObject *value_negate(PyObject *self) {
    PyObject *result = value_operate(GDEXTENSION_VARIANT_OP_NEGATE, self, Py_None);
    if (result != Py_NotImplemented) return result;
    return PyErr_Format(PyExc_TypeError, "bad operand type for unary -: '%T'", self);
}

static PyObject *value_compare(PyObject *left, PyObject *right, int comparison) {
    static const GDExtensionVariantOperator operators[] = {
        [Py_LT] = GDEXTENSION_VARIANT_OP_LESS,    [Py_LE] = GDEXTENSION_VARIANT_OP_LESS_EQUAL,
        [Py_EQ] = GDEXTENSION_VARIANT_OP_EQUAL,   [Py_NE] = GDEXTENSION_VARIANT_OP_NOT_EQUAL,
        [Py_GT] = GDEXTENSION_VARIANT_OP_GREATER, [Py_GE] = GDEXTENSION_VARIANT_OP_GREATER_EQUAL,
    };
    return value_operate(operators[comparison], left, right);
}

static int value_bool(PyObject *self) { return gd.variant_booleanize(&((Box *)self)->variant); }

static Py_hash_t value_hash(PyObject *self) {
    return (Py_hash_t)gd.variant_hash(&((Box *)self)->variant) & PY_SSIZE_T_MAX;
}

static PyObject *value_str(PyObject *self) {
    Variant text = {.type = TYPE(STRING)};
    gd.variant_stringify(&((Box *)self)->variant, &text.as.text);
    return take_variant(&text);
}

static PyObject *value_get_item(PyObject *self, PyObject *key) {
    Variant index, item;
    GDExtensionBool valid = false;
    if (!PySlice_Check(key)) {
        if (to_variant(key, &index) < 0) return NULL;
        gd.variant_get(&((Box *)self)->variant, &index, &item, &valid);
        variant_clear(&index);
    }
    return valid ? take_variant(&item) : HOOK("missing_item", "OO", self, key);
}

static int value_set_item(PyObject *self, PyObject *key, PyObject *item) {
    Variant *variant = &((Box *)self)->variant;
    bool shared = variant->type == TYPE(ARRAY) || variant->type == TYPE(DICTIONARY);
    if (item && !PySlice_Check(key)) {
        Variant pair[2], replaced = {0};
        const void *pointers[2];
        GDExtensionBool valid;
        if (to_variants((PyObject *[]){key, item}, 2, pair, pointers) < 0) return -1;
        if (shared) gd.variant_get(variant, &pair[0], &replaced, &valid);
        gd.variant_set(variant, &pair[0], &pair[1], &valid);
        variants_clear(pair, 2);
        variant_drop(&replaced);
        if (!valid) return HOOK("refuse_item", "OOO", self, key, item), -1;
    } else {
        PyObject *done = item ? HOOK("assign_slice", "OOO", self, key, item)
                              : HOOK("delete_item", "OO", self, key);
        if (!done) return -1;
        Py_DECREF(done);
    }
    return shared ? 0 : value_written((Value *)self);
}

PyTypeObject ValueType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "godot.Value",
    .tp_basicsize = sizeof(Value),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_new = value_new,
    .tp_dealloc = value_dealloc,
    .tp_hash = value_hash,
    .tp_str = value_str,
    .tp_richcompare = value_compare,
    .tp_as_number = &(PyNumberMethods){
        .nb_add = value_add,
        .nb_subtract = value_subtract,
        .nb_multiply = value_multiply,
        .nb_true_divide = value_divide,
        .nb_remainder = value_remainder,
        .nb_negative = value_negate,
        .nb_bool = value_bool,
    },
    .tp_as_mapping = &(PyMappingMethods){
        .mp_subscript = value_get_item,
        .mp_ass_subscript = value_set_item,
    },
};
