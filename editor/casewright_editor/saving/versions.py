"""The last saved versions of a pack. They need no pictures of their own, since saving never deletes one."""

import hashlib
import os
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from casewright.errors import CasewrightError
from casewright.model.pack import MANIFEST
from casewright.storage.atomic import move
from casewright_editor.saving.snapshots import write_snapshot
from casewright_ui.preferences import home_folder, place_key

# The version on disk now, and ten before it.
_KEPT = 11


@dataclass(frozen=True, order=True)
class Version:
    saved_ns: int
    digest: str
    file: Path


def versions_of(location: Path) -> list[Version]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for file in _folder(location).glob("*-*.zip"):
            stamp, _, digest = file.stem.partition("-")
            if stamp.isdecimal():
                found.append(Version(int(stamp), digest, file))
    return sorted(found, reverse=True)


def changes_between(earlier: Version, later: Version) -> list[str]:
    """The files that are new or different in the later one. None, if either is damaged."""
    from zipfile import BadZipFile, ZipFile

    with suppress(OSError, BadZipFile), ZipFile(earlier.file) as old, ZipFile(later.file) as new:
        known = {(info.filename, info.CRC) for info in old.infolist()}
        return [info.filename for info in new.infolist() if (info.filename, info.CRC) not in known]
    return []


def keep_version(location: Path, files: Mapping[str, bytes]) -> None:
    """Never raises: a save must not fail for want of a spare copy."""
    digest = _digest(files)
    versions = versions_of(location)
    if MANIFEST not in files or (versions and versions[0].digest == digest):
        return
    # Later than the newest, even if the clock has been set back.
    stamp = max(_written_ns(location, files), versions[0].saved_ns + 1 if versions else 0)
    with suppress(CasewrightError, OSError):
        write_snapshot(_folder(location) / f"{stamp}-{digest}.zip", files)
        for old in versions[_KEPT - 1 :]:
            old.file.unlink()


def _digest(files: Mapping[str, bytes]) -> str:
    """Of the sorted list's `repr`, a file at a time: all at once would hold up the window."""
    digest = hashlib.sha256(b"[")
    for index, item in enumerate(sorted(files.items())):
        separator = ", " if index else ""
        digest.update(f"{separator}{item!r}".encode())
    digest.update(b"]")
    return digest.hexdigest()[:16]


def move_versions(old_location: Path, new_location: Path) -> None:
    """They follow a pack whose folder has moved, unless it has some at the new place already."""
    if not os.path.lexists(old_location):
        with suppress(OSError):
            move(_folder(old_location), _folder(new_location))


def _written_ns(location: Path, files: Iterable[str]) -> int:
    """Another program's version is kept only at our next save, which may be much later."""
    try:
        return min(time.time_ns(), max((location / file).stat().st_mtime_ns for file in files))
    except OSError:
        return time.time_ns()


def _folder(location: Path) -> Path:
    return home_folder() / "versions" / place_key(location)
