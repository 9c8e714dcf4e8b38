"""Adds to an export what the engine does not know Python needs.

The engine packs every `.py` by itself. The rest is gathered by tools/export/payload.py.
"""

import json
import os
import subprocess
import sys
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

ARCHITECTURE = "binary_format/architecture"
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
        return any(name == platform.get_os_name().lower() for name, _ in _builds())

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
            if (name := official.format(build)) in fetched
            and not self.get_option(f"custom_template/{build}")
            and not platform.find_export_template(name)["path"]
        }

    def _export_begin(
        self, features: PackedStringArray, is_debug: bool, path: str, flags: int
    ) -> None:
        platform = self.get_export_platform().get_os_name().lower()
        wanted = [arch for name, arch in _builds() if name == platform and arch in features]
        if not wanted:
            builds = ", ".join(f"{name} on {arch}" for name, arch in _builds())
            self._fail(f"Python is built only for {builds}.")
        for arch in wanted:
            self._add_python(platform, arch, "debug" if is_debug else "release", path)

    def _add_python(self, platform: str, arch: str, build: str, path: str) -> None:
        payload = self._gather(f"{platform}-{arch}", build, path)
        if payload is None:
            return

        licenses = Path(payload["licenses"])
        (licenses / "godot.txt").write_text(_engine_notices(), "utf-8")
        if platform == "android":  # Nothing can lie beside an APK.
            for file in licenses.iterdir():
                self.add_file(f"res://licenses/{file.name}", file.read_bytes(), False)
        for resource, file in payload["packed"].items():
            self.add_file(resource, Path(file).read_bytes(), False)
        for file in payload["beside"]:
            self.add_shared_object(file, [arch], "")
        self._programs = [self._root / Path(path).parent / name for name in payload["programs"]]
        if payload["finisher"]:
            self._finishing = payload["finisher"], self._root / path

    def _export_file(self, path: str, type: str, features: PackedStringArray) -> None:
        relative = Path(path.removeprefix("res://"))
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
            self._run_tool(self._finishing[0], str(self._finishing[1]))
        self._finishing = None

    def _gather(self, target: str, build: str, path: str) -> dict[str, Any] | None:
        arguments = [target, f"--engine={OS.get_executable_path()}", f"--program={path}"]
        if template := self.get_option(f"custom_template/{build}"):
            arguments.append(f"--template={ProjectSettings.globalize_path(template)}")
        printed = self._run_tool("tools.export.payload", *arguments)
        return None if printed is None else dict(json.loads(printed))

    def _run_tool(self, module: str, *arguments: str) -> str | None:
        """What it printed, or None once its failure has been reported."""
        python = ".venv/Scripts/python.exe" if sys.platform == "win32" else ".venv/bin/python"
        if not (self._root / python).exists():
            self._fail("The export tools are not set up. Run `python3 dev.py setup`.")
            return None
        command = [str(self._root / python), "-E", "-Xutf8", "-m", module, *arguments]
        answer = subprocess.run(
            command,
            cwd=self._root,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        if answer.returncode:
            self._fail(answer.stderr)
            return None
        return answer.stdout

    def _fail(self, message: str) -> None:
        error = EditorExportPlatform.EXPORT_MESSAGE_ERROR
        self.get_export_platform().add_message(error, "Python", message)


def _builds() -> list[tuple[str, str]]:
    """Each system and processor that the extension's manifest has a library for."""
    loaded = GDExtensionManager.get_loaded_extensions()
    manifest = ConfigFile()
    manifest.load(next(path for path in loaded if path.endswith("/pythonscript.gdextension")))
    tags = (key.split(".") for key in manifest.get_section_keys("libraries"))
    return [(each[0], each[-1]) for each in tags]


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
