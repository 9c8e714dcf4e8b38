"""A stored format, and the migrations that bring each old version of it up to date."""

from collections.abc import Callable
from typing import Any

from rules.core.frozen import Frozen
from rules.core.reading import check_header

Json = dict[str, Any]


class Format(Frozen):
    """The first migration takes version 1 to 2, and so on. None changes the data that it is given.

    They see files that nobody has checked yet, so they leave what they do not expect as it is.
    """

    name: str
    migrations: tuple[Callable[[Json], Json], ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def stamped(self, body: Json) -> Json:
        return {"format": self.name, "version": self.version, **body}

    def upgraded(self, data: object) -> Json:
        """`data` in the newest version, or a `DataError` if it is not in this format."""
        data = check_header(data, self.name, self.version)
        for migrate in self.migrations[data["version"] - 1 :]:
            data = migrate(data)
        return data | {"version": self.version}


def only_new_fields(data: Json) -> Json:
    """The migration to a version that an older game cannot read, but whose additions default."""
    return data
