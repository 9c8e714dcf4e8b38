#pragma once

#include "engine.h"

/* Starts the CPython that lies beside this library, with `_godot` built in, and leaves the caller
 * holding the GIL. Returns NULL, or what went wrong. */
const char *interpreter_start(void);

/* For use before Python runs: calls a method of an engine singleton with up to three strings. */
Variant call_singleton(const char *singleton, const char *method, int count, const char *texts[]);

/* If the export carries its interpreter inside the pack, as Android's must, makes sure that it is
 * on disk and writes the folder that holds `python/` and `site/`. Otherwise `folder` is left empty.
 * Returns NULL, or what went wrong. */
const char *unpack_runtime(char *folder, size_t size);
