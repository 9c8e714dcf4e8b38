"""Running a game from the editor, and working the Debugger panel. See `test_editor.py`."""

from godot import EditorInterface, is_instance_valid

from tests.editor.scenarios import internal, on_disk, open_text, until


def line_of(file, words):
    lines = on_disk(file).read_text().split("\n")
    return next(number for number, line in enumerate(lines, start=1) if words in line)


async def mark(file, words, on=True):
    """F9. The tests set one breakpoint at a time."""
    text = await open_text(f"res://{file}")
    trees = internal("ScriptEditorDebugger").find_children("*", "Tree", True, False)
    listing = next(tree for tree in trees if tree.get_column_title(0) == "Breakpoints")
    rows = [row for each in listing.get_root().get_children() for row in (each.get_child(0), each)]
    text.set_line_as_breakpoint(line_of(file, words) - 1, on)
    for row in () if on else rows:
        if is_instance_valid(row):  # Godot 4.6 takes these out of its list, and leaks them.
            row.free()


class Panel:
    """What the game has told the Debugger panel."""

    def __init__(self):
        self.node = internal("ScriptEditorDebugger")
        self.heard, self.output = {}, []
        self.node.connect("debug_data", self._hear)
        self.node.connect("output", self._print)

    def __enter__(self):
        EditorInterface.play_custom_scene("res://belfry.tscn")
        return self

    def __exit__(self, *error):
        EditorInterface.stop_playing_scene()
        self.node.disconnect("debug_data", self._hear)
        self.node.disconnect("output", self._print)

    def _hear(self, message, data):
        self.heard.setdefault(message, []).append(data)

    def _print(self, text, level):
        self.output += text.split("\n")

    def press(self, name):
        self.heard.clear()
        buttons = self.node.find_children("*", "Button", True, False)
        button = next(each for each in buttons if each.tooltip_text == name)
        assert not button.disabled, name
        button.pressed.emit()

    async def stop(self):
        """Waits for the game to stop, and returns its stack as (function, source line)."""

        def has_all_variables():
            counts = self.heard.get("stack_frame_vars")
            return counts and len(self.heard.get("stack_frame_var", ())) == counts[0][0]

        await until(has_all_variables, lambda: f"a stop: {self.output}, {list(self.heard)}")
        self.reason = self.heard["debug_enter"][0][1]
        self.variables = {each[0]: each[3] for each in self.heard["stack_frame_var"]}
        cells = list(self.heard["stack_dump"][0])[1:]
        return [
            (function, on_disk(path[6:]).read_text().split("\n")[line - 1].strip())
            for path, line, function in zip(cells[::3], cells[1::3], cells[2::3], strict=True)
        ]

    async def step(self, button):
        self.press(button)
        return (await self.stop())[0]


async def stop_and_step():
    await mark("belfry.py", "strokes = toll")
    with Panel() as panel:
        assert await panel.stop() == [("_ready", "strokes = toll(hour)")]
        seen = panel.variables
        assert (seen["hour"], seen["bells"], seen["LOUDEST"]) == (3, ["Tom", "Paul"], 11), seen
        assert (dict(seen["rope"]), seen["odd"]) == ({"length": 4}, [1]), seen

        panel.press("Step Into")
        assert await panel.stop() == [("toll", "total = 0"), ("_ready", "strokes = toll(hour)")]
        assert await panel.step("Step Over") == ("toll", "total += double(times)")
        assert await panel.step("Step Over") == ("toll", "return total")
        assert (panel.variables["total"], panel.variables["times"]) == (6, 3), panel.variables
        assert await panel.step("Step Out") == ("_ready", "await self.get_tree().process_frame")
        assert panel.variables["strokes"] == 6
        assert await panel.step("Step Over") == ("_ready", 'print("rang", strokes)')

        await mark("belfry.py", "strokes = toll", on=False)
        panel.press("Continue")
        await until(lambda: "watched: 0" in panel.output, lambda: panel.output)

        await mark("belfry.py", "self.frames += 1")  # While it runs.
        assert await panel.stop() == [("_process", "self.frames += 1")]
        first = panel.variables["frames"]
        await panel.step("Continue")
        assert panel.variables["frames"] == first + 1
        await mark("belfry.py", "self.frames += 1", on=False)
        panel.press("Continue")

        await profile(panel)

        on_disk("crack").touch()
        panel.heard.clear()
        assert (await panel.stop())[0] == ("double", "return number * 2")
        assert panel.reason.startswith("TypeError: unsupported operand"), panel.reason
        assert panel.variables == {"number": None, "self": panel.variables["self"]}
        assert "res://lore.py" in panel.heard["error"][0]
        panel.press("Continue")
        await until(lambda: "went on" in panel.output, lambda: panel.output)


async def profile(panel):
    profiler = internal("EditorProfiler")
    start = next(b for b in profiler.find_children("*", "Button", True, False) if b.text == "Start")
    table = profiler.find_children("*", "Tree", True, False)[0]

    def calls():
        groups = table.get_root().get_children() if table.get_root() else ()
        return {row.get_text(0): row.get_text(2) for each in groups for row in each.get_children()}

    start.button_pressed = True
    start.pressed.emit()
    await until(lambda: "Belfry._process" in calls(), calls)
    assert (calls()["Belfry._process"], calls()["double"]) == ("1", "2"), calls()
    start.button_pressed = False
    start.pressed.emit()
    await until(lambda: "servers:profile_total" in panel.heard, "the profiler's totals")
