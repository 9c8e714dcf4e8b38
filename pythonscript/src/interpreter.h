#pragma once

/* Starts the CPython that lies beside this library, with `_godot` built in, and leaves the caller
 * holding the GIL. Returns NULL, or what went wrong. */
const char *interpreter_start(void);
