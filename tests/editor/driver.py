"""A plugin that runs one `async` function of `scenarios.py`, then closes the editor."""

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
                await getattr(scenarios, name)()
                print("@end passed")
            except Exception:
                print(traceback.format_exc(), "@end failed", sep="")
        await scenarios.scanned()
        self.get_tree().quit()
