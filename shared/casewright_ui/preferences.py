"""Where the application keeps its own files, and the options that it remembers."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

T = TypeVar("T", bool, int, str, QByteArray)

_LARGEST_INT = 2**31 - 1


def home_folder() -> Path:
    if chosen := os.environ.get("CASEWRIGHT_HOME"):
        return Path(chosen).absolute()
    return (
        Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation))
        / "Casewright"
    )


def place_key(location: Path) -> str:
    """A file name that stands for a pack's place on disk."""
    return hashlib.sha256(os.fsencode(os.path.normcase(location))).hexdigest()[:16]


def documents_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()


class Preferences:
    """A value that is missing or damaged reads as its default."""

    def __init__(self) -> None:
        self._store = QSettings(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: T) -> T:
        value = self._stored(key)
        if isinstance(default, bool):
            return {"true": True, "false": False}.get(str(value).lower(), default)
        if isinstance(default, int):
            text = str(value)
            return int(text) if text.isdecimal() and len(text) < 11 and int(text) <= _LARGEST_INT else default
        return value if isinstance(value, type(default)) else default

    def get_paths(self, key: str) -> list[Path]:
        value = self._stored(key)
        # A list of one comes back from the file as a string.
        texts = (item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str))
        return [Path(text) for text in texts if "\0" not in text and Path(text).is_absolute()]

    def set(self, key: str, value: bool | int | str | QByteArray) -> None:
        self._store.setValue(key, value)

    def set_paths(self, key: str, paths: Iterable[Path]) -> None:
        self._store.setValue(key, [str(path) for path in paths])

    def flush(self) -> None:
        self._store.sync()

    def _stored(self, key: str) -> object:
        try:
            return self._store.value(key)
        except (EOFError, RuntimeError, TypeError, ValueError):
            return None
