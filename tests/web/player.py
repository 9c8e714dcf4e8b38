"""Plays the page with real input, and looks at the game through `probe.py`."""

import json
import time
from pathlib import Path

from tools.web.chromium import PATIENCE

_FILES = {
    "/probe.py": Path(__file__).with_name("probe.py").read_text("utf-8"),
    "/override.cfg": '[autoload]\nProbe="res://probe.py"\n',
}
# For `visit(script=...)`. The engine looks in the page's own files for what its pack lacks.
PROBE = f"""{{
  let make;
  const withProbe = async (settings) => {{
    const engine = await make(settings);
    for (const [path, text] of Object.entries({json.dumps(_FILES)}))
      engine.copyToFS(path, new TextEncoder().encode(text));
    return engine;
  }};
  Object.defineProperty(window, "Godot", {{ get: () => withProbe, set: (real) => make = real }});
}}"""


def ask(tab, expression):
    """The value of a Python expression about `main` or `root`."""
    answer = tab.page.evaluate("(code) => (probed = null, probe(code), probed)", expression)
    assert answer is not None, tab.lines[-12:]
    return json.loads(answer)


def until(tab, expression):
    deadline = time.monotonic() + PATIENCE
    while not (answer := ask(tab, expression)):
        assert not tab.problems and time.monotonic() < deadline, (expression, tab.problems)
        tab.frames(3)
    return answer


def click(tab, ending):
    """Click the button whose path ends so, once the guard against double clicks has lifted."""
    until(tab, f"button({ending!r})")
    tab.frames(40)
    x, y = until(tab, f"button({ending!r})")
    size = tab.page.viewport_size
    tab.page.mouse.click(x * size["width"], y * size["height"])
