"""The bases of what never changes once it is made: events, tuning and the rows of content."""

from dataclasses import dataclass, field
from typing import dataclass_transform

from rules.core.codec import Keyed


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Each subclass is a frozen dataclass. It takes their options: `class A(Frozen, eq=False)`."""

    def __init_subclass__(cls, **options: bool) -> None:
        super().__init_subclass__()
        dataclass(frozen=True, **options)(cls)


class Row(Keyed, Frozen):
    """A row of a content table, which a save names by its key."""
