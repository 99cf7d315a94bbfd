"""Putting work off until a widget is on the screen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QWidget

# A window that opens minimised, or on another desktop, is not painted.
_LONGEST_WAIT_MS = 300


def after_first_paint(widget: QWidget, delay_ms: int, work: Callable[[], object]) -> None:
    """A timer alone may run out before the window system has shown anything."""
    widget.installEventFilter(_PaintWatcher(widget, delay_ms, work))


def wait_until_painted(widget: QWidget) -> None:
    """Clicks and keys wait too."""
    loop = QEventLoop(widget)
    after_first_paint(widget, 0, loop.quit)
    QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


class _PaintWatcher(QObject):
    def __init__(self, widget: QWidget, delay_ms: int, work: Callable[[], object]) -> None:
        super().__init__(widget)
        self._timer = QTimer(self, singleShot=True, interval=delay_ms)
        self._timer.timeout.connect(work)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self._timer.start()
        return False
