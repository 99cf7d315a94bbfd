"""Using the first idle moments to make later commands quick."""

import gc
import sys
from collections.abc import Iterator
from importlib import import_module
from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

_PACKAGES = ("casewright.scene", "casewright_ui.scene", "casewright_player", "casewright_editor")
_START_MS, _STEP_MS = 1000, 15
# How long a worker thread may keep the window waiting for Python's lock. The default is five times this.
_SWITCH_SECONDS = 0.001


def warm_up(owner: QObject) -> None:
    """Imports, a module at a time, what start-up left out. All at once it would stall the first click."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    names = _module_names()

    def step() -> None:
        if QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
            if (name := next(names, None)) is None:
                # The modules stay for good, and a full collection through them is a stall of its own.
                gc.freeze()
                return
            import_module(name)
        QTimer.singleShot(_STEP_MS, owner, step)

    QTimer.singleShot(_START_MS, owner, step)
    # Too large for one step. The lasso and the Scene checker need it.
    QTimer.singleShot(_START_MS, owner, Thread(target=import_module, args=("shapely.ops",)).start)


def _module_names() -> Iterator[str]:
    from pkgutil import walk_packages

    for package in _PACKAGES:
        modules = walk_packages(import_module(package).__path__, f"{package}.")
        yield from (module.name for module in modules if module.name not in sys.modules)
