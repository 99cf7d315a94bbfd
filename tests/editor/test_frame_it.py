"""Frame it, in the real window, for each picture that a case can have."""

import pytest
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QSlider

from casewright.model.shapes import bounds
from casewright.storage.load import load_pack
from casewright_ui.secrets.card import picture_proportion
from tests.editor.scene.driver import Designer
from tests.qt_support import answering, click, click_at, drag, drop_file, find, press


def framing(*steps):
    """Answers the dialog: each step is a key, or a function of the dialog."""

    def answer(dialog):
        for step in steps:
            step(dialog) if callable(step) else press(dialog, step)
        click(dialog, "Use this framing")

    return answering(answer)


def button(name):
    return lambda dialog: click(dialog, name)


def slider(name, value):
    return lambda dialog: find(dialog, name, QSlider).setValue(value)


def dragging(*points):
    return lambda dialog: drag(find(dialog, "Crop"), *points)


def shown(page):
    return page.open_pack.pictures.get(page.case.image, 128)


def centres(case):
    return [part for secret in case.secrets for part in bounds(secret.shapes).centre]


@pytest.mark.parametrize(
    ("key", "move"),
    [
        ("R", lambda x, y: (1 - y, x)),
        ("L", lambda x, y: (y, 1 - x)),
        ("H", lambda x, y: (1 - x, y)),
        ("V", lambda x, y: (x, 1 - y)),
    ],
)
def test_shapes_follow_a_turn_or_a_flip_in_one_undo_step(card_editor, window, key, move):
    before = card_editor.case
    with framing(button("Free"), key):
        press(window, "C")
    expected = [part for secret in before.secrets for part in move(*bounds(secret.shapes).centre)]
    assert centres(card_editor.case) == pytest.approx(expected, abs=1e-3)
    press(window, "Ctrl+Z")
    assert card_editor.case == before


def test_an_existing_card_keeps_its_framing(card_editor, window):
    with framing():
        press(window, "C")
    assert not card_editor.open_pack.is_modified


def test_what_a_crop_cuts_off_is_named_first(card_editor, window):
    def look(dialog):
        dragging((0.1, 0.1), (0.9, 0.6))(dialog)
        assert "the white shoe" in find(dialog, "What the crop cuts off").text()
        click(dialog, "Cancel")

    with answering(look):
        press(window, "C")
    assert not card_editor.open_pack.is_modified


def test_what_was_cut_off_is_still_named_and_comes_back_whole(card_editor, window):
    before = card_editor.case
    with framing(dragging((0.1, 0.1), (0.9, 0.6))):
        press(window, "C")
    assert card_editor.case.secrets != before.secrets

    def widen(dialog):
        assert "the white shoe" in find(dialog, "What the crop cuts off").text()
        click(dialog, "Back to the original")
        assert not dialog.focusWidget().inherits("QAbstractButton")
        press(dialog, "Return")

    with answering(widen):
        press(window, "C")
    assert card_editor.case == before


def test_a_crop_is_widened_after_saving_and_reopening(card_editor, window, open_window, example, qtbot):
    before = card_editor.case
    width = shown(card_editor).full_size.width()
    click_at(card_editor.canvas, (0.42, 0.9))
    with framing(button("Free"), dragging((1, 0.5), (0.95, 0.5)), slider("Brightness", 30)):
        press(window, "C")
    cropped = shown(card_editor).full_size.width()
    assert cropped == pytest.approx(width * 0.95, abs=1)
    left = bounds(card_editor.canvas.selected_shapes.values()).x
    qtbot.waitUntil(lambda: find(window, "Left").value() == round(left * cropped))
    press(window, "Ctrl+S")
    assert card_editor.case in load_pack(example).pack.cases
    window.close()

    again = open_window()
    again.edit_path(example, before.id)
    page = again.editor.workspace.page
    with framing(button("Back to the original")):
        click(again, "Frame it")
    assert (page.case.image, page.case.recipes) == (before.image, ())
    assert centres(page.case) == pytest.approx(centres(before), abs=1e-3)


@pytest.mark.parametrize("size", [(400, 300), (300, 600), (300, 300)])
def test_a_new_picture_fills_an_upright_card_even_when_straightened(window, tmp_path, size):
    Image.new("RGB", size, "grey").save(file := tmp_path / "new.png")
    press(window, "Ctrl+N")
    drop_file(window, file)
    page = window.editor.workspace.page
    first = shown(page)
    with framing(slider("Straighten", 80), slider("Brightness", 40)):
        press(window, "C")
    for picture in (first, shown(page)):
        width, height = picture.full_size.toTuple()
        assert width / height == pytest.approx(picture_proportion(upright=True), abs=0.01)
    greys = {shown(page).image.pixelColor(x, y).red() for x in (1, 60) for y in (1, 60)}
    assert len(greys) == 1
    assert greys.pop() > 140


def test_a_flipped_scene_keeps_each_object_in_its_field(window, example, qtbot):
    window.edit_path(example, "gannet-light")
    designer = Designer(window, qtbot)
    codes = designer.codes()
    name = designer.case.objects[0].name
    x, y = designer.centre_of(name)
    with framing("H"):
        click(window, "Frame it")
    assert designer.centre_of(name) == pytest.approx((1 - x, y), abs=1e-3)
    assert (designer.codes(), designer.problems()) == (codes, [])
    designer.undo_all()


def test_a_clue_cards_picture_is_framed(window, example, qtbot):
    window.edit_path(example, "gannet-light")
    designer = Designer(window, qtbot)
    index = next(index for index, card in enumerate(designer.case.cards) if card.image)
    designer.page.show_place(["cards", index])
    with framing("R"):
        click(window, "Frame it")
    ((path, recipe),) = designer.case.recipes
    assert path == designer.case.cards[index].image
    assert recipe.ground.original == designer.original.cards[index].image


def test_the_dialog_fits_a_small_screen(card_editor, window):
    def look(dialog):
        QApplication.processEvents()
        assert dialog.size().boundedTo(QSize(900, 500)) == dialog.size()
        apply = find(dialog, "Use this framing", QAbstractButton)
        assert apply.visibleRegion().boundingRect() == apply.rect()

    window.resize(900, 500)
    with framing(look):
        press(window, "C")


def test_a_portrait_is_framed_and_keeps_its_original(window, example, qtbot):
    window.edit_path(example, "gannet-light")
    designer = Designer(window, qtbot)
    designer.open("Details")
    Image.new("RGB", (400, 300), "grey").save(file := example.parent / "face.png")
    drop_file(window, file)
    (before,) = designer.case.portraits
    with framing("R"):
        click(window, "Frame portrait 1")
    ((path, recipe),) = designer.case.recipes
    assert (path, recipe.size) == (designer.case.portraits[0].image, (300, 400))
    assert recipe.ground.original == before.image
