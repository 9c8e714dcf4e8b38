"""A plugin that runs the `async` functions that it is told to, then closes the editor."""

import importlib
import os
import traceback

from godot import EditorPlugin, exposed

from tests.editor import scenarios


@exposed(tool=True)
class Driver(EditorPlugin):
    async def _ready(self):
        for name in os.environ["EDITOR_SCENARIOS"].split():
            print(f"@begin {name}")
            try:
                await scenarios.scanned()
                module, _, function = name.rpartition(".")
                found = importlib.import_module(f"tests.editor.{module or 'scenarios'}")
                await getattr(found, function)()
                print("@end passed")
            except Exception:
                print(traceback.format_exc(), "@end failed", sep="")
        await scenarios.scanned()
        self.get_tree().quit()
