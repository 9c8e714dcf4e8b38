/* Finds and starts CPython. Beside this library lie `python/`, the interpreter's prefix, and
 * `site/`, which holds the `godot` package and any third-party ones. On Android and in the browser
 * both are unpacked from the pack first. */
#include "bridge.h"
#include "interpreter.h"

#ifdef _WIN32
#include <windows.h>
#define SLASH "\\"
#define PROGRAM "python.exe"
#else
#include <dlfcn.h>
#define SLASH "/"
#define PROGRAM "bin/python3"
#endif

#define PATH_SIZE 4096

Variant call_singleton(const char *singleton, const char *method, int count, const char *texts[]) {
    StringName singleton_name = name_new(singleton), method_name = name_new(method);
    GDExtensionObjectPtr object = gd.global_get_singleton(&singleton_name);
    Variant self, result, values[3];
    GDExtensionConstVariantPtr arguments[3];
    gd.from_type[TYPE(OBJECT)](&self, &object);
    for (int i = 0; i < count; i++) {
        String text;
        gd.string_new_with_utf8_chars_and_len2(&text, texts[i], (GDExtensionInt)strlen(texts[i]));
        gd.from_type[TYPE(STRING)](&values[i], &text);
        gd.destroy[TYPE(STRING)](&text);
        arguments[i] = &values[i];
    }
    GDExtensionCallError error;
    gd.variant_call(&self, &method_name, arguments, count, &result, &error);
    for (int i = 0; i < count; i++) gd.variant_destroy(&values[i]);
    gd.variant_destroy(&self);
    name_free(&method_name);
    name_free(&singleton_name);
    return result;
}

/* The folder of this library, in UTF-8. */
static bool find_folder(char folder[PATH_SIZE]) {
#ifdef _WIN32
    HMODULE library;
    wchar_t path[PATH_SIZE];
    if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                            (LPCWSTR)find_folder, &library) ||
        !GetModuleFileNameW(library, path, PATH_SIZE) ||
        !WideCharToMultiByte(CP_UTF8, 0, path, -1, folder, PATH_SIZE, NULL, NULL))
        return false;
    *strrchr(folder, '\\') = '\0';
#elif defined(__EMSCRIPTEN__) /* The library was fetched, and lies in no folder. */
    return false;
#else
    Dl_info library;
    if (!dladdr((void *)find_folder, &library) || !realpath(library.dli_fname, folder))
        return false;
    *strrchr(folder, '/') = '\0';
#endif
#ifdef __APPLE__
    /* A daemon thread may still be inside this library when the engine unloads it. */
    dlopen(library.dli_fname, RTLD_NOW | RTLD_NODELETE);
    /* In an app, only code may lie beside this library. Each processor's Python is a resource. */
    char *last = strrchr(folder, '/');
    if (last && !strcmp(last, "/Frameworks"))
        snprintf(last, PATH_SIZE - (last - folder), "/Resources/" TARGET);
#endif
    return true;
}

/* The engine loads us privately, but compiled modules such as `math` look for the interpreter's
 * symbols among the global ones. On Windows they need to be told where libffi and its like are. */
static void share_libraries(const char *home) {
#ifdef _WIN32
    char libraries[PATH_SIZE + 32];
    wchar_t wide[PATH_SIZE + 32];
    snprintf(libraries, sizeof libraries, "%s\\Library\\bin", home);
    if (MultiByteToWideChar(CP_UTF8, 0, libraries, -1, wide, PATH_SIZE)) AddDllDirectory(wide);
#elif !defined(__EMSCRIPTEN__) /* There, every module is linked in. */
    Dl_info python;
    if (dladdr((void *)Py_InitializeFromConfig, &python))
        dlopen(python.dli_fname, RTLD_NOW | RTLD_GLOBAL | RTLD_NODELETE);
#endif
}

/* This configuration is isolated: it reads no environment variable, locale or user site.
 * Naming the executable stops a search of PATH, which could find someone's virtualenv. */
static PyStatus initialize(const char *home, const char *executable) {
    PyPreConfig encoding;
    PyPreConfig_InitIsolatedConfig(&encoding);
    encoding.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&encoding);
    if (PyStatus_Exception(status)) return status;
    if (PyImport_AppendInittab("_godot", bridge_module_create) < 0) return PyStatus_NoMemory();

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    status = PyConfig_SetBytesString(&config, &config.home, home);
    if (!PyStatus_Exception(status))
        status = PyConfig_SetBytesString(&config, &config.executable, executable);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return status;
}

const char *interpreter_start(void) {
    static char problem[PATH_SIZE + 512];
    char folder[PATH_SIZE], home[PATH_SIZE + 16], executable[PATH_SIZE + 32], site[PATH_SIZE + 16];
    const char *unpacking = unpack_runtime(folder, sizeof folder);
    if (unpacking) return unpacking;
    if (!folder[0] && !find_folder(folder))
        return "Python could not find the folder of its own library.";
    snprintf(home, sizeof home, "%s" SLASH "python", folder);
    snprintf(executable, sizeof executable, "%s" SLASH PROGRAM, home);
    snprintf(site, sizeof site, "%s" SLASH "site", folder);
    share_libraries(home);

    PyStatus status = initialize(home, executable);
    if (PyStatus_Exception(status)) {
        const char *reason = status.err_msg ? status.err_msg : "no reason given";
        snprintf(problem, sizeof problem, "Python could not start from %s: %s", home, reason);
        return problem;
    }

    PyObject *entry = PyUnicode_FromString(site);
    bool failed = !entry || PyList_Append(PySys_GetObject("path"), entry) < 0;
    Py_XDECREF(entry);
    return failed ? "Python is out of memory." : NULL;
}
