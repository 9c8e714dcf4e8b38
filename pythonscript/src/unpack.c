/* The start-up path for Android, where an app's files stay inside the APK and CPython cannot load
 * them. The export packs them as a plain tar file, named by its digest. Each version is unpacked
 * once, under a temporary name, and appears whole or not at all.
 *
 * Nothing here is particular to Android, so the tests run it on Linux. */
#include "bridge.h"
#include "interpreter.h"

#ifdef _WIN32

const char *unpack_runtime(char *folder, size_t size) {
    folder[0] = '\0';
    return NULL;
}

#else

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define ARCHIVE "res://pythonscript/runtime.tar"
#define VERSION "res://pythonscript/runtime.version"
#define UNFINISHED ".unfinished"

typedef struct {
    char name[100], mode_and_owner[24], size[12], other[209], folder[155], padding[12];
} TarHeader;

static Variant call_file_access(const char *method, const char *path) {
    const char *arguments[] = {"FileAccess", method, path};
    return call_singleton("ClassDB", "class_call_static", 3, arguments);
}

/* Consumes a Variant, and writes its text in UTF-8. */
static void take_text(Variant value, char text[PATH_MAX]) {
    GDExtensionInt length = 0;
    if (value.type == TYPE(STRING))
        length = gd.string_to_utf8_chars(&value.as.text, text, PATH_MAX);
    text[length < PATH_MAX ? length : 0] = '\0';
    gd.variant_destroy(&value);
}

static bool join(char path[PATH_MAX], const char *folder, const char *name) {
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX) return true;
    errno = ENAMETOOLONG;
    return false;
}

static void make_parents(char *path) {
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0755); /* If it failed, opening the file will say why. */
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

static void remove_tree(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

static bool write_file(char *path, const uint8_t *data, size_t size) {
    make_parents(path);
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    /* On disk before the rename, or a flat battery could leave a whole version of empty files. */
    bool written = fwrite(data, 1, size, file) == size && !fflush(file) && !fsync(fileno(file));
    return !fclose(file) && written;
}

/* The archive holds regular files only, and ends with a header of zeros. */
static bool extract(const uint8_t *data, size_t size, const char *folder) {
    const size_t block = sizeof(TarHeader);
    for (size_t at = 0; at + block <= size;) {
        const TarHeader *header = (const TarHeader *)(data + at);
        if (!header->name[0]) return at > 0;
        char name[260], digits[13], path[PATH_MAX];
        snprintf(name, sizeof name, "%.155s/%.100s", header->folder, header->name);
        snprintf(digits, sizeof digits, "%.12s", header->size);
        size_t length = strtoul(digits, NULL, 8);
        at += block;
        if (length > size - at || strstr(name, "../")) break;
        if (!join(path, folder, name) || !write_file(path, data + at, length)) return false;
        at += (length + block - 1) / block * block;
    }
    errno = EBADMSG;
    return false;
}

static bool extract_from_pack(const char *folder) {
    Variant bytes = call_file_access("get_file_as_bytes", ARCHIVE), size;
    StringName size_name = name_new("size");
    GDExtensionCallError error;
    gd.variant_call(&bytes, &size_name, NULL, 0, &size, &error);
    name_free(&size_name);
    bool done = false;
    errno = EBADMSG;
    if (bytes.type == TYPE(PACKED_BYTE_ARRAY) && size.as.integer > 0) {
        void *array[2];
        gd.to_type[TYPE(PACKED_BYTE_ARRAY)](array, &bytes);
        const uint8_t *data = gd.packed_byte_array_operator_index_const(array, 0);
        done = extract(data, size.as.integer, folder);
        gd.destroy[TYPE(PACKED_BYTE_ARRAY)](array);
    }
    int reason = errno;
    gd.variant_destroy(&bytes);
    errno = reason;
    return done;
}

/* Each is renamed first, so that a half-deleted version is never taken for a whole one. */
static void remove_versions(const char *home, const char *unfinished) {
    DIR *listing = opendir(home);
    char path[PATH_MAX];
    for (struct dirent *entry; listing && (entry = readdir(listing));)
        if (entry->d_name[0] != '.' && join(path, home, entry->d_name) && !rename(path, unfinished))
            remove_tree(unfinished);
    if (listing) closedir(listing);
}

static bool install(const char *home, const char *folder) {
    char lock_path[PATH_MAX], unfinished[PATH_MAX];
    if (!join(lock_path, home, ".lock") || !join(unfinished, home, UNFINISHED)) return false;
    make_parents(lock_path);
    int lock = open(lock_path, O_CREAT | O_WRONLY | O_CLOEXEC, 0644);
    if (lock < 0) return false;
    flock(lock, LOCK_EX);
    bool done = !access(folder, F_OK); /* Another copy of the game may have been first. */
    if (!done) {
        remove_tree(unfinished);
        remove_versions(home, unfinished);
        done = extract_from_pack(unfinished) && !rename(unfinished, folder);
    }
    int reason = errno;
    if (!done) remove_tree(unfinished);
    close(lock);
    errno = reason;
    return done;
}

const char *unpack_runtime(char *folder, size_t size) {
    static char problem[PATH_MAX + 256];
    char version[PATH_MAX], data[PATH_MAX], home[PATH_MAX], unpacked[PATH_MAX], temp[PATH_MAX];
    folder[0] = '\0';
    Variant packed = call_file_access("file_exists", VERSION);
    if (!gd.variant_booleanize(&packed)) return NULL;

#ifdef __EMSCRIPTEN__ /* Into memory: the data folder would be copied to the browser's storage. */
    snprintf(folder, size, "/runtime");
    return extract_from_pack(folder) ? NULL : "Python cannot be unpacked: " ARCHIVE " is damaged.";
#endif
    take_text(call_file_access("get_file_as_string", VERSION), version);
    take_text(call_singleton("OS", "get_user_data_dir", 0, NULL), data);
    if (!version[0] || version[strspn(version, "0123456789abcdef")] || !data[0])
        return "Python cannot be unpacked: " VERSION " is damaged, or there is no data folder.";
    if (!join(home, data, "python") || !join(unpacked, home, version) ||
        (access(unpacked, F_OK) && !install(home, unpacked))) {
        const char *reason = errno == EBADMSG ? ARCHIVE " is damaged" : strerror(errno);
        snprintf(problem, sizeof problem, "Python cannot be unpacked into %s: %s.", home, reason);
        return problem;
    }
    snprintf(folder, size, "%s", unpacked);

    /* Android has no /tmp, and does not set this for an app. */
    take_text(call_singleton("OS", "get_cache_dir", 0, NULL), temp);
    if (temp[0]) setenv("TMPDIR", temp, 0);
    return NULL;
}

#endif
