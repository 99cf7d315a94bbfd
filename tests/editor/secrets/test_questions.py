from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QMenu, QTreeWidget

from casewright.model.questions import Question
from casewright.secrets.hal.progress import Progress
from casewright.secrets.hal.vocabulary import english
from casewright.storage.load import load_pack
from casewright_editor.secrets.questions.explanation import explain
from tests.core.secrets.hal_card import ADA
from tests.editor.secrets.test_editor import click_problem
from tests.qt_support import LEFT, activate, all_text, click, find, find_all, press, type_into


@pytest.fixture
def ada(card_editor, window):
    """The Questions page of a card that plays solo."""
    card = replace(ADA, id=card_editor.case.id, image=card_editor.case.image)
    card_editor.open_pack.edit_case("Set up", card)
    press(window, "F6")
    return card_editor


def write(window, text):
    QTest.keyClicks(window.focusWidget(), text)


def table_of(window):
    return find(window, "Questions and answers", QTreeWidget)


def click_row(window, index):
    table = table_of(window)
    table.setFocus()
    table.scrollToItem(table.topLevelItem(index))
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.topLevelItem(index)).center())


def test_a_question_is_written_marked_answered_and_saved(card_editor, window, example):
    press(window, "F6")
    click(window, "Write the first question")
    write(window, "Is she rich")
    press(window, "Ctrl+K")
    write(window, "?")
    press(window, "Return")
    write(window, "Has she [a fortune] now?")
    assert find(window, "Question").toPlainText() == "Is she rich?\nHas she a fortune now?"
    click(window, "Not exactly")
    click(window, "Lead")
    press(window, "Ctrl+S")
    (saved,) = load_pack(example).pack.find(card_editor.case.id).questions
    assert saved == Question(
        saved.id, ("Is she [rich]?", "Has she [a fortune] now?"), answer="not-exactly", lead=True
    )


def test_a_mark_is_taken_off_and_undo_brings_it_back_on_its_page(ada, window):
    click_row(window, 4)
    press(window, "Return")
    press(window, "Left")
    click(window, "Unmark the key idea")
    assert ada.case.questions[4].wordings == ("Is she a poet?",)
    press(window, "F2")
    press(window, "Ctrl+Z")
    assert find(window, "Question").text() == "Is she a [poet]?"


def test_keys_set_several_rows_at_once_and_leave_the_picture_alone(ada, window):
    click_row(window, 3)
    press(window, "Shift+Down")
    for key in ("X", "D", "C", "2"):
        press(window, key)
    assert {(q.answer, q.decisive, q.lead) for q in ada.case.questions[3:5]} == {("not-exactly", True, False)}
    assert "the inky cuff: 4 decisive, needs 2 or 3" in find(window, "Decisive questions").text()
    assert ada.active == 0


def test_the_built_in_questions_are_added_and_answered_together(ada, window):
    (menu,) = (menu for menu in ada.findChildren(QMenu) if menu.title() == "Built in")
    menu.popup(QPoint())
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    activate(window)
    press(window, "N")
    generic = [(q.generic, q.answer) for q in ada.case.questions if q.generic]
    assert sorted(generic) == sorted((name, "no") for name in english().generic_questions)


def test_deleting_a_question_frees_the_lead_that_waited_for_it(ada, window):
    click_row(window, 0)
    press(window, "Del")
    assert [(q.id, q.after) for q in ada.case.questions] == [(q.id, ()) for q in ADA.questions[1:]]
    assert ada.case.secrets == ADA.secrets


def test_what_unlocks_a_lead_is_chosen_and_removed(ada, window):
    click_row(window, 5)
    click(window, "Do not wait for it")
    find(window, "Unlocked by").activated.emit(1)
    assert ada.case.questions[5].after == ("forged",)


def test_a_wording_too_long_to_save_is_refused(ada, window, qtbot):
    click_row(window, 4)
    field = find(window, "Question")
    field.insertPlainText("w" * 400)
    qtbot.waitUntil(lambda: field.text() == "Is she a [poet]?")
    assert ada.case.questions == ADA.questions
    assert "up to 400 characters" in all_text(ada)


def test_finding_narrows_the_table(ada, window):
    type_into(window, "Find a question", "ALIVE")
    items = map(table_of(window).topLevelItem, range(len(ADA.questions)))
    assert [item.text(0) for item in items if not item.isHidden()] == ["Is the captain alive?"]


def test_the_try_box_explains_and_follows_a_new_synonym(ada, window, qtbot):
    press(window, "Ctrl+T")
    write(window, "Is the zorb alive?")
    qtbot.waitUntil(lambda: "Missing: captain. Left over: zorb." in all_text(window))
    press(window, "F7")
    press(window, "Ctrl+Home")
    press(window, "End")
    write(window, ", zorb,")
    assert ada.case.synonyms[0] == ("captain", "skipper", "Osgood", "zorb")
    qtbot.waitUntil(lambda: find(window, "HAL's reply").text() == "HAL answers: Yes")
    assert find(window, "Try a question", QLineEdit).text() == "Is the zorb alive?"


def test_a_question_missed_in_a_trial_is_added_with_one_click(ada, window):
    press(window, "F5")
    click(window, "The computer")
    click(window, "Start the clock")
    write(window, "Is the moon made of cheese?")
    press(window, "Return")
    press(window, "F5")
    assert find(window, "Pages").tabText(1) == "Questions (1 unanswered)"
    click(window, "Add as a new question")
    assert ada.case.questions[-1].wordings == ("Is the moon made of cheese?",)
    assert not find_all(window, "Unanswered in play")
    press(window, "Ctrl+Z")
    click(window, "Dismiss")
    assert find(window, "Pages").tabText(1) == "Questions"


def test_a_problem_leads_to_its_question(ada, window, qtbot):
    questions = (*ADA.questions, Question("odd", ("Is it [odd]?",)))
    ada.open_pack.edit_case("Set up", replace(ada.case, questions=questions))
    click_row(window, 0)
    press(window, "F2")
    click_problem(window, qtbot, "“Is it odd?” has no answer")
    press(window, "Space")
    assert ada.case.questions[-1].answer == "yes"


def test_length_and_players_are_given_on_the_card(card_editor, window):
    for name, number in (("Minutes to play", "15"), ("Most players", "6")):
        find(window, name).setFocus()
        find(window, name).selectAll()
        write(window, number)
        press(window, "Return")
    assert (card_editor.case.minutes, card_editor.case.players) == (15, (1, 6))


def test_the_count_of_decisive_questions_is_never_cut_short(ada, window, qtbot):
    secrets = tuple(
        replace(each, element=f"{each.element} behind the printing press") for each in ada.case.secrets
    )
    ada.open_pack.edit_case("Lengthen", replace(ada.case, secrets=secrets, questions=ada.case.questions[:1]))
    tally = find(window, "Decisive questions")
    metrics = tally.fontMetrics()
    assert metrics.horizontalAdvance(tally.text()) > tally.width()
    needed = metrics.boundingRect(tally.contentsRect(), Qt.TextFlag.TextWordWrap, tally.text())
    qtbot.waitUntil(lambda: tally.height() >= needed.height())


def test_an_offer_that_names_the_character_is_explained_as_offered():
    explanation = explain(ADA, "Is she a poet?", Progress(conversation=("Is her mother rich?",)))
    assert explanation.reply.offers[0].text == "Is she a poet? (Ada Quill)"
    assert explanation.matches[0].reasons.startswith("Offered.")
