"""The German interface, and packs whose language is not the interface's."""

import pytest
from PySide6.QtWidgets import QPushButton, QScrollArea

import casewright
from casewright import translation
from casewright.secrets.layout import back_fits
from casewright.secrets.play.view import hal_view
from casewright.storage.load import load_pack
from casewright.translation import in_language
from casewright_ui.widgets.dialogs import QuestionDialog
from tests.app.screens import go_to
from tests.qt_support import all_text, find
from tests.support import editing_json


@pytest.fixture
def speak():
    yield translation.set_interface_language
    translation.set_interface_language(translation.ENGLISH)


def set_language(pack, language):
    with editing_json(pack / "pack.json") as manifest:
        manifest["language"] = language


@pytest.mark.parametrize(
    ("screen", "interface", "language", "wanted", "unwanted"),
    [
        ("scene overlay", "de", "en", "Document A", "Dokument A"),
        ("scene table", "en", "de-AT", "KAPITEL 1", "CHAPTER 1"),
        ("scene trial", "de", "en", "CHAPTER 1", "KAPITEL 1"),
        ("scene editor 2", "en", "de", "KAPITEL 1", "CHAPTER 1"),
        ("secrets editor", "de", "en", "Clue: ", "Hinweis: "),
    ],
)
def test_cards_on_screen_are_in_the_packs_language(
    screen, interface, language, wanted, unwanted, speak, open_window, example, painted, qtbot
):
    speak(interface)
    set_language(example, language)
    window = go_to(open_window(), example, screen)
    qtbot.waitUntil(lambda: any(text.startswith(wanted) for text in painted))
    window.grab()
    assert [text for text in painted if text.startswith(unwanted)] == []
    assert ("Vollbild" in all_text(window)) == (interface == "de")


def test_a_cards_back_is_measured_with_the_labels_that_will_be_printed(example):
    case = load_pack(example).pack.find("odile-marsh")

    def fits(language):
        with in_language(language):
            return back_fits(hal_view(case))

    while fits("de"):
        case = case.with_secret(0, secret=case.secrets[0].secret + " ab")
    assert fits("en")
    with editing_json(example / "cases" / "odile-marsh.json") as card:
        card["secrets"][0]["secret"] = case.secrets[0].secret
    assert "text-overflow" not in [problem.code for problem in casewright.validate(example)]
    set_language(example, "de")
    assert "text-overflow" in [problem.code for problem in casewright.validate(example)]


def test_a_new_pack_and_its_first_case_are_in_the_interfaces_language(speak, open_window, example, qtbot):
    speak("de")
    window = go_to(open_window(), example, "new scene case")
    pack = window.editor.open_pack.pack
    assert (pack.language, pack.cases[0].title) == ("de", "Eine neue Ermittlung")
    qtbot.waitUntil(lambda: find(window, "Checkliste").text() == "8 offen")


@pytest.mark.parametrize("screen", ["blank card", "new scene case", "secrets question", "scene editor 5"])
def test_german_forms_fit_a_small_screen(screen, speak, open_window, example, qtbot):
    speak("de")
    window = go_to(open_window(), example, screen)
    window.resize(900, 500)
    qtbot.wait(50)
    forms = [area for area in window.findChildren(QScrollArea) if area.isVisible()]
    assert forms
    assert [area.widget().width() for area in forms if area.widget().width() > area.viewport().width()] == []


def test_a_question_is_as_wide_as_its_answers_need(themed, qtbot):
    answers = ["Meine behalten", "Kopie speichern …", "Noch einmal neu laden"]
    dialog = QuestionDialog(None, "Geändert", "Von außen.", answers, "Abbrechen")
    qtbot.addWidget(dialog)
    dialog.show()
    buttons = dialog.findChildren(QPushButton)
    assert [each.text() for each in buttons if each.width() < each.sizeHint().width()] == []
