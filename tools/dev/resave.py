"""`dev.py resave`: the editor opens and saves every scene and text resource.

A file that was written as text then has the engine's own layout and ids, so that a later save in
the editor changes only what was edited. The engine saves two connections of one signal in either
order, so give each signal one. Unlike the rest of this package, this runs inside the editor.
"""

from collections.abc import Iterator, Sequence

from godot import (
    OK,
    OS,
    DirAccess,
    EditorInterface,
    Engine,
    FileAccess,
    ResourceLoader,
    ResourceSaver,
    SceneTree,
    exposed,
)

MOST_SAVES = 5


def _files(folder: str, suffix: str) -> Iterator[str]:
    """Those that the editor lists, less the addons'."""
    if folder != "res://addons/" and not FileAccess.file_exists(f"{folder}.gdignore"):
        yield from (
            folder + name for name in DirAccess.get_files_at(folder) if name.endswith(suffix)
        )
        for name in DirAccess.get_directories_at(folder):
            yield from _files(f"{folder}{name}/", suffix)


def _users_last(paths: list[str]) -> list[str]:
    """A file holds the ids of those that it uses, so they must have theirs first."""
    ordered: dict[str, None] = {}
    waiting = set(paths)

    def visit(path: str) -> None:
        if path in waiting:
            waiting.remove(path)
            for dependency in ResourceLoader.get_dependencies(path):
                visit(dependency.rpartition("::")[2])
            ordered[path] = None

    for path in paths:
        visit(path)
    return list(ordered)


async def _settle(frames: int) -> None:
    """Waits for that many frames in which the editor is not scanning the project."""
    idle = 0
    while idle < frames:
        await Engine.get_main_loop().process_frame
        idle = 0 if EditorInterface.get_resource_filesystem().is_scanning() else idle + 1


async def _save_scene(path: str) -> bool:
    EditorInterface.open_scene_from_path(path)
    await _settle(2)
    root = EditorInterface.get_edited_scene_root()
    if root is None or root.scene_file_path != path:
        return False
    EditorInterface.save_scene_as(path, False)  # With no window, there is no thumbnail to take.
    return EditorInterface.close_scene() == OK


async def _save(path: str) -> bool:
    """One save can leave something for the next to tidy, so it goes on until nothing changes."""
    for _ in range(MOST_SAVES):
        before = FileAccess.get_sha256(path)
        if path.endswith(".tscn"):
            saved = await _save_scene(path)
        else:
            saved = ResourceSaver.save(ResourceLoader.load(path)) == OK
        if not saved or FileAccess.get_sha256(path) == before:
            return saved
    return False


async def save_all(under: Sequence[str] = ()) -> list[str]:
    """Saves every file, or those `under` these `res://` paths. Returns those that failed."""
    paths = [*_files("res://", ".tres"), *_files("res://", ".tscn")]
    chosen = [path for path in paths if not under or path.startswith(tuple(under))]
    return [path for path in _users_last(chosen) if not await _save(path)]


@exposed(tool=True)
class Resave(SceneTree):
    async def _initialize(self) -> None:
        await self.process_frame  # Until now, this is not yet the engine's main loop.
        code = 1
        try:
            await _settle(20)
            failed = await save_all(list(OS.get_cmdline_user_args()))
            await _settle(20)
            print(f"Not saved: {', '.join(failed)}" if failed else "Saved them all.")
            code = int(bool(failed))
        finally:
            self.quit(code)
