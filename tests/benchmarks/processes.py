"""Whole processes, measured from outside."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QColor, QGuiApplication

from casewright_ui import theme
from tests.benchmarks import inputs
from tests.benchmarks.reading import Reading

CASEWRIGHT = [sys.executable, "-m", "casewright_app"]
BARE_VIEWER = [sys.executable, Path(__file__).with_name("bare_viewer.py")]
# Background work, such as the checker's and the warm-up's, counts towards the peak.
_SETTLE_SECONDS = 2
_POLL_SECONDS = 0.004
_PATIENCE_SECONDS = 60
# How much of a row of the screen a colour must fill.
_FEWEST_PIXELS = 40


class Sign(NamedTuple):
    """What is watched for on the screen."""

    row: int
    is_wanted: Callable[[QColor], bool]


# Shapes tint the magenta stripe that lies under them.
_PHOTOGRAPH = Sign(400, lambda colour: colour.green() < 80 and min(colour.red(), colour.blue()) > 170)
_PLAY_BUTTON = Sign(42, lambda colour: colour == QColor(theme.AMBER))
_DESK = Sign(400, lambda colour: colour == QColor(theme.DESK))


def start_editing(root):
    (baseline,), its_peak = _start(root, [*BARE_VIEWER, root / "photo.jpg"], [_PHOTOGRAPH])
    for kind in inputs.KINDS:
        command = [*CASEWRIGHT, "edit", root / f"{kind}-300"]
        (shown, ready), peak = _start(root, command, [_PHOTOGRAPH, _PLAY_BUTTON], _SETTLE_SECONDS)
        yield _ratio(f"`edit` until a 24 MP JPEG with 300 shapes shows, {kind.title()}", shown, baseline, 1.0)
        yield _ratio(f"… and until the editor's tools are round it, {kind.title()}", ready, baseline, None)
        note = f"the bare viewer takes {its_peak:.0f}"
        yield Reading(f"Peak memory there, {kind.title()}", peak, " MiB", 160, note=note)


def start_home(root):
    (few,), _ = _start(root, [*CASEWRIGHT, root / "deck-14"], [_DESK])
    (many,), _ = _start(root, [*CASEWRIGHT, root / "deck-500"], [_DESK])
    yield _ratio("Home with 500 cards, against 14", many, few, 1.5)


def validate(root):
    full, large = (run("validate", pack)[0] * 1000 for pack in (inputs.FULL_SIZE, root / "tenfold"))
    yield _ratio("Validating ten times the full size", large, full, 5)


def print_deck(root):
    _, usage = run("print", root / "deck-500", "-o", root / "deck.pdf")
    yield Reading("Printing 500 Secrets cards, CPU time", usage.ru_utime + usage.ru_stime, " s", 40)
    yield Reading("Peak memory while printing", usage.ru_maxrss * 1024 / 10**6, " MB", 400)


def run(*arguments):
    """A command's seconds, and the resources that it used."""
    started = time.perf_counter()
    with subprocess.Popen(
        [*CASEWRIGHT, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - started, usage


def peak_mebibytes(process_id):
    """Unlike `ru_maxrss`, this leaves out the size of the process that started it."""
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process_id}/status").read_text())[1]) / 1024


def _ratio(work, ms, baseline, limit):
    return Reading(work, ms / baseline, "×", limit, note=f"{ms:.0f} ms against {baseline:.0f} ms")


def _start(root, command, signs, settle_seconds=0):
    """Milliseconds until each sign is on the screen, and the peak memory a little later."""
    screen = (QGuiApplication.instance() or QGuiApplication([])).primaryScreen()
    _wait_until(lambda: not any(_shows(screen, sign) for sign in signs))
    environment = os.environ | {"CASEWRIGHT_HOME": tempfile.mkdtemp(dir=root)}
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        try:
            times = []
            for sign in signs:
                _wait_until(partial(_shows, screen, sign))
                times.append((time.perf_counter() - started) * 1000)
            time.sleep(settle_seconds)
            return times, peak_mebibytes(process.pid)
        finally:
            process.kill()


def _wait_until(is_so):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < deadline, "The screen did not change."
        time.sleep(_POLL_SECONDS)


def _shows(screen, sign):
    """It samples few pixels, to leave the processor to what is measured."""
    strip = screen.grabWindow(0, 0, sign.row, screen.size().width(), 1).toImage()
    step = _FEWEST_PIXELS // 2
    return sum(sign.is_wanted(strip.pixelColor(x, 0)) for x in range(0, strip.width(), step)) >= 2
