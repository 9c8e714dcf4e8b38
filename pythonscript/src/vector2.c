/* Vector2 moves every node on every frame, so its common sums skip the engine and the allocator.
 * Everything else about it is inherited from Value. */
#include "bridge.h"

#define XY(vector) (((Box *)(vector))->variant.as.vector2)
#define IS_VECTOR(object) Py_IS_TYPE(object, Vector2Type)

PyTypeObject *Vector2Type;

static Value *spares[64];
static size_t spare_count;

PyObject *vector2_new(float x, float y) {
    Value *vector = spare_count ? spares[--spare_count] : PyObject_Calloc(1, sizeof(Value));
    if (!vector) return PyErr_NoMemory();
    vector->box.variant.type = TYPE(VECTOR2);
    XY(vector).x = x;
    XY(vector).y = y;
    vector->source = NULL;
    return PyObject_Init((PyObject *)vector, Vector2Type);
}

static void vector2_dealloc(PyObject *self) {
    Py_CLEAR(((Value *)self)->parent);
    if (spare_count < Py_ARRAY_LENGTH(spares)) spares[spare_count++] = (Value *)self;
    else PyObject_Free(self);
    Py_DECREF(Vector2Type);
}

static PyObject *vector2_construct(PyObject *type, PyObject *const *args, size_t flagged_count,
                                   PyObject *keywords) {
    Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
    float x, y;
    if (count == 2 && !keywords && as_number(args[0], &x) && as_number(args[1], &y))
        return vector2_new(x, y);
    PyObject *general = PyObject_GetAttrString(hooks, "construct_vector2");
    PyObject *vector = general ? PyObject_Vectorcall(general, args, count, keywords) : NULL;
    Py_XDECREF(general);
    return vector;
}

static PyObject *vector2_add(PyObject *a, PyObject *b) {
    if (IS_VECTOR(a) && IS_VECTOR(b)) return vector2_new(XY(a).x + XY(b).x, XY(a).y + XY(b).y);
    return value_operate(GDEXTENSION_VARIANT_OP_ADD, a, b);
}

static PyObject *vector2_subtract(PyObject *a, PyObject *b) {
    if (IS_VECTOR(a) && IS_VECTOR(b)) return vector2_new(XY(a).x - XY(b).x, XY(a).y - XY(b).y);
    return value_operate(GDEXTENSION_VARIANT_OP_SUBTRACT, a, b);
}

static PyObject *vector2_multiply(PyObject *a, PyObject *b) {
    float by;
    if (IS_VECTOR(a) && as_number(b, &by)) return vector2_new(XY(a).x * by, XY(a).y * by);
    if (IS_VECTOR(b) && as_number(a, &by)) return vector2_new(XY(b).x * by, XY(b).y * by);
    return value_operate(GDEXTENSION_VARIANT_OP_MULTIPLY, a, b);
}

int vector2_create_type(void) {
    PyType_Slot slots[] = {
        {Py_tp_dealloc, vector2_dealloc},
        {Py_nb_add, vector2_add},
        {Py_nb_subtract, vector2_subtract},
        {Py_nb_multiply, vector2_multiply},
        {0, NULL},
    };
    PyType_Spec spec = {"godot.Vector2", sizeof(Value), 0, Py_TPFLAGS_DEFAULT, slots};
    Vector2Type = (PyTypeObject *)PyType_FromSpecWithBases(&spec, (PyObject *)&ValueType);
    if (!Vector2Type) return -1;
    Vector2Type->tp_vectorcall = vector2_construct; /* 3.13 has no slot for it. */
    return 0;
}
