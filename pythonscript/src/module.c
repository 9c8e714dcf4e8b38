/* The `_godot` module: the few engine services that `godot_runtime` cannot reach as methods.
 * `_godot.pyi` describes each function. */
#include "bridge.h"

PyObject *hooks;
bool python_running;

void report_exception(void) {
    PyObject *raised = PyErr_GetRaisedException();
    PyObject *done = hooks ? HOOK("report", "(O)", raised) : NULL;
    if (!done) {
        if (hooks) PyErr_Print();
        PyErr_DisplayException(raised);
    }
    Py_XDECREF(done);
    Py_DECREF(raised);
}

static PyObject *set_hooks(PyObject *module, PyObject *object) {
    Py_XSETREF(hooks, Py_NewRef(object));
    Py_XSETREF(path_class, PyObject_GetAttrString(hooks, "GivenPath"));
    return path_class ? Py_NewRef(Py_None) : NULL;
}

/* Python has no way to add to a built-in type, and a type of our own would slow every call. */
static PyObject *extend_bound_methods(PyObject *module, PyObject *members) {
    PyObject *namespace = PyType_GetDict(&PyMethod_Type);
    int status = PyDict_Update(namespace, members);
    Py_DECREF(namespace);
    PyType_ClearCache();
    return status < 0 ? NULL : Py_NewRef(Py_None);
}

static PyObject *set_value_class(PyObject *module, PyObject *args) {
    int type;
    PyObject *class;
    if (!PyArg_ParseTuple(args, "iO!", &type, &PyType_Type, &class)) return NULL;
    value_classes[type] = (PyTypeObject *)Py_NewRef(class);
    Py_RETURN_NONE;
}

static PyObject *construct(PyObject *module, PyObject *args) {
    PyTypeObject *class;
    const char *text;
    if (!PyArg_ParseTuple(args, "O!s", &PyType_Type, &class, &text)) return NULL;
    StringName name = name_new(text);
    GDExtensionObjectPtr object = gd.classdb_construct_object2(&name);
    name_free(&name);
    if (!object) return PyErr_Format(PyExc_TypeError, "the engine cannot create a %s", text);
    object_post_initialize(object);
    return object_wrap_as(class, object);
}

static PyObject *rewrap(PyObject *module, PyObject *args) {
    PyTypeObject *class;
    Object *object;
    if (!PyArg_ParseTuple(args, "O!O!", &PyType_Type, &class, &ObjectType, &object)) return NULL;
    GDExtensionObjectPtr pointer = object_pointer(object);
    return pointer ? object_wrap_as(class, pointer) : NULL;
}

static PyObject *destroy(PyObject *module, PyObject *args) {
    Object *object;
    if (!PyArg_ParseTuple(args, "O!", &ObjectType, &object) || !object_pointer(object)) return NULL;
    Variant ignored;
    GDExtensionCallError error;
    StringName name = name_new("free");
    Busy mark;
    busy_begin(&mark, OBJECT_ID(object));
    PyThreadState *thread = gil_release();
    gd.variant_call(&object->box.variant, &name, NULL, 0, &ignored, &error);
    gil_retake(thread);
    busy_end(&mark);
    name_free(&name);
    if (error.error) return PyErr_Format(PyExc_RuntimeError, "%R is busy: use queue_free()", object);
    Py_RETURN_NONE;
}

static PyObject *is_alive(PyObject *module, PyObject *object) {
    return PyBool_FromLong(PyObject_TypeCheck(object, &ObjectType) && object_find((Object *)object));
}

static PyObject *from_id(PyObject *module, PyObject *id) {
    uint64_t bits = PyLong_AsUnsignedLongLongMask(id);
    return PyErr_Occurred() ? NULL : object_from_id(bits);
}

static PyObject *end_thread(PyObject *module, PyObject *ident) {
    unsigned long thread = PyLong_AsUnsignedLong(ident);
    if (PyErr_Occurred()) return NULL;
    PyThreadState_SetAsyncExc(thread, PyExc_SystemExit);
    Py_RETURN_NONE;
}

static PyObject *singleton(PyObject *module, PyObject *args) {
    const char *text;
    if (!PyArg_ParseTuple(args, "s", &text)) return NULL;
    StringName name = name_new(text);
    GDExtensionObjectPtr object = gd.global_get_singleton(&name);
    name_free(&name);
    return object_from_id(object ? gd.object_get_instance_id(object) : 0);
}

/* Copies between a PackedByteArray and a buffer of the same size. */
static PyObject *copy_bytes(PyObject *module, PyObject *args) {
    Box *array;
    Py_buffer buffer;
    int into_engine;
    if (!PyArg_ParseTuple(args, "O!y*p", value_classes[TYPE(PACKED_BYTE_ARRAY)], &array, &buffer,
                          &into_engine))
        return NULL;
    void *packed = gd.variant_get_ptr_internal_getter(TYPE(PACKED_BYTE_ARRAY))(&array->variant);
    bool fits = !buffer.len || gd.packed_byte_array_operator_index_const(packed, buffer.len - 1);
    if (fits && buffer.len && into_engine)
        memcpy(gd.packed_byte_array_operator_index(packed, 0), buffer.buf, buffer.len);
    else if (fits && buffer.len)
        memcpy(buffer.buf, gd.packed_byte_array_operator_index_const(packed, 0), buffer.len);
    PyBuffer_Release(&buffer);
    if (!fits) return PyErr_Format(PyExc_BufferError, "the array is smaller than the buffer");
    Py_RETURN_NONE;
}

