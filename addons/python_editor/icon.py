"""The picture beside a Python script. It goes in the editor's theme, where every dock looks."""

from godot import EditorInterface, Image, ImageTexture

NAME, GROUP = "PythonScript", "EditorIcons"
SNAKE = """\
<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16" fill="none" stroke-width="3">
  <path d="M8 8h2.25a2.75 2.75 0 0 1 0 5.5H2.5" stroke="#e8bd3f" stroke-linecap="round"/>
  <path d="M11 3H5.5a2.5 2.5 0 0 0 0 5H8" stroke="#5a9fe0"/>
  <ellipse cx="11.75" cy="3.25" rx="3.25" ry="2.5" fill="#5a9fe0"/>
  <circle cx="12.5" cy="2.75" r=".9" fill="#1d2229"/>
</svg>
"""


def install() -> None:
    theme = EditorInterface.get_editor_theme()
    if theme.has_icon(NAME, GROUP):
        return
    image = Image()
    image.load_svg_from_string(SNAKE, EditorInterface.get_editor_scale())
    theme.set_block_signals(True)  # Or every control in the editor would lay itself out again.
    theme.set_icon(NAME, GROUP, ImageTexture.create_from_image(image))
    theme.set_block_signals(False)
