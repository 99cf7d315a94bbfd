"""Rows of cells, whichever kind of file they came from, and the header among them."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from casewright.translation import tr, tr_as, translatable

MOST_ROWS = 10_000
# Empty rows count too, and a sheet has up to 1,048,576.
MOST_CELLS = 1_200_000

_HEADER_ROWS = 50
_HEADER_COLUMNS = 256


@dataclass(frozen=True)
class GridRow:
    """`number` is the one that a spreadsheet shows. `doubts` says why a cell's text cannot be trusted."""

    number: int
    cells: Sequence[str]
    doubts: Mapping[int, str] = field(default_factory=dict)

    @property
    def header_cells(self) -> Iterable[str]:
        """Those that could name a column."""
        return filter(None, self.cells[:_HEADER_COLUMNS])

    @property
    def is_blank(self) -> bool:
        return not self.doubts and not "".join(self.cells).strip()


@dataclass(frozen=True)
class Grid:
    """The header and the filled rows below it. With `is_delimited`, a stray separator may shift cells."""

    header: GridRow
    rows: Sequence[GridRow]
    is_delimited: bool
    # A workbook has none to choose.
    encoding: str | None = None


class Unreadable(Exception):
    """What is wrong with a file whose name the reader does not know. `message` is `translatable`."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self._message = message
        self._values = values

    def describe(self, file: Path) -> str:
        return tr(self._message, file=file, **self._values)


@dataclass(frozen=True)
class SheetKind:
    """Cards, questions, or text to translate."""

    title: str
    columns: Sequence[str]
    # How many of its columns a row names; none unless the row can be its header.
    header_strength: Callable[[GridRow], int]
    # The error for a file, read in an encoding, that has no such row.
    no_header: Callable[[str], Unreadable]

    def find_header(self, filled_rows: Iterable[GridRow]) -> GridRow | None:
        best = max(islice(filled_rows, _HEADER_ROWS), key=self.header_strength, default=None)
        return best if best and self.header_strength(best) else None


def too_many_rows() -> Unreadable:
    return Unreadable(translatable("{file} has more than the limit of {limit:,} rows."), limit=MOST_ROWS)


def too_many_cells() -> Unreadable:
    return Unreadable(translatable("{file} has more than the limit of {limit:,} cells."), limit=MOST_CELLS)


def cell_place(row: int, index: int, header: GridRow | None = None) -> str:
    return tr_as(
        "of a spreadsheet", "row {row}, column {column}", row=row, column=column_label(index, header)
    )


def column_label(index: int, header: GridRow | None = None) -> str:
    """As in "C (difficulty)"."""
    letters = ""
    rest = index + 1
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    title = excerpt(header.cells[index]) if header and index < len(header.cells) else ""
    return f"{letters} ({title})" if title else letters


def excerpt(text: str, length: int = 40) -> str:
    """One short line with no control characters, which a terminal would obey."""
    line = "".join(filter(str.isprintable, " ".join(text[: 4 * length].split())))
    return line if len(line) <= length else f"{line[: length - 1]}…"


def unix_lines(text: str) -> str:
    """Two carriage returns in a row come of converting a file for Windows twice."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def as_typed(text: str) -> str:
    """Without the differences that saving a file may bring."""
    return unix_lines(unicodedata.normalize("NFC", text))


def as_spoken(text: str) -> str:
    """What two ids, or two names, have in common if people would call them the same."""
    words = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split()
    return "".join(filter(str.isprintable, " ".join(words)))
