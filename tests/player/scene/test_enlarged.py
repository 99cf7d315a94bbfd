import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton, QWidget

from casewright.scene.faces.content import ClueFace
from casewright.scene.play.pencil import PencilMarks
from casewright.storage.source import FolderSource
from casewright_player.scene.overlay import OverlayPage
from casewright_player.scene.pencil import Pencil
from casewright_ui.pictures.cache import PictureCache, Pictures
from tests.player.scene.playing import enlarged, enter
from tests.qt_support import LEFT, click, find, press, show

CORNERS = {"top left": (0.25, 0.25), "top right": (0.75, 0.25), "bottom right": (0.75, 0.75)}


def test_the_notebook_and_the_book_are_used_beside_enlarged_cards(sit):
    table = sit(start_at="oil-tally")
    book = find(table, "Story book", type(table.area.reading.book))
    usual = book.size()
    press(table, "E")
    click(table, "Book and notebook")
    assert not book.isVisible()
    press(table, "N")
    QTest.keyClicks(table.focusWidget(), "twelve")
    press(table, "Esc")
    press(table, "R")
    press(table, "Down")
    assert (enlarged(table), book.isVisible(), book.marker is None) == (["Card 5"], True, False)
    press(table, "Esc")
    assert (find(table, "Notebook").toPlainText(), book.size()) == ("twelve", usual)


def test_any_held_card_is_laid_over_another(sit):
    table = sit(start_at="start")
    enter(table, "3 7")
    press(table, "O")
    view = find(table, "One card over another")
    assert view.accessibleDescription() == "Card 3 over Card 7"
    click(table, "Swap")
    click(find(table, "Your cards"), "Card Start")
    assert view.accessibleDescription() == "Card Start over Card 3"
    click(find(table, "Your cards"), "Card 3")
    assert view.accessibleDescription() == "Card 3 over Card 3"
    press(table, "Esc")
    assert enlarged(table) == ["Card 7", "Card 3"]


@pytest.fixture(params=[(0, 0, 0, 0), (255, 255, 255, 255)], ids=["clear holes", "white holes"])
def stencil(request, themed, qtbot, tmp_path):
    """A black mask with a hole at its top left, over a red picture."""
    Image.new("RGB", (200, 200), "red").save(tmp_path / "letters.png")
    mask = Image.new("RGBA", (200, 200), "black")
    mask.paste(request.param, (20, 20, 80, 80))
    mask.save(tmp_path / "mask.png")
    holder = show(qtbot, QWidget())
    page = OverlayPage(Pictures(FolderSource(tmp_path), PictureCache()), Pencil(holder, PencilMarks))
    page.lay(ClueFace("1", image="letters.png"), ClueFace("2", image="mask.png"))
    show(qtbot, page, (600, 500)).setFocus()
    yield page


def holes(page, darkest=40):
    area = page.view.area
    image = page.view.grab().toImage()

    def colour(x, y):
        return image.pixelColor((area.topLeft() + QPointF(x * area.width(), y * area.height())).toPoint())

    assert all(colour(*corner).red() > darkest for corner in CORNERS.values())
    return [name for name, corner in CORNERS.items() if colour(*corner) == QColor("red")]


def test_a_stencil_is_turned_flipped_and_dragged(stencil):
    assert holes(stencil) == ["top left"]
    for key, hole in (("T", "top right"), ("T", "bottom right"), ("Home", "top left"), ("V", "top right")):
        press(stencil, key)
        assert holes(stencil) == [hole]
    view = stencil.view
    end = view.rect().center() + QPoint(0, round(view.area.height() / 2))
    QTest.mousePress(view, LEFT, pos=view.rect().center())
    QTest.mouseMove(view, end)
    QTest.mouseRelease(view, LEFT, pos=end)
    assert "bottom right" in holes(stencil)


def test_a_second_stencil_moves_over_the_first_which_stays_where_it_was_put(stencil):
    press(stencil, "T")
    click(stencil, "Add one more")
    stencil.replace_top(stencil.view.sides[1])
    assert stencil.view.accessibleDescription() == "Card 2 over Card 2 over Card 1"
    assert holes(stencil, darkest=10) == []
    press(stencil, "V")
    assert holes(stencil, darkest=10) == ["top right"]
    press(stencil, "Home")
    click(stencil, "Take it off")
    assert holes(stencil) == ["top right"]
    assert not find(stencil, "Take it off").isEnabled()


def test_every_button_of_the_overlay_has_words(stencil):
    buttons = [button for button in stencil.findChildren(QToolButton) if button.defaultAction()]
    assert {button.toolButtonStyle() for button in buttons} == {Qt.ToolButtonStyle.ToolButtonTextBesideIcon}
