import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from casewright_player.scene.decision import DecisionPage, LetterCard
from casewright_player.scene.enlarged_cards import EnlargedCards
from casewright_player.scene.text_pages import TextPage
from tests.core.scene.cases import put
from tests.player.scene.playing import enter
from tests.qt_support import click, find, press, type_into


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def lines_in_sight(book):
    page = book.viewport().rect()
    return sum(page.contains(book.row_area(row).center().toPoint()) for row in book.flow.rows)


def test_a_tall_book_leaves_card_and_scene_in_sight_and_escape_shrinks_it(sit):
    table = sit(start_at="wire")
    press(table, "D")
    book, card = table.area.reading.book, table.area.card
    table.area.reading.go_to_chapter(1)
    usual, lines = place(book), lines_in_sight(book)
    assert lines >= 13
    press(table, "L")
    assert lines_in_sight(book) > lines * 1.6
    assert card.isVisible()
    assert table.area.pages.scene.isVisible()
    assert card.card_area().width() > 340
    press(table, "Esc")
    assert (place(book), card.isVisible()) == (usual, True)


def test_the_chapter_box_names_the_last_chapter_although_a_tall_book_cannot_bring_it_to_the_top(sit):
    table = sit(start_at="wire")
    chapters = find(table, "Chapter")
    table.area.reading.go_to_chapter(1)
    press(table, "L")
    assert chapters.currentIndex() == 0
    for _ in range(5):
        press(table, "PgDown")
    assert chapters.currentIndex() == chapters.count() - 1 > 0
    for _ in range(5):
        press(table, "PgUp")
    assert chapters.currentIndex() == 0


def test_a_tall_book_is_not_remembered_as_the_usual_layout(sit):
    table = sit(start_at="start")
    usual = place(table.area.reading.book)
    press(table, "L")
    table.put_away()
    assert place(sit(start_at="start").area.reading.book) == usual


@pytest.mark.parametrize(("key", "name"), [("Esc", "Scene"), ("B", "Clue board")])
def test_the_zoom_buttons_work_on_the_picture_that_shows(sit, key, name):
    table = sit(start_at="start")
    press(table, key)
    view = table.area.pages.currentWidget()
    width = view.area.width()
    click(table, "Zoom in")
    assert (view.accessibleName(), view.area.width() > width) == (name, True)
    click(table, "Fit")
    assert view.area.width() == pytest.approx(width)


@pytest.mark.parametrize("number", ["10", "5"])
def test_the_string_is_shown_beside_the_scene_and_never_over_it(sit, number):
    table = sit(start_at="tide-slip")
    enter(table, "1915")
    enter(table, number)
    glimpse = find(table, "Last card on the board")
    assert not place(glimpse).intersects(place(table.area.pages.scene))


def test_a_case_file_of_a_dozen_lines_shows_whole(sit):
    table = sit(put("case_file", "A fact of the case.\n" * 11 + "Find out who did it."))
    last = next(label for label in table.findChildren(QLabel) if label.text() == "Find out who did it.")
    assert place(find(table, "Text of the page")).contains(place(last))


def test_pages_are_built_only_when_they_are_wanted(sit):
    table = sit(start_at="start")
    assert not any(table.findChildren(kind) for kind in (TextPage, EnlargedCards, DecisionPage))


def test_the_table_fits_a_small_screen(sit):
    table = sit(start_at="tide-slip")
    enter(table, "1915")
    assert QRect(0, 0, 900, 470).contains(QRect(QPoint(), table.minimumSizeHint()))


def test_undo_works_in_the_notebook(window, example):
    window.play(example, "gannet-light")
    notebook = type_into(window, "Notebook", "gloves")
    press(window, "Ctrl+Z")
    assert notebook.toPlainText() == ""


@pytest.mark.parametrize(
    ("card", "key"), [("key-bow", "Esc"), ("wire", "L"), *(("oil-tally", key) for key in "BCWE")]
)
def test_every_control_has_a_name_and_is_reached_by_tab(sit, card, key):
    table = sit(start_at=card)
    press(table, key)
    controls = {
        widget
        for widget in table.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QAbstractButton))
        and not (widget.focusProxy() or isinstance(widget, LetterCard))
    }
    reached = set()
    for _ in range(len(controls) + 5):
        press(table, "Tab")
        reached.add(table.focusWidget())
    assert controls <= reached
    assert [widget for widget in controls if not widget.accessibleName()] == []


def test_the_notes_of_a_trial_game_are_there_at_the_next(window, example):
    window.edit_path(example, "gannet-light")
    press(window, "F5")
    type_into(window, "Notebook", "too easy")
    click(window, "Back to the editor")
    press(window, "F5")
    assert find(window, "Notebook").toPlainText() == "too easy"
