"""Noticing that another program has changed the open pack's files."""

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from casewright.storage.save import files_on_disk
from casewright_editor.document import Document

_SETTLE_MS = 300
# Some platforms spend a file handle on each. The rest are read on activation, and before a save.
_MOST_WATCHED = 120


class OutsideEdits(QObject):
    noticed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.paused = False
        self._known = self._announced = dict(document.stored.files) if document.stored else {}
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._look)
        self._watcher.fileChanged.connect(self._soon)
        self._watcher.directoryChanged.connect(self._soon)
        document.stored_changed.connect(self._trust_stored)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self._on_activation)
        self._watch()

    def changed_files(self) -> list[str]:
        now = self._now()
        return sorted(
            file for file in now.keys() | self._known.keys() if now.get(file) != self._known.get(file)
        )

    def acknowledge(self) -> None:
        """What is on disk now is no news any more."""
        self._known = self._announced = self._now()

    def _now(self) -> dict[str, bytes]:
        return files_on_disk(self._document.stored) if self._document.stored else {}

    def _trust_stored(self) -> None:
        if stored := self._document.stored:
            self._known = self._announced = dict(stored.files)
            self._watch()

    def _soon(self) -> None:
        self._timer.start()

    def _on_activation(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:
            self._soon()

    def _look(self) -> None:
        if self.paused:
            self._soon()
            return
        self._watch()
        self._document.pictures_changed.emit()
        now = self._now()
        if now not in (self._known, self._announced):
            self._announced = now
            self.noticed.emit()

    def _watch(self) -> None:
        """Again after every change, since a file that was replaced is no longer watched."""
        if stored := self._document.stored:
            names = ["", "cases", "images", *[*stored.files, *self._document.pack.pictures][:_MOST_WATCHED]]
            wanted = {str(path) for name in names if (path := stored.location / name).exists()}
            if new := wanted.difference(self._watcher.files(), self._watcher.directories()):
                self._watcher.addPaths(list(new))
