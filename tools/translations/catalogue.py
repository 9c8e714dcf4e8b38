"""Writes gettext files, which the engine loads as they are."""

import json
import re
from collections.abc import Callable, Mapping, Sequence

OPEN, CLOSE = "«", "»"
_KEPT = re.compile(r"(\{[^}]*\}|<[^>]*>|\[[^]]*\])")  # Placeholders, card terms and markup.
_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_PREFACE = """\
# The text of Count Dawn. docs/translating.md says how to translate it.
# Keep each {placeholder} as it is; move it where your language wants it.
"""


def render(
    texts: Mapping[str, Sequence[str]],
    language: str = "",
    translate: Callable[[str], str] = lambda text: "",
) -> str:
    header = (
        "Project-Id-Version: Count Dawn",
        f"Language: {language}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
    )
    entries = [_PREFACE + 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in header)]
    for text, places in texts.items():
        lines = [f"#: {place}" for place in places]
        if "{" in text:
            lines.append("#, python-brace-format")  # Editors then check the placeholders.
        lines += [f"msgid {_quoted(text)}", f"msgstr {_quoted(translate(text))}", ""]
        entries.append("\n".join(lines))
    return "\n".join(entries)


def pseudo(text: str) -> str:
    """Still readable, but plainly translated: what lacks the marks has gone round the system."""
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return f"{OPEN}{''.join(parts)}{CLOSE}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
