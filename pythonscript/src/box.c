/* Ownership of Variants. Every box that holds engine memory is on one list, so that all of it can
 * be handed back at exit, whichever module, cycle or daemon thread still refers to the box. */
#include "bridge.h"

static Box ring = {.previous = &ring, .next = &ring};
static bool exiting;

void box_track(Box *box) {
    box->previous = &ring;
    box->next = ring.next;
    ring.next->previous = box;
    ring.next = box;
}

void box_release(Box *box) {
    if (!box->next) return;
    box->previous->next = box->next;
    box->next->previous = box->previous;
    box->next = NULL;
    /* A dying object's script may still read the box, so destroy a copy of its bits. */
    Variant held = box->variant;
    variant_drop(&held);
    box->variant = (Variant){0};
}

void box_dealloc(PyObject *self) {
    box_release((Box *)self);
    Py_TYPE(self)->tp_free(self);
}

PyObject *box_name(PyTypeObject *type, const char *text) {
    Box *box = (Box *)type->tp_alloc(type, 0);
    if (!box) return NULL;
    box->variant = (Variant){.type = TYPE(STRING_NAME), .as.text = name_new(text)};
    box_track(box);
    return (PyObject *)box;
}

void box_release_all(void) {
    exiting = true; /* Given the GIL, a daemon thread would make boxes as fast as they go. */
    while (ring.next != &ring) {
        Box *box = (Box *)Py_NewRef(ring.next);
        if (PyObject_TypeCheck(box, &ObjectType)) object_forget((Object *)box);
        box_release(box);
        Py_DECREF(box);
    }
}

void variant_destroy(Variant *variant) {
    /* Freeing an object can run scripts, which must not see an exception in flight. */
    PyObject *raised = PyErr_GetRaisedException();
    gd.variant_destroy(variant);
    PyErr_SetRaisedException(raised);
}

static bool can_keep_an_object(const Variant *variant) {
    if (variant->type == TYPE(OBJECT)) return (int64_t)variant->as.object.id < 0; /* RefCounted. */
    return variant->type == TYPE(ARRAY) || variant->type == TYPE(DICTIONARY) ||
        variant->type == TYPE(CALLABLE);
}

/* A dying resource takes locks that a loader thread may hold while it waits for Python. */
void variant_drop(Variant *variant) {
    if (exiting || !can_keep_an_object(variant)) {
        variant_clear(variant);
        return;
    }
    PyObject *raised = PyErr_GetRaisedException();
    PyThreadState *thread = gil_release();
    gd.variant_destroy(variant);
    gil_retake(thread);
    PyErr_SetRaisedException(raised);
}
