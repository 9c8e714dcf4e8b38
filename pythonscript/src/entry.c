/* The library's entry point: starts Python with the engine's scene layer, and stops it again. */
#include "bridge.h"
#include "interpreter.h"

#define FAIL(problem) gd.print_error(problem, __func__, "pythonscript", __LINE__, true)

static PyThreadState *main_thread;

static bool run_step(const char *step) {
    PyObject *module = PyImport_ImportModule("godot_runtime.lifecycle");
    PyObject *done = module ? PyObject_CallMethod(module, step, NULL) : NULL;
    if (!done) report_exception();
    Py_XDECREF(module);
    Py_XDECREF(done);
    return done;
}

static void start(void *data, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const char *problem = interpreter_start();
    if (problem) {
        FAIL(problem);
        interpreter_give_up(problem);
        return;
    }
    python_running = true;
    if (!run_step("start")) FAIL("Python started, but its `godot` package did not.");
    /* The GIL is taken for each call from the engine, so other threads run in between. */
    main_thread = PyEval_SaveThread();
}

static void stop(void *data, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !python_running) return;
    PyEval_RestoreThread(main_thread);
    run_step("stop");
    box_release_all();
    forget_names();
    extension_classes_unregister();
    python_running = false;
    Py_FinalizeEx();
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
GDExtensionBool pythonscript_init(GDExtensionInterfaceGetProcAddress find,
                                  GDExtensionClassLibraryPtr library,
                                  GDExtensionInitialization *initialization) {
    const char *problem = engine_connect(find, library);
    if (problem) {
        FAIL(problem);
        return false;
    }
    initialization->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
    initialization->initialize = start;
    initialization->deinitialize = stop;
    return true;
}
