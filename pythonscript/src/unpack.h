#pragma once

#include <stddef.h>

/* If the export carries its interpreter inside the pack, as Android's must, makes sure that it is
 * on disk and writes the folder that holds `python/` and `site/`. Otherwise `folder` is left empty.
 * Returns NULL, or what went wrong. */
const char *unpack_runtime(char *folder, size_t size);
