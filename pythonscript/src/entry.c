/* The library's entry point: starts Python with the engine's scene layer, and stops it again. */
#include "bridge.h"
#include "interpreter.h"

#include <sys/stat.h>
#include <unistd.h>

#define FAIL(problem) gd.print_error(problem, __func__, "pythonscript", __LINE__, true)
#define ALERT_SECONDS 20

static PyThreadState *main_thread;

static bool run_step(const char *step) {
    PyObject *module = PyImport_ImportModule("godot_runtime.lifecycle");
    PyObject *done = module ? PyObject_CallMethod(module, step, NULL) : NULL;
    if (!done) report_exception();
    Py_XDECREF(module);
    Py_XDECREF(done);
    return done;
}

/* Whether standard error leads to a terminal, a pipe or a file. For an app it leads nowhere. */
static bool errors_are_read(void) {
#ifdef __EMSCRIPTEN__
    return false;
#else
    struct stat status;
    if (fstat(STDERR_FILENO, &status)) return false;
    return isatty(STDERR_FILENO) || S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode);
#endif
}

/* Ends a game whose Python did not start, which would otherwise sit at an empty window for ever.
 * The editor carries on. */
static void give_up(const char *problem) {
    FAIL(problem);
    Variant in_editor = call_singleton("Engine", "is_editor_hint", 0, NULL);
    if (gd.variant_booleanize(&in_editor)) return;
    fflush(NULL);
    if (!errors_are_read()) {
        call_singleton("OS", "alert", 1, &problem);
#ifdef __ANDROID__ /* There, an alert is only posted to another thread, and nobody waits for it. */
        for (unsigned left = ALERT_SECONDS; left;) left = sleep(left);
#endif
    }
    _Exit(1);
}

static void start(void *data, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const char *problem = interpreter_start();
    if (problem) {
        give_up(problem);
        return;
    }
    python_running = true;
    if (!run_step("start")) give_up("Python started, but its `godot` package did not.");
    /* The GIL is taken for each call from the engine, so other threads run in between. */
    main_thread = gil_release();
}

static void stop(void *data, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !python_running) return;
    gil_retake(main_thread);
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
