"""The recovery copy: a folder with an open pack's unsaved edits and its new pictures."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from casewright.errors import CasewrightError
from casewright.model.pack import Pack
from casewright.storage.atomic import PATIENT, delete_file, write_atomically
from casewright.storage.load import StoredPack
from casewright.storage.save import pack_files
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.saving.locks import try_lock
from casewright_editor.saving.snapshots import read_snapshot, write_snapshot
from casewright_ui.preferences import home_folder
from casewright_ui.tasks.background import Background

_DELAY_MS = 1500
_BASE = "base.zip"


@dataclass(frozen=True)
class RecoveryFolder:
    path: Path
    lock: QLockFile | None

    @classmethod
    def fresh(cls) -> "RecoveryFolder":
        path = home_folder() / "recovery" / os.urandom(8).hex()
        return cls(path, try_lock(path.with_suffix(".lock")))

    @property
    def snapshot(self) -> Path:
        return self.path / "edits.zip"

    @property
    def written_at(self) -> float:
        try:
            return self.snapshot.stat().st_mtime
        except OSError:
            return 0

    @property
    def origin(self) -> Path | None:
        """The folder of the pack that was being edited, if it had one."""
        try:
            raw = (self.path / "origin").read_bytes()
        except OSError:
            return None
        return Path(os.fsdecode(raw)) if raw else None

    def read_base(self, present: Pack) -> Pack:
        """The pack that the edits were made to. It tells them from what has been saved since."""
        try:
            return read_snapshot(self.path / _BASE, present)
        except CasewrightError:
            return present

    def keep(self, unsaved: Pack | None, stored: StoredPack | None) -> str | None:
        """Returns why it failed, if it did. With nothing unsaved only the pictures stay, for undo."""
        try:
            if unsaved is None:
                delete_file(self.snapshot, PATIENT)
                # It must never be paired with later edits.
                delete_file(self.path / _BASE, PATIENT)
            else:
                origin = os.fsencode(stored.location) if stored else b""
                write_atomically(self.path / "origin", origin, PATIENT)
                write_snapshot(self.snapshot, pack_files(unsaved, stored))
                if stored:
                    write_snapshot(self.path / _BASE, stored.files)
        except (CasewrightError, OSError) as error:
            return str(error)
        return None

    def release(self) -> None:
        if self.lock:
            self.lock.unlock()

    def discard(self) -> None:
        # If this stayed, the work would be offered again. Anything else is cleared at the next start.
        with suppress(OSError):
            delete_file(self.snapshot)
        shutil.rmtree(self.path, ignore_errors=True)
        self.release()


def abandoned_copies() -> list[RecoveryFolder]:
    """Those that hold unsaved work and belong to no running window, newest first. Each comes locked."""
    found = []
    with suppress(OSError):
        # A crash before the first edit leaves only a lock.
        for path in {entry.with_suffix("") for entry in (home_folder() / "recovery").iterdir()}:
            if lock := try_lock(path.with_suffix(".lock")):
                copy = RecoveryFolder(path, lock)
                if copy.snapshot.exists():
                    found.append(copy)
                else:
                    copy.discard()
    return sorted(found, key=lambda copy: -copy.written_at)


class RecoveryKeeper(QObject):
    """Writes the copy on a thread, soon after an edit, however long the typing goes on."""

    failed = Signal(str)

    def __init__(self, open_pack: OpenPack, folder: RecoveryFolder) -> None:
        super().__init__(open_pack)
        self._open_pack = open_pack
        self.folder = folder
        self._writer = Background(self)
        self._is_failing = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._update)
        open_pack.changed.connect(self._soon)
        open_pack.undo_stack.cleanChanged.connect(self._soon)
        open_pack.stored_changed.connect(self._update)
        open_pack.unfinished_changed.connect(self._update)

    def catch_up(self) -> Event:
        """Starts to bring the copy up to date. Another thread can wait for the event."""
        self._update()
        done = Event()
        self._writer.submit(done.set, lambda _: None)
        return done

    def flush(self) -> None:
        self._update()
        self._writer.finish()

    def close(self) -> None:
        """The work is saved, or the designer has chosen to drop it."""
        self._timer.stop()
        self._writer.close(waiting=True)
        self.folder.discard()

    def _soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _update(self) -> None:
        open_pack = self._open_pack
        unsaved = open_pack.pack if open_pack.is_modified else None
        unsaved = open_pack.unfinished or unsaved
        self._writer.submit(partial(self.folder.keep, unsaved, open_pack.stored), self._report)

    def _report(self, failure: str | None) -> None:
        if failure and not self._is_failing:
            self.failed.emit(failure)
        self._is_failing = failure is not None
