import random
import re
import shutil
import threading
from dataclasses import replace

from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from casewright.resources import SAMPLES
from casewright.storage import load
from casewright.storage.load import load_pack
from casewright.storage.save import save_pack
from tests.benchmarks.inputs import deck
from tests.qt_support import (
    LEFT,
    NO_KEYS,
    all_text,
    answering,
    click,
    drop_file,
    find,
    find_all,
    pick_menu,
    press,
    type_into,
)
from tests.support import snapshot


def titles(window):
    return [case.title[:12] for case in window.editor.open_pack.pack.cases]


def test_cases_are_added_duplicated_reordered_and_deleted_with_undo(card_editor, window):
    open_pack, original = card_editor.open_pack, card_editor.open_pack.pack
    click(window, "Duplicate the case")
    press(window, "Ctrl+Shift+N")
    type_into(window, "Name", "New")
    click(window, "Move the case down")
    assert titles(window) == ["Odile Marsh", "Odile Marsh ", "The Dark Hou", "New"]
    assert len({case.id for case in open_pack.pack.cases}) == 4
    press(window, "Ctrl+PgDown")
    click(window, "Delete the case")
    assert titles(window) == ["Odile Marsh ", "The Dark Hou", "New"]
    press(window, "Ctrl+Z")
    assert find(window, "Name").text() == "Odile Marsh"
    for _ in range(4):
        press(window, "Ctrl+Z")
    assert (open_pack.pack, open_pack.is_modified) == (original, False)


def test_a_deck_of_fifty_is_searched_and_reordered_by_dragging(window, example):
    stored = load_pack(example)
    cards = tuple(replace(stored.case("odile-marsh"), id=f"c{n}", name=f"Suspect {n}") for n in range(50))
    save_pack(replace(stored.pack, cases=cards), example, stored.source, stored)
    window.edit_path(example, "c0")
    outline = find(window, "Cases")
    c1 = outline.visualItemRect(outline.topLevelItem(2))
    QTest.mousePress(outline.viewport(), LEFT, pos=c1.center())
    assert outline.visualItemRect(outline.topLevelItem(2)) == c1
    below_c3 = QPointF(outline.visualItemRect(outline.topLevelItem(4)).bottomLeft()) + QPointF(40, -2)
    data = QMimeData()
    outline.dropEvent(QDropEvent(below_c3, Qt.DropAction.MoveAction, data, LEFT, NO_KEYS))
    assert titles(window)[:5] == [f"Suspect {n}" for n in (0, 2, 3, 1, 4)]
    type_into(window, "Find a case", "ct 47")
    assert [n for n in range(1, 51) if not outline.topLevelItem(n).isHidden()] == [48]


def test_pack_details_are_edited_and_saved(card_editor, window, example):
    pick_menu(window, "Pack details")
    type_into(window, "Authors", "Casewright")
    type_into(window, "Licence", "CC0")
    assert window.isWindowModified()
    press(window, "Ctrl+S")
    saved = load_pack(example).pack
    assert (saved.id, saved.authors, saved.licence, window.isWindowModified()) == (
        "example",
        ("Casewright",),
        "CC0",
        False,
    )


def test_opening_and_saving_changes_no_file(card_editor, window, example):
    before = snapshot(example)
    press(window, "Ctrl+PgDown")
    press(window, "Ctrl+S")
    assert snapshot(example) == before


def test_save_as_leaves_the_original_and_goes_on_in_the_copy(card_editor, window, example, choose, tmp_path):
    before = snapshot(example)
    type_into(window, "Name", "Copy")
    choose(example, tmp_path / "copy")
    with answering("Close") as asked:
        pick_menu(window, "Save as")
    type_into(window, "Name", "Copy, again")
    press(window, "Ctrl+S")
    assert "not empty" in asked[0]
    assert snapshot(example) == before
    assert snapshot(tmp_path / "copy").keys() == before.keys()
    assert load_pack(tmp_path / "copy").case("odile-marsh").name == "Copy, again"


def test_a_broken_case_shows_its_cause_and_survives_a_save(window, example):
    (example / "cases/gannet-light.json").write_text("{ oops")
    window.edit_path(example, "gannet-light")
    assert "line 1, column 3" in all_text(window)
    press(window, "Ctrl+PgUp")
    type_into(window, "Name", "Edited")
    press(window, "Ctrl+S")
    assert (example / "cases/gannet-light.json").read_text() == "{ oops"
    assert load_pack(example).case("odile-marsh").name == "Edited"


