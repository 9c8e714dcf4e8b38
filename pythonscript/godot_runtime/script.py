"""A `.py` file as a Script resource."""

import re
import weakref
from collections.abc import Container
from functools import cache
from typing import Any

import _godot

from . import engine, importer
from .classes import global_name, is_exposed, native_properties
from .extension import Extension
from .outline import Outline
from .output import report

# Only a file that exposes a class is run on loading: the editor also opens tools and tests.
_EXPOSES = re.compile(r"^\s*@(\w+\.)*exposed\b", re.MULTILINE)
_TABS = re.compile(r"^ *\t[ \t]*", re.MULTILINE)

SCRIPTS: weakref.WeakValueDictionary[int, "PythonScript"] = weakref.WeakValueDictionary()
# The resource of each class that Python has instantiated, kept so that it is loaded only once.
_resources: dict[str, Any] = {}


class PythonScript(Extension):
    base = "ScriptExtension"
    answers_everything = True
    language: Any = None

    def __init__(self, instance_id: int) -> None:
        super().__init__(instance_id)
        SCRIPTS[instance_id] = self
        self.path = ""
        self.source = ""
        self.cls: Any = None  # The last class that loaded: it outlives a broken save.
        self.valid = True
        self.outline = Outline()
        self._placeholders: set[int] = set()
        # By `id`, since a script need not be hashable.
        self._instances: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()

    def load(self, *, again: bool = False) -> None:
        """Finds the class in the module, which is imported if need be, or else run `again`."""
        exposes = _EXPOSES.search(self.source)
        try:
            module = importer.load(self.path, self.source, again=again, only_if_loaded=not exposes)
            self._adopt(_exposed_class(module) if exposes else None)
            self.valid = True
        except BaseException as error:
            self.valid = False
            report(error, self.path)

    def _adopt(self, cls: Any) -> None:
        previous, self.cls = self.cls, cls
        self.outline.read(cls or object)
        if cls is not None:
            cls._script_outline = self.outline
            for name in self.outline.statics:
                _offer_static(name)
            for instance in list(self._instances.values()):
                if _godot.is_alive(instance) and cls._engine_name == previous._engine_name:
                    instance.__class__ = cls
                    self._fill_exports(instance, kept=vars(instance))
                    instance.notify_property_list_changed()
        self._update_exports()
        if previous not in (None, cls):
            for heir in list(SCRIPTS.values()):
                if heir.cls is not None and previous in heir.cls.__bases__:
                    heir.load(again=True)

    def _fill_exports(self, instance: Any, kept: Container[str] = ()) -> None:
        for name, export in self.outline.exports.items():
            if export.accessors is None and name not in kept:
                object.__setattr__(instance, name, export.fresh_default())

    def _attach(self, instance: Any, *, held: bool, initialize: bool) -> int:
        self._fill_exports(instance)
        if engine.Engine.is_editor_hint() or engine.EngineDebugger.is_active():
            self._instances[id(instance)] = instance  # Only then can a reload come.
        natives = native_properties(self.cls._engine_name)
        shared = self.outline.methods, self.outline.notified, natives
        return _godot.attach(instance, self.object, self.language, *shared, held, initialize)

    def new(self, *arguments: Any) -> Any:
        self._finish_loading()
        if self.cls is None:
            raise TypeError(f"{self.path} exposes no class")
        return self.cls(*arguments)

    def _instance_create(self, owner: Any) -> int:
        base = self.cls._engine_name
        if not owner.is_class(base):
            problem = f"{self.path} extends {base}, so it cannot go on a {owner.get_class()}"
            _godot.print_error(problem, self.cls.__name__, self.path, 1)
            return 0
        return self._attach(_godot.rewrap(self.cls, owner), held=True, initialize=True)

    def _finish_loading(self) -> None:
        """A script that loaded while its own module was being imported had no class as yet."""
        if self.valid and self.cls is None and self.path.endswith(".py"):
            self.load()

    def _can_instantiate(self) -> bool:
        self._finish_loading()
        if engine.Engine.is_editor_hint():
            return self.valid and self._is_tool()
        if self.valid and self.cls is None:
            _godot.print_error(f"{self.path} has no class marked @exposed", "", self.path, 1)
        return self.cls is not None

    def _placeholder_instance_create(self, owner: Any) -> int:
        placeholder = _godot.create_placeholder(self.language, self.object, owner)
        self._placeholders.add(placeholder)
        self._show_exports({placeholder})
        return placeholder

    def _placeholder_erased(self, placeholder: int) -> None:
        self._placeholders.discard(placeholder)

    def _update_exports(self) -> None:
        self._show_exports(self._placeholders)

    def _show_exports(self, placeholders: set[int]) -> None:
        if not placeholders or not self.valid:
            return
        category = {"name": self.path.rpartition("/")[2], "hint_string": self.path}
        category |= {"usage": engine.PROPERTY_USAGE_CATEGORY}
        properties = engine.Array([category, *self._get_script_property_list()])
        defaults = {name: self._get_property_default_value(name) for name in self.outline.exports}
        for placeholder in list(placeholders):
            _godot.update_placeholder(placeholder, properties, engine.Dictionary(defaults))

    def _is_placeholder_fallback_enabled(self) -> bool:
        # While the script is broken, the editor keeps whatever values the scene gives it.
        return not self.valid

    def _reload(self, keep_state: bool) -> int:
        self.path = self.object.resource_path or self.path
        if self.path.endswith(".py"):
            self.load(again=True)
        return int(engine.OK if self.valid else engine.ERR_PARSE_ERROR)

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _get_language(self) -> Any:
        return self.language

    def _is_valid(self) -> bool:
        return self.valid

    def _is_tool(self) -> bool:
        return bool(self.cls and self.cls._exposed_as_tool)

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, source: str) -> None:
        # On saving, the editor can turn indents into tabs. It skips docstrings, which breaks the
        # file, so a file that was indented with spaces stays so.
        if not _TABS.search(self.source):
            source = _TABS.sub(lambda indent: indent[0].expandtabs(4), source)
        self.source = source

    def _get_instance_base_type(self) -> str:
        return str(self.cls._engine_name) if self.cls else ""

    def _get_global_name(self) -> str:
        return global_name(self.cls) if self.cls else ""

    def _get_class_icon_path(self) -> str:
        return str(self.cls._icon_path) if self.cls else ""

    def _get_base_script(self) -> Any:
        bases = (base for base in self.cls.__mro__[1:] if is_exposed(base)) if self.cls else ()
        return next(map(_resource_of, bases), None)

    def _inherits_script(self, script: Any) -> bool:
        other = SCRIPTS.get(script.get_instance_id()) if script else None
        return bool(other and other.cls and self.cls and issubclass(self.cls, other.cls))

    def _instance_has(self, instance: Any) -> bool:
        return type(instance) is self.cls

    def _has_method(self, name: str) -> bool:
        return name in self.outline.methods

    def _has_static_method(self, name: str) -> bool:
        return name in self.outline.statics

    def _get_method_info(self, name: str) -> dict[str, Any]:
        return self.outline.method_info(name) if name in self.outline.methods else {}

    def _get_script_method_list(self) -> list[dict[str, Any]]:
        return [self.outline.method_info(name) for name in self.outline.methods]

    def _has_script_signal(self, name: str) -> bool:
        return name in self.outline.signals

    def _get_script_signal_list(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "args": each.arguments} for name, each in self.outline.signals.items()
        ]

    def _get_script_property_list(self) -> list[dict[str, Any]]:
        return self.outline.property_list()

    def _has_property_default_value(self, name: str) -> bool:
        return name in self.outline.exports

    def _get_property_default_value(self, name: str) -> Any:
        export = self.outline.exports[name]
        return export.kind.for_engine(export.fresh_default())

    def _get_member_line(self, name: str) -> int:
        found = re.search(
            rf"^[ \t]*(def {re.escape(name)}\(|{re.escape(name)}\b)", self.source, re.M
        )
        return self.source.count("\n", 0, found.start()) + 1 if found else -1


