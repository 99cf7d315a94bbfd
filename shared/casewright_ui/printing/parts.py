"""What one game adds to a printout."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSizeF

from casewright_ui.printing.page import Page

# Pages that belong together, and so start on a new sheet.
Part = Sequence[Page]


@dataclass(frozen=True)
class PrintedPicture:
    path: str
    size: QSizeF


@dataclass(frozen=True)
class GameParts:
    """`spoilers` come after every game's other parts."""

    parts: Sequence[Part]
    pictures: Sequence[PrintedPicture]
    spoilers: Sequence[Part] = ()


def long_side(size: QSizeF) -> float:
    return max(size.width(), size.height())