def test_a_sample_is_edited_as_a_copy_after_a_warning(window, choose, tmp_path):
    sample = SAMPLES / "night-files"
    choose(tmp_path / "mine")
    with answering("Cancel", "Edit a copy") as asked:
        window.edit_path(sample)
        assert window.editor.open_pack is None
        window.edit_path(sample)
    assert "every secret" in asked[0]
    copy = window.editor.open_pack.stored
    assert (copy.location, copy.pack.cases) == (tmp_path / "mine", load_pack(sample).pack.cases)
    assert copy.pack.id != "night-files"


def test_a_dropped_bundle_is_unpacked_to_a_folder(window, example, choose, tmp_path):
    click(window, "Edit")
    choose(tmp_path / "unpacked")
    with answering("Unpack"):
        drop_file(window, shutil.make_archive(tmp_path / "shared", "zip", example))
    assert snapshot(tmp_path / "unpacked") == snapshot(example)


def test_a_newer_pack_is_refused_and_left_alone(window, example):
    (example / "pack.json").write_text('{"format": 99}')
    with answering("Close") as asked:
        window.edit_path(example)
    assert "newer" in asked[0]
    assert window.editor_if_built is None


def test_a_photograph_dropped_on_the_empty_editor_starts_a_card(window, example):
    click(window, "Edit")
    drop_file(window, example / "images/safe.png")
    assert window.editor.open_pack.current_case.image.startswith("images/safe-")


def test_the_workspace_fits_a_small_window_with_its_outline_behind_a_button(card_editor, window):
    window.resize(900, 500)
    assert find_all(window, "Cases") == []
    assert window.size().toTuple() == (900, 500)
    click(window, "Cases and parts")
    press(window, "Up")
    assert card_editor.open_pack.current is None
    press(window, "Esc")
    assert find_all(window, "Cases") == []
    window.resize(1366, 768)
    assert find(window, "Cases").width() > 200


def test_the_page_takes_the_room_of_the_folded_outline_and_gives_it_back(card_editor, window):
    wide = find(window, "Cases").width()
    for _ in range(2):
        window.resize(900, 500)
        QApplication.processEvents()
        assert card_editor.mapTo(window, card_editor.rect().topLeft()).x() < 50
        window.resize(1366, 768)
        QApplication.processEvents()
        assert find(window, "Cases").width() == wide


def test_no_shortcut_takes_a_typed_character(card_editor, window):
    """AltGr arrives as Ctrl+Alt on Windows, and Option types on a Mac."""
    actions = window.editor.workspace.findChildren(QAction)
    keys = [sequence.toString() for each in actions for sequence in each.shortcuts()]
    assert "Ctrl+Shift+N" in keys
    assert [key for key in keys if re.search(r"Alt\+(Shift\+)?.$", key)] == []


def test_the_outline_s_rows_follow_any_change_of_the_cases(card_editor, window):
    open_pack = window.editor.open_pack
    outline = window.editor.workspace.outline
    cards = [replace(card_editor.case, id=f"card-{n}", name=f"Card {n}") for n in range(8)]
    chance = random.Random(1)
    for _ in range(25):
        chosen = chance.sample(cards, chance.randint(1, len(cards)))
        current = chance.choice(chosen)
        open_pack.edit("Shuffle", replace(open_pack.pack, cases=tuple(chosen)), select=current.id)
        rows = [outline.topLevelItem(index) for index in range(1, outline.topLevelItemCount())]
        assert [row.text(0) for row in rows] == [card.name for card in chosen]
        assert [row.text(0) for row in rows if row.childCount()] == [current.name]


def test_cancel_stops_a_large_pack_from_opening(window, tmp_path, monkeypatch):
    pack = deck(tmp_path / "deck", 40)
    is_cancelled = threading.Event()
    read = []
    parse_case = load.parse_case

    def parse_slowly(raw, case_id, **options):
        read.append(case_id)
        assert is_cancelled.wait(30)
        return parse_case(raw, case_id, **options)

    def cancel():
        if dialog := QApplication.activeModalWidget():
            timer.stop()
            click(dialog, "Cancel")
            is_cancelled.set()

    monkeypatch.setattr(load, "parse_case", parse_slowly)
    timer = QTimer(interval=5)
    timer.timeout.connect(cancel)
    timer.start()
    window.edit_path(pack)
    assert len(read) < 40
    assert window.editor_if_built is None
