"""Debian's templates are not self-contained. This gathers what must be exported beside them."""

import shutil
from pathlib import Path

from addons.python_export.layout import companions
from tools.dev import debian
from tools.dev.platforms import Target
from tools.dev.steps import Log, Step, file_states
from tools.export import binaries, licenses

# Nothing names these, but graphics drivers and Python's modules load them, and the system's own
# would not match the bundled C library.
_GLIBC_PARTS = ("libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libresolv.so.2")


def gather(target: Target, template: Path) -> None:
    """Fill the folder that the export plugin looks for. Any other template needs none."""
    if not (target.debian and template.is_file() and binaries.is_elf(template)):
        return
    loader = debian.bundled_loader(target)
    if binaries.loader(template) != loader:
        return
    root, result = template.parents[2], companions(template)
    folder = root / debian.libraries(target)

    def fill(log: Log) -> None:
        shutil.rmtree(result, ignore_errors=True)
        for name in ("lib", "licenses"):
            (result / name).mkdir(parents=True)
        always = [folder / name for name in (Path(loader).name, *_GLIBC_PARTS)]
        for library in [*always, *binaries.closure([template], [folder, folder / "pulseaudio"])]:
            shutil.copy(library, result / "lib")
        licenses.copy_debian(root, result / "licenses")

    Step(
        "Gathering the libraries of Debian's template",
        "Check that the cache can be written to, then export again.",
        root.parent / template.name,
        inputs=lambda: (_GLIBC_PARTS, file_states([template])),
        outputs=[result / loader],
    ).ensure(fill)
