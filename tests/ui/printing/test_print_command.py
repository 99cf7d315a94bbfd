import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image
from PySide6 import QtWidgets
from PySide6.QtGui import QFontMetrics

from casewright.common.resolution import resolution_advice, scene_room
from casewright_app.commands import sharing
from casewright_ui import theme
from casewright_ui.secrets.card import picture_room
from tests.support import editing_json, snapshot
from tests.ui.printing.pdf_support import captioned


@pytest.fixture
def refused(run, qapp, example, tmp_path):
    """Runs `print`, which must leave no file; returns its status and message."""

    def print_pack(*arguments, target="out.pdf"):
        before = snapshot(tmp_path)
        status, out, err = run("print", example, *arguments, "-o", tmp_path / target)
        assert (out, snapshot(tmp_path)) == ("", before)
        return status, err

    return print_pack


def test_it_needs_no_display_whatever_the_environment_names(example, tmp_path):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    command = [sys.executable, "-m", "casewright_app", "print", example, "odile-marsh", "-o", "card.pdf"]
    subprocess.run(command, cwd=tmp_path, env=environment | {"QT_QPA_PLATFORM": "xcb"}, check=True)
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


def test_a_whole_pack_holds_both_games(example, printed):
    pages = printed(example)
    assert len(captioned(pages, "Rules")) == 2
    assert captioned(pages, "Cards, fronts") and captioned(pages, "Clue cards, fronts")
    assert captioned(pages, "Walkthrough")[-1] is pages[-1]


def test_an_error_blocks_the_pack_and_its_own_case_but_no_other(example, refused, printed):
    (example / "images/safe.png").unlink()
    for arguments in ((), ("gannet-light",)):
        status, message = refused(*arguments)
        assert status == 1 and "images/safe.png" in message
    assert len(printed(example, "odile-marsh")) == 2


def test_text_that_does_not_fit_passes_validation_but_is_not_printed(example, refused, run):
    with editing_json(example / "cases/odile-marsh.json") as card:
        card["story"] *= 20
    assert run("validate", example)[0] == 0
    status, message = refused()
    assert status == 1 and "/story" in message and "8 pt" in message


def test_a_story_book_too_wide_for_the_page_is_not_printed(example, refused):
    with editing_json(example / "cases/gannet-light.json") as case:
        case["chapters"][-1]["paragraphs"].append("m" * 300)
    status, message = refused()
    assert status == 1 and "story book" in message


@pytest.mark.parametrize(("width", "is_coarse"), [(470, True), (485, False)])
def test_a_picture_under_150_dpi_gets_a_notice_when_printing_only(
    example, run, qapp, tmp_path, width, is_coarse
):
    Image.new("RGB", (width, width), "grey").save(example / "images/odile-marsh.png")
    status, _, err = run("print", example, "odile-marsh", "-o", tmp_path / "out.pdf")
    assert (status, "images/odile-marsh.png prints at 147 dpi" in err, "Under 150 dpi" in err) == (
        0,
        is_coarse,
        is_coarse,
    )
    assert "dpi" not in "".join(run("validate", example)[1:])


@pytest.mark.parametrize("target", ["missing/out.pdf", "example", "example/images/safe.png"])
def test_a_target_that_cannot_be_written_is_named(refused, target):
    status, message = refused(target=target)
    assert status == 2 and f"{Path(target)} cannot be written" in message


def test_a_full_disk_leaves_the_earlier_file_as_it_was(refused, tmp_path, monkeypatch):
    class FillingFile(io.FileIO):
        def write(self, data):
            super().write(data[: len(data) // 2])
            raise OSError(errno.ENOSPC, "No space left on device")

    def open_on_full_disk(file, mode="r", *others, **named):
        return FillingFile(file, "w") if mode == "wb" else real_open(file, mode, *others, **named)

    real_open = Path.open
    (tmp_path / "out.pdf").write_bytes(b"earlier")
    monkeypatch.setattr(Path, "open", open_on_full_disk)
    status, message = refused("odile-marsh")
    assert status == 2 and "No space left" in message


@pytest.mark.parametrize(
    "arguments", [("nobody",), ("--paper", "a3"), ("--offset", "nan", "0"), ("--offset", "0", "40")]
)
def test_a_wrong_call_is_refused(refused, arguments):
    assert refused(*arguments)[0] == 2


def test_a_pack_with_no_cases_has_nothing_to_print(example, refused):
    with editing_json(example / "pack.json") as pack:
        pack["cases"] = []
    status, message = refused()
    assert status == 1 and "no cases" in message


def test_a_character_that_no_font_has_gets_a_notice(example, run, qapp, tmp_path):
    file = example / "cases/odile-marsh.json"
    file.write_text(file.read_text().replace("Odile testified", "Zoë \U00016e40 testified"), encoding="utf-8")
    status, _, err = run("print", example, "odile-marsh", "-o", tmp_path / "out.pdf")
    has_font = QFontMetrics(theme.font("serif", 16)).inFontUcs4(0x16E40)
    assert (status, "can print: \U00016e40\n" in err, "ë" in err) == (0, not has_font, False)


@pytest.mark.parametrize("pixels", [(400, 300), (300, 400)])
def test_the_advice_in_the_editor_is_the_notice_of_the_printout(example, run, qapp, tmp_path, pixels):
    rooms = {"images/odile-marsh.png": picture_room(pixels), "images/keepers-room.png": scene_room(pixels)}
    for path in rooms:
        Image.new("RGB", pixels, "grey").save(example / path)
    notices = run("print", example, "-o", tmp_path / "out.pdf")[2].splitlines()
    for path, room in rooms.items():
        assert resolution_advice(path, pixels, room) in notices


@pytest.mark.parametrize(("system", "platform"), [("win32", "windows"), ("linux", "offscreen")])
def test_qt_starts_on_a_platform_that_has_the_systems_fonts(monkeypatch, system, platform):
    application = Mock(**{"instance.return_value": None})
    monkeypatch.setattr(QtWidgets, "QApplication", application)
    monkeypatch.setattr(sharing, "sys", Mock(platform=system))
    monkeypatch.setenv("QT_LOGGING_RULES", "")
    sharing._start_qt()
    monkeypatch.undo()
    application.assert_called_once_with(["casewright", "-platform", platform])


def test_every_picture_that_is_cut_short_is_named(example, refused):
    """Their headers are sound, so only drawing them finds the fault."""
    paths = ("images/odile-marsh.png", "images/safe.png")
    for path in paths:
        stream = io.BytesIO()
        Image.effect_noise((600, 600), 50).save(stream, "JPEG")
        (example / path).write_bytes(stream.getvalue()[:-5000])
    status, message = refused()
    assert status == 1
    assert all(f"{path} is damaged or cut short" in message for path in paths)


def test_questions_that_break_the_format_are_refused_though_they_are_not_printed(example, refused):
    with editing_json(example / "cases/odile-marsh.json") as card:
        card["questions"] = [7]
    status, message = refused()
    assert status == 1 and "/questions" in message