@cache
def _offer_static(name: str) -> None:
    """Lets GDScript say `load("res://bat.py").name()`. The engine looks for that among the methods
    of the resource's class, so each name is added there once, for every script."""

    def call(script: PythonScript, *arguments: Any) -> Any:
        if name not in script.outline.statics:
            raise AttributeError(f"{script.path} has no static method '{name}'")
        return getattr(script.cls, name)(*arguments)

    if not engine.ClassDB.class_has_method(PythonScript.__name__, name):
        _godot.register_method(PythonScript.__name__, name, call)


def _exposed_class(module: Any) -> Any:
    own = (cls for cls in vars(module).values() if is_exposed(cls))
    found = list(dict.fromkeys(cls for cls in own if cls.__module__ == module.__name__))
    if len(found) > 1:
        names = " and ".join(cls.__name__ for cls in found)
        raise TypeError(f"a file can expose only one class, and this one has {names}")
    return found[0] if found else None


def _resource_of(cls: type) -> Any:
    if cls.__module__ not in _resources:
        _resources[cls.__module__] = engine.ResourceLoader.load(importer.path_of(cls.__module__))
    return _resources[cls.__module__]


def create_instance(cls: Any) -> Any:
    """`SomeScript()`: a new engine object with that script on it. Python then calls `__init__`."""
    script = SCRIPTS[_resource_of(cls).get_instance_id()]
    if script.cls is None:  # Its own module is making one, while still being imported.
        script._adopt(cls)
    if script.cls.__qualname__ != cls.__qualname__:
        raise TypeError(f"{script.path} can expose only one class, and has {script.cls.__name__}")
    instance = _godot.construct(cls, cls._engine_name)
    script._attach(instance, held=not isinstance(instance, engine.RefCounted), initialize=False)
    return instance


def forget_resources() -> None:
    _resources.clear()
