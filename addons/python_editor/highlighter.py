"""Colours Python in the script editor, in the editor's own theme."""

import keyword
import re

from godot import ClassDB, Color, EditorInterface, EditorSyntaxHighlighter, exposed

# Each group is named after its colour in the editor's settings.
TOKEN = re.compile(
    r"""
      (?P<comment>\#[^\n]*)
    | (?P<string>(?i:[rbfut]{0,2})(?:
          \"\"\"(?s:\\.|[^\\])*?(?:\"\"\"|\Z) | '''(?s:\\.|[^\\])*?(?:'''|\Z)
        | "(?:\\.|[^\\"\n])*"? | '(?:\\.|[^\\'\n])*'?
      ))
    | (?P<number>\d[\w.]*)
    | (?P<user_type>^[ \t]*@[\w.]+)
    | (?P<function>\w+(?=\())
    | (?P<member_variable>(?<=\.)\w+)
    | (?P<text>\w+)
    | (?P<symbol>[^\w\s\#"']+)
    """,
    re.VERBOSE | re.MULTILINE,
)
CONTROL_FLOW = re.compile(
    "await|break|continue|elif|else|except|finally|for|if|pass|raise|return|try|while|with|yield"
)


def _kind(token: re.Match[str]) -> str:
    word, kind = token[0], token.lastgroup or "text"
    if kind not in ("function", "text"):
        return kind
    if CONTROL_FLOW.fullmatch(word):
        return "control_flow_keyword"
    if keyword.iskeyword(word) or word == "self":
        return "keyword"
    if word[0].isupper() and not word.isupper():
        return "engine_type" if ClassDB.class_exists(word) else "base_type"
    return kind


def kinds_by_line(source: str) -> list[dict[int, str]]:
    """For each line, the columns at which a kind of token begins."""
    lines: list[dict[int, str]] = [{} for _ in range(source.count("\n") + 1)]
    line = done = 0
    for token in TOKEN.finditer(source):
        line += source.count("\n", done, token.start())
        done, kind = token.start(), _kind(token)
        lines[line][done - source.rfind("\n", 0, done) - 1] = kind
        for further in range(1, token[0].count("\n") + 1):
            lines[line + further][0] = kind
    return lines


@exposed(tool=True)
class PythonHighlighter(EditorSyntaxHighlighter):
    def __init__(self) -> None:
        self._source = ""
        self._lines: list[dict[int, str]] = [{}]

    def _get_name(self) -> str:
        return "Python"

    def _get_supported_languages(self) -> list[str]:
        return ["Python"]

    def _create(self) -> "PythonHighlighter":
        return PythonHighlighter()

    def _get_line_syntax_highlighting(self, line: int) -> dict[int, dict[str, Color]]:
        source = self.get_text_edit().text
        if source != self._source:
            self._source, self._lines = source, kinds_by_line(source)
        setting = EditorInterface.get_editor_settings().get_setting
        return {
            column: {"color": setting(f"text_editor/theme/highlighting/{kind}_color")}
            for column, kind in self._lines[line].items()
        }
