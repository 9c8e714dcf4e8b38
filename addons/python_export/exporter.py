"""Adds to an export what the engine does not know Python needs.

The engine packs every `.py` by itself. For the rest, see `sources` and `layout`.
"""

import json
import os
from pathlib import Path
from typing import Any

from godot import (
    OS,
    ConfigFile,
    EditorExportPlatform,
    EditorExportPlugin,
    Engine,
    GDExtensionManager,
    PackedStringArray,
    ProjectSettings,
    ResourceLoader,
    exposed,
)
from godot_runtime import importer

from addons.python_export import layout, sources

ARCHITECTURE = "binary_format/architecture"
EDITOR_ONLY = ("res://addons/python_editor/", "res://addons/python_export/")
NOT_DATA = {".py", ".pyc", ".pyi", ".uid", ".import", ".md"}


@exposed(tool=True)
class PythonExporter(EditorExportPlugin):
    def __init__(self) -> None:
        self._root = Path(ProjectSettings.globalize_path("res://"))
        self._programs: list[Path] = []
        self._finishing: tuple[str, Path] | None = None

    def _get_name(self) -> str:
        return "Python"

    def _supports_platform(self, platform: EditorExportPlatform) -> bool:
        return True  # So that an export which would have no Python is refused.

    def _get_export_options_overrides(self, platform: EditorExportPlatform) -> Any:
        """Choose a template without writing a path of this machine into the presets."""
        if chosen := os.environ.get("PYTHON_EXPORT_TEMPLATE"):
            return {"custom_template/debug": chosen, "custom_template/release": chosen}
        if platform.get_os_name() == "Linux":
            offer, official = "templates", f"linux_{{}}.{self.get_option(ARCHITECTURE)}"
        elif platform.get_os_name() == "Web":
            offer, official = "templates-web", "web_dlink_nothreads_{}.zip"
        else:
            return {}
        listing = self._root / f".godot/dev/{offer}.json"
        fetched = json.loads(listing.read_bytes()) if listing.is_file() else {}
        return {
            f"custom_template/{build}": fetched[name]
            for build in ("debug", "release")
            if os.path.isfile(fetched.get(name := official.format(build), ""))
            and not self.get_option(f"custom_template/{build}")
            and not platform.find_export_template(name)["path"]
        }

    def _export_begin(
        self, features: PackedStringArray, is_debug: bool, path: str, flags: int
    ) -> None:
        platform = self.get_export_platform().get_os_name().lower()
        wanted = {
            arch: library
            for (name, arch), library in _builds().items()
            if name == platform and arch in features
        }
        if not wanted:
            builds = ", ".join(f"{name} on {arch}" for name, arch in _builds())
            self._fail(f"This project's Python is built only for {builds}.")
        chosen = self.get_option(f"custom_template/{'debug' if is_debug else 'release'}")
        template = self._root / ProjectSettings.globalize_path(chosen) if chosen else None
        out = self._root / Path(path).parent
        for arch, library in wanted.items():
            try:
                payload = self._gather(library, path, template)
            except (sources.ExportError, OSError) as error:
                self._fail(str(error))
                return
            self._add(payload, platform, arch)
            self._programs += [out / name for name in payload.programs]
            if payload.finisher:
                self._finishing = payload.finisher, self._root / path
        if template and (folder := layout.companions(template)).is_dir():
            for each in sorted(folder.iterdir()):
                self.add_shared_object(each.as_posix(), [], "")
            self._programs += [out / each.relative_to(folder) for each in folder.glob("lib/ld-*")]

    def _gather(self, library: Path, program: str, template: Path | None) -> layout.Payload:
        if sources.is_ready_made(library):
            return sources.from_addon(library, self._root / ".godot/python_export")
        arguments = [library.parent.name, f"--engine={OS.get_executable_path()}"]
        arguments += [f"--program={program}", *[f"--template={template}"] * bool(template)]
        return sources.from_checkout(self._root, arguments)

    def _add(self, payload: layout.Payload, platform: str, arch: str) -> None:
        (payload.licenses / "godot.txt").write_text(_engine_notices(), "utf-8")
        if platform == "android":  # Nothing can lie beside an APK.
            for file in payload.licenses.iterdir():
                self.add_file(f"res://licenses/{file.name}", file.read_bytes(), False)
        for resource, file in payload.packed.items():
            self.add_file(resource, file.read_bytes(), False)
        for file in payload.beside:
            self.add_shared_object(file.as_posix(), [arch], "")
        for name, file in payload.bundled.items():
            self.add_shared_object(file.as_posix(), [arch], name.rpartition("/")[0])

    def _export_file(self, path: str, type: str, features: PackedStringArray) -> None:
        relative = Path(path.removeprefix("res://"))
        if path.startswith(EDITOR_ONLY):
            self.skip()
            return
        if relative.suffix == ".py":
            self._add_bytecode(path)
        if relative.name == "__init__.py" and len(relative.parts) == 2:
            self._add_data_files(relative.parent)

    def _add_bytecode(self, path: str) -> None:
        """An export cannot write a cache, and would compile every module at every start."""
        try:
            compiled = importer.bytecode(path, importer.read_source(path))
        except (SyntaxError, ValueError) as error:
            self._fail(f"{path} does not compile: {error}")
        else:
            self.add_file(importer.bytecode_path(path), compiled, False)

    def _add_data_files(self, package: Path) -> None:
        """The engine packs only what it takes for a resource."""
        for folder, subfolders, names in os.walk(self._root / package):
            if ".gdignore" in names:
                subfolders.clear()
                continue
            for file in (Path(folder, name) for name in sorted(names) if name[0] != "."):
                resource = f"res://{file.relative_to(self._root).as_posix()}"
                if file.suffix not in NOT_DATA and not ResourceLoader.exists(resource):
                    self.add_file(resource, file.read_bytes(), False)

    def _export_end(self) -> None:
        for program in self._programs:  # The engine's copying drops the right to run.
            if program.exists():
                program.chmod(0o755)
        self._programs = []
        if self._finishing and self._finishing[1].is_file():
            try:
                sources.run_tool(self._root, self._finishing[0], str(self._finishing[1]))
            except sources.ExportError as error:
                self._fail(str(error))
        self._finishing = None

    def _fail(self, message: str) -> None:
        error = EditorExportPlatform.EXPORT_MESSAGE_ERROR
        self.get_export_platform().add_message(error, "Python", message)


def _builds() -> dict[tuple[str, str], Path]:
    """The library for each system and processor that the extension's manifest names."""
    loaded = GDExtensionManager.get_loaded_extensions()
    path = next(each for each in loaded if each.endswith("/pythonscript.gdextension"))
    folder, manifest = Path(ProjectSettings.globalize_path(path)).parent, ConfigFile()
    manifest.load(path)
    return {
        (key.split(".")[0], key.split(".")[-1]): folder / manifest.get_value("libraries", key)
        for key in manifest.get_section_keys("libraries")
    }


def _engine_notices() -> str:
    """The engine's licence, then its third-party parts and the licences that they name."""
    sections = [Engine.get_license_text()]
    for component in Engine.get_copyright_info():
        lines = [component["name"]]
        for part in component["parts"]:
            lines += [f"  Copyright {holder}" for holder in part["copyright"]]
            lines.append(f"  License: {part['license']}")
        sections.append("\n".join(lines))
    texts = Engine.get_license_info()
    sections += [f"==== {name} ====\n\n{texts[name]}" for name in texts]
    return "\n\n".join(sections) + "\n"
