"""Loads and saves `.py` files as Script resources."""

from typing import Any

from . import engine, importer
from .extension import Extension
from .output import report
from .script import SCRIPTS, PythonScript


class PythonLoader(Extension):
    base = "ResourceFormatLoader"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, kind: str) -> bool:
        return kind in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if path.endswith(".py") else ""

    def _get_resource_uid(self, path: str) -> int:
        # A module is known by its path anyway. Answering spares each one a `.uid` file.
        return int(engine.ResourceUID.INVALID_ID)

    def _load(self, path: str, original_path: str, use_sub_threads: bool, cache_mode: int) -> Any:
        try:
            source = importer.read_source(path)
        except (OSError, ValueError, SyntaxError) as error:
            report(error, path)
            return engine.ERR_FILE_CANT_READ
        resource = PythonScript.create()
        script = SCRIPTS[resource.get_instance_id()]
        script.path, script.source = original_path or path, source
        script.load()
        return resource


class PythonSaver(Extension):
    base = "ResourceFormatSaver"

    def _recognize(self, resource: Any) -> bool:
        return resource is not None and resource.get_instance_id() in SCRIPTS

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        script = SCRIPTS[resource.get_instance_id()]
        file = engine.FileAccess.open(path, engine.FileAccess.WRITE)
        if file is None:
            return int(engine.FileAccess.get_open_error())
        if not file.store_string(script.source):
            return int(engine.ERR_FILE_CANT_WRITE)
        file.close()
        script.path = path
        script.load(again=True)
        return int(engine.OK)
