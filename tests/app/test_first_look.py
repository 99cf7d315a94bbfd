"""`edit` shows the case's picture before the editor is loaded."""

import pytest
from PIL import Image, ImageChops, ImageQt

from casewright.resources import SAMPLES
from casewright.storage.load import load_pack
from casewright_app import application
from casewright_editor.editor import Editor
from tests.qt_support import answering, find

MAGENTA = (255, 0, 255)


@pytest.fixture
def before_the_editor(window, monkeypatch):
    """Collects what the window shows at the moment when the editor is asked for a pack."""
    shots = []
    open_pack = Editor.open

    def watched(editor, *arguments):
        shots.append(shot_of(window))
        return open_pack(editor, *arguments)

    monkeypatch.setattr(Editor, "open", watched)
    monkeypatch.setattr(application, "run_application", lambda start: start(window) or 0)
    monkeypatch.setattr("gc.disable", lambda: None)
    return shots


def shot_of(window):
    return ImageQt.fromqimage(window.grab().toImage()).convert("RGB")


def magenta_in(shot):
    difference = ImageChops.difference(shot, Image.new("RGB", shot.size, MAGENTA))
    return difference.convert("L").point(lambda value: 255 if value == 0 else 0)


def picture_of(pack, case_id):
    return pack / load_pack(pack).case(case_id).image


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (1000, 700)])
@pytest.mark.parametrize("case_id", ["odile-marsh", "gannet-light"])
def test_the_picture_and_its_shapes_show_where_the_canvas_will_have_them(
    window, before_the_editor, example, run, qtbot, case_id, size
):
    Image.new("RGB", (1200, 900), MAGENTA).save(picture_of(example, case_id), "PNG")
    window.resize(*size)
    assert run("edit", example, case_id)[0] == 0
    qtbot.wait(10)
    canvas = find(window, "Canvas")
    area = canvas.area.translated(canvas.mapTo(window, canvas.rect().topLeft()))
    untinted = magenta_in(before_the_editor[0])
    assert untinted.getbbox() == pytest.approx(area.getCoords(), abs=8)
    assert 0.1 < untinted.histogram()[255] / (area.width() * area.height()) < 0.98
    assert window.editor.open_pack.current == case_id


def test_a_sample_shows_nothing_before_the_warning_of_spoilers(window, before_the_editor, run):
    window.set_mode("edit")
    blank = shot_of(window)
    with answering("Cancel") as asked:
        run("edit", SAMPLES / "night-files")
    assert "every secret and solution" in asked[0]
    assert before_the_editor == [blank]


def test_a_damaged_picture_still_opens_the_editor(window, before_the_editor, example, run):
    picture_of(example, "odile-marsh").write_bytes(b"not a picture")
    assert run("edit", example, "odile-marsh")[0] == 0
    assert window.editor.workspace.isVisible()
    assert window.editor.open_pack.current == "odile-marsh"