static PyObject *create_placeholder(PyObject *module, PyObject *args) {
    Object *language, *script, *owner;
    if (!PyArg_ParseTuple(args, "O!O!O!", &ObjectType, &language, &ObjectType, &script,
                          &ObjectType, &owner))
        return NULL;
    return PyLong_FromVoidPtr(gd.placeholder_script_instance_create(
        object_find(language), object_find(script), object_find(owner)));
}

static PyObject *update_placeholder(PyObject *module, PyObject *args) {
    unsigned long long placeholder;
    Box *properties, *values;
    if (!PyArg_ParseTuple(args, "KO!O!", &placeholder, value_classes[TYPE(ARRAY)], &properties,
                          value_classes[TYPE(DICTIONARY)], &values))
        return NULL;
    gd.placeholder_script_instance_update((void *)(uintptr_t)placeholder, &properties->variant.as,
                                          &values->variant.as);
    Py_RETURN_NONE;
}

static PyObject *print_error(PyObject *module, PyObject *args) {
    const char *message, *function, *file;
    int line;
    if (!PyArg_ParseTuple(args, "sssi", &message, &function, &file, &line)) return NULL;
    gd.print_script_error(message, function, file, line, false);
    Py_RETURN_NONE;
}

/* The engine's record is longer than the API dump says, so its size is asked for. */
static PyObject *write_profile(PyObject *module, PyObject *args) {
    unsigned long long records, index, calls, total, own;
    const char *signature;
    if (!PyArg_ParseTuple(args, "KKsKKK", &records, &index, &signature, &calls, &total, &own))
        return NULL;
    StringName kind = name_new("ScriptLanguageExtensionProfilingInfo");
    size_t size = (size_t)gd.get_native_struct_size(&kind);
    name_free(&kind);
    struct {
        StringName signature;
        uint64_t calls, total, own;
    } *record = (void *)(uintptr_t)(records + index * size);
    if (size < sizeof *record) return PyErr_Format(PyExc_RuntimeError, "unknown profile layout");
    name_free(&record->signature);
    memset(record, 0, size);
    record->signature = name_new(signature);
    record->calls = calls;
    record->total = total;
    record->own = own;
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {
    {"attach", instance_attach, METH_VARARGS, NULL},
    {"busy_ids", busy_ids, METH_NOARGS, NULL},
    {"construct", construct, METH_VARARGS, NULL},
    {"copy_bytes", copy_bytes, METH_VARARGS, NULL},
    {"create_callable", callable_create, METH_VARARGS, NULL},
    {"create_placeholder", create_placeholder, METH_VARARGS, NULL},
    {"end_thread", end_thread, METH_O, NULL},
    {"extend_bound_methods", extend_bound_methods, METH_O, NULL},
    {"free", destroy, METH_VARARGS, NULL},
    {"from_id", from_id, METH_O, NULL},
    {"instance_handle", instance_handle, METH_O, NULL},
    {"is_alive", is_alive, METH_O, NULL},
    {"print_error", print_error, METH_VARARGS, NULL},
    {"register_class", extension_class_register, METH_VARARGS, NULL},
    {"register_method", extension_method_register, METH_VARARGS, NULL},
    {"rewrap", rewrap, METH_VARARGS, NULL},
    {"set_hooks", set_hooks, METH_O, NULL},
    {"set_value_class", set_value_class, METH_VARARGS, NULL},
    {"singleton", singleton, METH_VARARGS, NULL},
    {"update_placeholder", update_placeholder, METH_VARARGS, NULL},
    {"write_profile", write_profile, METH_VARARGS, NULL},
    {0},
};

PyObject *bridge_module_create(void) {
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT, .m_name = "_godot", .m_size = -1, .m_methods = functions,
    };
    PyObject *module = PyModule_Create(&definition);
    if (!module || PyModule_AddType(module, &ValueType) < 0 || vector2_create_type() < 0 ||
        PyModule_AddType(module, Vector2Type) < 0 || PyModule_AddType(module, &ObjectType) < 0 ||
        PyModule_AddType(module, &MethodType) < 0 || PyModule_AddType(module, &PropertyType) < 0 ||
        PyModule_AddType(module, &MemberType) < 0 || PyModule_AddType(module, &ConstantType) < 0 ||
        !(released_instances = PyList_New(0)) ||
        PyModule_AddObjectRef(module, "released_instances", released_instances) < 0)
        Py_CLEAR(module);
    return module;
}
