"""Long work on a thread, with progress and a way to cancel."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from casewright.storage.save import Progress
from casewright.translation import tr
from casewright_ui.widgets.basic import button, column, discard, label, named, row

T = TypeVar("T")

_SHORT_WAITS = 3
_SHORT_WAIT_SECONDS = 0.025
_HOLD_SECONDS = 0.04
_POLL_MS = 10


class Cancelled(Exception):
    """The user stopped the work."""


def run_with_progress(parent: QWidget | None, title: str, work: Callable[[Progress], T]) -> T:
    """Returns what `work` returns, and raises what it raises.

    `work` runs on another thread, so it must touch no widget. After Cancel, its next report of progress
    raises `Cancelled`; work that finishes first counts as done.
    """
    status = _Status()
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work, status.report)
        if not _ends_soon(future):
            status.hold()
            dialog = _ProgressDialog(parent, title, status, future.done)
            dialog.exec()
            dialog.deleteLater()
        return future.result()


def _ends_soon(future: Future[T]) -> bool:
    """Short work needs no dialog. Meanwhile the window paints and its timers run, but input waits."""
    for _ in range(_SHORT_WAITS):
        if wait([future], _SHORT_WAIT_SECONDS).done:
            return True
        QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return future.done()


@contextmanager
def busy(window: QWidget, text: str) -> Iterator[None]:
    """For building a page, which only the GUI thread can do: says so on screen first."""
    notice = label(text, "busy")
    notice.setParent(window)
    notice.adjustSize()
    notice.move(window.rect().center() - notice.rect().center())
    notice.show()
    notice.repaint()
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()
        discard(notice)


def breathe(window: QWidget) -> None:
    """Between two steps of building a page: lets the window paint and its timers run. Input waits."""
    if window.isVisible():
        QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


class _Status:
    def __init__(self) -> None:
        self.done = self.total = 0
        self.cancelled = False
        self._held_until = 0.0

    def hold(self) -> None:
        """A thread that computes makes a new dialog wait for Python's lock at every turn."""
        self._held_until = time.monotonic() + _HOLD_SECONDS

    def report(self, done: int, total: int) -> None:
        if (pause := self._held_until - time.monotonic()) > 0:
            time.sleep(pause)
        if self.cancelled:
            raise Cancelled
        self.done, self.total = done, total


class _ProgressDialog(QDialog):
    def __init__(
        self, parent: QWidget | None, title: str, status: _Status, finished: Callable[[], bool]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(400)
        self._status = status
        self._finished = finished
        self._bar = named(QProgressBar(), title)
        self._bar.setRange(0, 0)
        self._cancel = button(tr("Cancel"), self.reject)
        self.setLayout(
            column(label(title, wrap=True), self._bar, row(None, self._cancel), margin=24, spacing=16)
        )
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def reject(self) -> None:
        """Stays open until the work has stopped."""
        self._status.cancelled = True
        self._cancel.setEnabled(False)

    def _poll(self) -> None:
        if self._finished():
            self._timer.stop()
            self.accept()
        else:
            self._bar.setMaximum(self._status.total)
            self._bar.setValue(self._status.done)
