"""Runs as a process of its own, and prints when its first picture was painted and its peak memory.

It imports nothing that the program under measurement would not.
"""

import os
import sys
import time

# Background work, such as the checker's, counts towards the peak.
SETTLE_MS = 1500


def peak_mebibytes():
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) / 1024 for line in status if line.startswith("VmHWM"))


def report_when_painted(widget, is_ready):
    from PySide6.QtCore import QEvent, QObject, QTimer

    def report(shown_at):
        print(shown_at, peak_mebibytes(), flush=True)
        os._exit(0)

    def painted():
        shown_at = time.time()
        QTimer.singleShot(SETTLE_MS, lambda: report(shown_at))

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint and is_ready():
                widget.removeEventFilter(self)
                QTimer.singleShot(0, painted)
            return False

    widget.installEventFilter(Watcher(widget))


def bare_view(picture):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QPixmap
    from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

    app, scene = QApplication([]), QGraphicsScene()
    item = scene.addPixmap(QPixmap(picture))
    view = QGraphicsView(scene)
    view.resize(1366, 768)
    report_when_painted(view.viewport(), lambda: True)
    view.show()
    view.fitInView(item, Qt.AspectRatioMode.KeepAspectRatio)
    app.exec()


def casewright(arguments):
    from casewright_app import cli
    from casewright_app.commands import window as commands

    def watch(window):
        if window.mode == "play":
            report_when_painted(window.home.grid.viewport(), lambda: True)
        else:
            from casewright_editor.canvas.canvas import Canvas

            canvas = window.findChild(Canvas)
            report_when_painted(canvas, lambda: canvas.picture is not None)

    run = commands._run
    commands._run = lambda start: run(lambda window: (start(window), watch(window)))
    cli.main(arguments)


if __name__ == "__main__":
    bare_view(sys.argv[2]) if sys.argv[1] == "bare" else casewright(sys.argv[1:])
