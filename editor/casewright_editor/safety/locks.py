"""Locks that tell a running window's packs from those of one that crashed."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from casewright_ui.preferences import home_folder, place_key


def try_lock(file: Path) -> QLockFile | None:
    """None only if a running process holds it. Where no lock can be made, work goes on without one."""
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(file))
    lock.setStaleLockTime(0)
    # Removal fails for as long as the holder lives, even if its process id has been reused.
    if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
        return lock
    return None if lock.error() == QLockFile.LockError.LockFailedError else lock


def lock_pack(location: Path) -> QLockFile | None:
    """The lock lies outside the pack, so that opening a pack changes nothing in it."""
    return try_lock(home_folder() / "locks" / f"{place_key(location)}.lock")
