"""The commands that open the window. Bad input is reported before any of Qt is loaded."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from casewright.errors import AccessError
from casewright.storage.load import StoredPack, load_pack

if TYPE_CHECKING:
    from casewright_app.window import Window


def home(options: Namespace) -> int:
    stored = load_pack(options.pack) if options.pack else None
    return _run(lambda window: window.shelve(stored) if stored else window.set_mode("play"))


def edit(options: Namespace) -> int:
    stored = _load_with_case(options)

    def start(window: "Window") -> None:
        window.edit(stored, options.case)
        window.set_mode("edit")

    return _run(start)


def play(options: Namespace) -> int:
    stored = _load_with_case(options)
    cases = stored.pack.cases
    case_id = options.case or (cases[0].id if len(cases) == 1 else None)

    def start(window: "Window") -> None:
        if case_id:
            window.play(stored.location, case_id)
        if window.table is None:
            window.shelve(stored)

    return _run(start)


def _load_with_case(options: Namespace) -> StoredPack:
    stored = load_pack(options.pack)
    if options.case and stored.pack.find(options.case) is None:
        # Raises, and lists the cases that there are.
        stored.case(options.case)
    return stored


def _run(start: Callable[["Window"], object]) -> int:
    has_own_display = sys.platform in ("win32", "darwin")
    if not has_own_display and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise AccessError(
            "There is no display to open a window on. See --help for the commands that need none."
        )
    try:
        from casewright_app.application import run_application
    except ImportError as error:
        raise AccessError(
            f"Qt cannot be loaded: {error}. The README lists the system packages that it needs."
        ) from error
    return run_application(start)
