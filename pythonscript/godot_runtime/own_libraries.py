"""Makes the standard library's compiled modules use the libraries that came with them.

On Linux the engine or a graphics driver may already have loaded the system's expat or zlib. Set-up
renames Python's copies so that they load as well. A function is still looked for first among the
libraries that came earlier, though, which would mix two versions, unless a module is loaded deeply.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, ModuleSpec
from types import ModuleType


class _DeepLoader(ExtensionFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        usual = sys.getdlopenflags()
        sys.setdlopenflags(usual | os.RTLD_DEEPBIND)
        try:
            return super().create_module(spec)
        finally:
            sys.setdlopenflags(usual)


def prefer() -> None:
    """Third-party modules are left alone: deep loading can break those written in C++."""
    if sys.platform == "linux":
        for folder in sys.path:
            if folder.endswith("lib-dynload"):
                finder = FileFinder(folder, (_DeepLoader, EXTENSION_SUFFIXES))
                sys.path_importer_cache[folder] = finder
