"""Each command is in the menu where people look for it, under one name."""

import re
from collections import Counter

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from casewright.resources import MANUAL
from casewright_app.manual import ManualWindow
from tests.app.screens import SCREENS, go_to
from tests.qt_support import answering, find, menu_of, pick_menu, press

_EDITOR_SCREENS = [
    "pack details",
    *(name for name in SCREENS if name.startswith("scene editor")),
    "secrets editor",
    "secrets questions",
]


def entries_by_menu(window):
    found = {}
    for title in window.menuBar().actions():
        if title.isVisible():
            menu = menu_of(title)
            menu.aboutToShow.emit()
            found[title.iconText()] = {entry.iconText(): entry for entry in menu.actions() if entry.text()}
    return found


@pytest.mark.parametrize("screen", _EDITOR_SCREENS)
def test_edit_has_the_clipboard_and_no_name_is_in_two_menus(window, example, screen):
    menus = entries_by_menu(go_to(window, example, screen))
    assert {"Cut", "Copy", "Paste", "Select all", "Find a case"} <= set(menus["Edit"])
    names = Counter(name for entries in menus.values() for name in entries)
    assert [name for name, uses in names.items() if uses > 1] == []


def test_the_edit_menu_cuts_and_pastes_shapes(card_editor, window):
    def shapes():
        return sum(len(secret.shapes) for secret in card_editor.case.secrets)

    before = shapes()
    card_editor.canvas.setFocus()
    assert not entries_by_menu(window)["Edit"]["Cut"].isEnabled()
    pick_menu(window, "Select all")
    pick_menu(window, "Cut")
    assert shapes() == 0
    pick_menu(window, "Paste")
    assert shapes() == before


def test_the_edit_menu_serves_the_field_that_has_the_focus(card_editor, window):
    before = card_editor.case
    card_editor.activate(0)
    card_editor.form.focus_field("element")
    pick_menu(window, "Select all")
    pick_menu(window, "Cut")
    assert QGuiApplication.clipboard().text() == before.secrets[0].element
    assert card_editor.case.secrets[0].element == ""
    pick_menu(window, "Paste")
    assert card_editor.case == before


@pytest.mark.parametrize(
    ("screen", "key", "field"),
    [("secrets editor", "Ctrl+F", "Find a question"), ("scene editor 3", "Ctrl+Shift+F", "Find a case")],
)
def test_finding_has_its_keys(window, example, screen, key, field):
    press(go_to(window, example, screen), key)
    assert find(window, field, QLineEdit).hasFocus()


def test_the_case_menu_means_the_case_while_a_card_is_selected(window, example):
    go_to(window, example, "scene editor 3")
    with answering("Delete"):
        pick_menu(window, "Delete the case")
    assert window.editor.open_pack.pack.find("gannet-light") is None


def test_the_case_menu_shows_a_key_only_while_it_acts_on_the_case(card_editor, window):
    def entry():
        return entries_by_menu(window)["Case"]["Move the case down"].text()

    assert entry().endswith("Ctrl+Alt+Down")
    card_editor.activate(0)
    assert "Ctrl" not in entry()


def test_no_two_menus_on_the_bar_share_an_alt_key(window, example):
    go_to(window, example, "scene editor 2")
    press(window, "Ctrl+3")
    titles = [title.text() for title in window.menuBar().actions()]
    assert titles == ["&File", "&Edit", "&Case", "&Go", "&Write", "&View", "&Help"]


def test_f1_opens_the_manual_away_from_a_table(window):
    press(window, "F1")
    assert window.findChild(ManualWindow).isVisible()


def test_the_manual_names_each_entry_under_its_own_menu(window, example):
    menus = {}
    for screen in ("scene editor 1", "scene editor 3"):
        for title, entries in entries_by_menu(go_to(window, example, screen)).items():
            menus[title] = {*menus.get(title, ()), *entries}
    manual = "".join(page.read_text(encoding="utf-8") for page in sorted(MANUAL.glob("*.md")))
    named = [each for each in re.findall(r"\*\*(\w+) > ([^*>…]*\w)", manual) if each[0] in menus]
    assert len(named) > 10
    for title, name in named:
        assert any(entry.startswith(name) for entry in menus[title]), (title, name)
