"""A scale factor is fixed when Qt starts, so each one gets a process."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.support import EXAMPLE

MARK = (0.3, 0.2)


def click_on_the_mark(pack):
    """Finds the mark among the screen's real pixels, starts a rectangle there, and prints where it landed."""
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from casewright_app.window import Window
    from tests.qt_support import activate, press

    app, window = QApplication([]), Window()
    window.edit_path(pack)
    window.showNormal()
    window.resize(1366, 768)
    activate(window)
    editor = window.editor.workspace.page
    canvas = editor.canvas
    while canvas.picture is None:
        QTest.qWait(10)
    canvas.zoom_by(1.1)
    shot = Image.fromqpixmap(canvas.grab()).convert("RGB")
    red, green, _ = (band.point(lambda level: 255 * (level > 200)) for band in shot.split())
    left, top, right, bottom = Image.composite(green.point(lambda level: 0), red, green).getbbox()
    at = QPoint(*(round(twice / 2 / app.devicePixelRatio()) for twice in (left + right, top + bottom)))
    press(window, "R")
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=at)
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=at + QPoint(40, 40))
    print(json.dumps([app.devicePixelRatio(), *editor.case.secrets[0].shapes[-1].box[:2]]), flush=True)
    os._exit(0)


@pytest.mark.parametrize("factor", [1, 1.5, 2])
def test_a_click_lands_on_the_pixel_under_it(example, factor):
    picture = Image.new("RGB", (1000, 1000), "black")
    picture.paste("red", (290, 190, 310, 210))
    picture.save(example / "images/odile-marsh.png")
    case = example / "cases/odile-marsh.json"
    case.write_text(case.read_text().replace('"difficulty": 2', '"difficulty": 6'))
    command = [sys.executable, "-m", "tests.editor.canvas.test_scale_factors", example]
    environment = os.environ | {"QT_SCALE_FACTOR": str(factor)}
    done = subprocess.run(
        command, cwd=EXAMPLE.parents[2], env=environment, capture_output=True, text=True, timeout=120
    )
    assert json.loads(done.stdout or "[]") == pytest.approx([factor, *MARK], abs=0.002), done.stderr


if __name__ == "__main__":
    click_on_the_mark(sys.argv[1])
