"""The commands that open the window. Bad input is reported before any of Qt is loaded."""

import builtins
import gc
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from casewright.errors import AccessError
from casewright.model.pack import BrokenCase, Case
from casewright.resources import is_sample
from casewright.storage.load import StoredPack, load_in_steps, load_pack
from casewright.storage.source import Source
from casewright_app.console import has_display

if TYPE_CHECKING:
    from casewright.pictures.decoding import Decoded
    from casewright_app.window import Window

_FIRST_SIDE = 1024


def home(options: Namespace) -> int:
    """A double-click on a `.casepack` comes here. With no console, the window says what is wrong with it."""
    pack = options.pack
    if pack and not options.is_from_desktop:
        # Raises if there is no pack there.
        next(load_in_steps(pack))

    def start(window: "Window") -> None:
        window.set_mode("play")
        if pack and pack.suffix.lower() == ".casepack":
            window.play_pack(pack)
        elif pack:
            window.shelve(pack)

    return _run(start)


def edit(options: Namespace) -> int:
    stored = _load_with_case(options)
    case = _case_to_show_at_once(stored, options.case)
    early = _start_decoding(stored.source, case.image) if case and case.image else None

    def start(window: "Window") -> None:
        picture = None
        if case and case.image and early:
            picture = window.cache.adopt(stored.source, case.image, _FIRST_SIDE, early)
        if case and picture:
            window.start_editing(stored, case, picture.image)
        else:
            window.edit(stored, options.case)
            window.set_mode("edit")

    return _run(start)


def play(options: Namespace) -> int:
    stored = _load_with_case(options)
    cases = stored.pack.cases
    case_id = options.case
    if not case_id and len(cases) == 1:
        case_id = cases[0].id

    def start(window: "Window") -> None:
        if case_id:
            window.play(stored.location, case_id)
        if window.table is None and window.mode == "play":
            window.shelve(stored.location)

    return _run(start)


def _case_to_show_at_once(stored: StoredPack, case_id: str | None) -> Case | None:
    """None of a sample or a bundle, for which the editor first warns of spoilers."""
    if is_sample(stored.location) or not stored.is_folder:
        return None
    case = stored.pack.find(case_id) if case_id else next(iter(stored.pack.cases), None)
    return None if isinstance(case, BrokenCase) else case


def _start_decoding(source: Source, path: str) -> "Future[Decoded]":
    """The picture decodes while Qt loads.

    Pillow is imported here: on the thread, each file that it read would mean a wait for Python's lock.
    """
    from PIL import Image

    from casewright.pictures.decoding import decode_picture

    Image.preinit()
    return ThreadPoolExecutor(1).submit(lambda: decode_picture(source.read(path), path, _FIRST_SIDE))


def _load_with_case(options: Namespace) -> StoredPack:
    stored = load_pack(options.pack)
    if options.case and stored.pack.find(options.case) is None:
        # Raises, and lists the cases that there are.
        stored.case(options.case)
    return stored


def _run(start: Callable[["Window"], object]) -> int:
    if not has_display():
        raise AccessError(
            "There is no display to open a window on. See --help for the commands that need none."
        )
    # Start-up makes many objects and no garbage. The application turns collection on again.
    gc.disable()
    try:
        _import_qt()
        from casewright_app.application import run_application
    except ImportError as error:
        raise AccessError(
            f"Qt cannot be loaded: {error}. The manual's page on installing lists what it needs."
        ) from error
    return run_application(start)


def _import_qt() -> None:
    """Without PySide's import hook, which reads every later module's source in search of `__feature__`."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
