"""Dragging and duplicating in the outline and on the map, their menus, and the list of problems."""

from dataclasses import replace

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from casewright.model.scene import Card
from casewright.scene.compile.compiler import compile_case
from casewright.scene.edits.cards import with_card_placed
from casewright.scene.edits.words import marks_of
from tests.editor.scene.test_writers_desk import right_click
from tests.qt_support import LEFT, NO_KEYS


def pointer_of(designer, card):
    return f"/cards/{designer.compiled.card_indexes[card]}"


def row_of(outline, key):
    outline.select_part(key)
    outline.scrollToItem(outline.currentItem())
    return outline.visualItemRect(outline.currentItem())


def drop_row(designer, key, above):
    outline = designer.workspace.outline
    outline.expandAll()
    row_of(outline, key)
    point = row_of(outline, above).topLeft() + QPoint(20, 2)
    outline.select_part(key)
    assert outline.currentItem().flags() & Qt.ItemFlag.ItemIsDragEnabled
    data = QMimeData()
    outline.dropEvent(QDropEvent(QPointF(point), Qt.DropAction.MoveAction, data, LEFT, NO_KEYS))


def tile_of(designer, pointer):
    return next(tile for tile in designer.page.tab.view.tiles if tile.entry.pointer == pointer)


def drag_tile(tile, target, *, escape=False):
    point = tile.mapFromGlobal(target.mapToGlobal(QPoint(4, 8)))
    QTest.mousePress(tile, LEFT)
    QTest.mouseMove(tile, point)
    if escape:
        QTest.keyClick(tile, Qt.Key.Key_Escape)
    QTest.mouseRelease(tile, LEFT, pos=point)
    QTest.qWait(20)


def test_a_card_dropped_in_the_outline_takes_that_place_in_the_chain(designer):
    first, second, third, *rest = designer.compiled.chain.order
    drop_row(designer, pointer_of(designer, third), above=pointer_of(designer, first))
    assert list(designer.compiled.chain.order) == [third, first, second, *rest]
    assert designer.card.id == third
    designer.undo_all()


def test_a_chapter_dropped_first_hands_its_opener_to_the_one_that_it_displaces(designer):
    first, second = (chapter.id for chapter in designer.case.chapters[:2])
    opener = next(card.id for card in designer.case.cards if card.opens == second)
    drop_row(designer, "/chapters/1", above="/chapters/0")
    assert designer.case.chapters[0].id == second
    assert designer.compiled.card(opener).opens == first


def test_a_tile_is_dragged_along_the_chain_unless_escape_calls_it_off(designer):
    first, second, third, *rest = designer.compiled.chain.order
    designer.open("Map")
    tiles = tile_of(designer, pointer_of(designer, third)), tile_of(designer, pointer_of(designer, second))
    drag_tile(*tiles, escape=True)
    assert designer.case == designer.original
    drag_tile(*tiles)
    assert list(designer.compiled.chain.order) == [first, third, second, *rest]
    assert designer.page.tab.pointer() == "/map"


def test_no_drop_breaks_the_chain_or_passes_the_decision(designer):
    case = replace(designer.case, cards=(*designer.case.cards, Card("loose")))
    order = designer.compiled.chain.order
    for card in case.cards:
        for beside in case.cards:
            if moved := with_card_placed(case, card.id, beside.id, is_after=True):
                after = compile_case(moved).chain.order
                assert set(after) - {"loose"} == set(order)
                assert after[-1] == order[-1]


def test_a_tiles_menu_duplicates_its_card_with_words_of_its_own(designer):
    first, *rest = designer.compiled.chain.order
    designer.open("Map")
    right_click(tile_of(designer, pointer_of(designer, first)), QPoint(9, 9))["Duplicate the card"].trigger()
    copy = designer.card
    original = designer.compiled.card(first)
    assert list(designer.compiled.chain.order) == [first, copy.id, *rest]
    assert [mark.text for mark in marks_of(copy.paragraphs)] == [
        m.text for m in marks_of(original.paragraphs)
    ]
    assert copy.puzzle.word in {mark.id for mark in marks_of(copy.paragraphs)} - {original.puzzle.word}
    designer.undo_all()


def test_every_tile_and_row_has_a_menu(designer):
    designer.open("Map")
    assert all("Open" in right_click(tile, QPoint(9, 9)) for tile in designer.page.tab.view.tiles)
    outline = designer.workspace.outline
    menu = right_click(outline.viewport(), row_of(outline, "/chapters/1").center())
    assert {"Private notes…", "Move the chapter up", "Delete the chapter"} <= set(menu)


def test_the_problems_list_grows_to_show_its_rows_and_shrinks_when_they_are_gone(designer, qtbot):
    panel = designer.workspace.problems
    qtbot.wait(200)
    resting = panel.height()
    loose = tuple(Card(f"loose-{number}", (("Text",),)) for number in range(4))
    designer.workspace.open_pack.edit_case("Add", replace(designer.case, cards=designer.case.cards + loose))
    qtbot.waitUntil(lambda: panel.height() > resting and panel.list.verticalScrollBar().maximum() == 0)
    designer.press("Ctrl+Z")
    qtbot.waitUntil(lambda: panel.height() == resting)
