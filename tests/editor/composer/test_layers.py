"""Editing layers with the mouse and the keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QScrollArea

from casewright.model.layers import LayerId, TextLayer
from casewright.model.recipe_limits import LAYERS
from casewright.model.shapes import Box
from casewright.pictures.composing.renderer import Renderer
from casewright.pictures.composing.stationery.papers import PAPERS, newspaper
from casewright.storage.recipe_codec import require_storable
from casewright_editor.composer.gallery import ask_clue_paper, ask_secrets_paper, ask_thing
from tests.app import test_every_screen as every_screen
from tests.app.test_translation import foreign_pack  # noqa: F401
from tests.editor.composer.composer_steps import centre_of, choosing, on_canvas, pick, select_row, type_text
from tests.pseudo_language import disguised, english_in
from tests.qt_support import (
    all_text,
    answering,
    click,
    click_at,
    double_click_at,
    drag,
    drop_file,
    find,
    press,
    type_into,
)
from tests.support import quadrants

CONTROL = Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def word(composer):
    """One upright text in the middle, selected."""
    layer = TextLayer(LayerId("word"), Box(600, 300, 400, 200), "Word")
    composer.draft.edit("Start", replace(composer.draft.recipe, layers=(layer,)))
    click_at(composer.canvas, (0.5, 0.5))
    return lambda: composer.draft.recipe.find("word")


def test_a_drag_moves_a_layer_in_one_undo_step(composer, word):
    drag(composer.canvas, (0.5, 0.5), (0.55, 0.5), (0.6, 0.7), keys=CONTROL)
    assert word().box == pytest.approx((760, 460, 400, 200))
    on_canvas(composer, "Ctrl+Z")
    assert word().box == (600, 300, 400, 200)
    on_canvas(composer, "Ctrl+Shift+Z", "Left", "Shift+Up")
    assert word().box == pytest.approx((759, 450, 400, 200))


def test_a_layer_snaps_to_the_edge_and_escape_cancels_a_drag(composer, word):
    drag(composer.canvas, (0.5, 0.5), (0.128, 0.5), release=False)
    press(composer, "Esc")
    assert word().box.x == 600
    drag(composer.canvas, (0.5, 0.5), (0.128, 0.5))
    assert word().box.x == pytest.approx(0, abs=0.02)


def test_a_corner_scales_the_letters_and_a_side_does_not(composer, word):
    drag(composer.canvas, (0.625, 0.625), (0.75, 0.75), keys=CONTROL)
    assert (*word().box, word().lettering.size) == pytest.approx((600, 300, 600, 300, 78))
    drag(composer.canvas, (0.75, 0.5625), (0.875, 0.5625), keys=CONTROL)
    assert (*word().box, word().lettering.size) == pytest.approx((600, 300, 800, 300, 78))


def test_the_knob_turns_a_layer_about_its_centre(composer, word):
    canvas = composer.canvas
    knob = canvas.to_picture(canvas.to_widget((0.5, 0.375)) - QPointF(0, 24))
    drag(canvas, knob, (0.8, 0.51), keys=SHIFT)
    assert (word().rotation, word().box.centre) == (90, pytest.approx((800, 400)))


def test_layers_are_duplicated_reordered_copied_and_deleted(composer, word):
    def order():
        return [layer.id for layer in composer.draft.recipe.layers]

    on_canvas(composer, "Ctrl+D")
    original, copy = order()
    assert composer.draft.recipe.find(copy).box != word().box
    click(composer, "Send backward")
    assert order() == [copy, original]
    on_canvas(composer, "Ctrl+X", "Ctrl+V")
    assert order() == [original, copy]
    select_row(composer, 1)
    click(composer, "Delete")
    assert order() == [copy]


def test_a_papers_words_are_typed_over_in_turn(composer):
    find(composer, "Words 1").setFocus(Qt.FocusReason.TabFocusReason)
    for text in ("Vane Ltd", "Pier Road", "Tar", "2", "Oil", "3", "Rags", "4", "DUE", "9", "Goodbye"):
        type_text(composer, text)
        press(composer, "Tab")
    found = composer.draft.recipe.find
    assert [found(each).text for each in ("shop", "address", "thanks")] == [
        "Vane Ltd",
        "Pier Road",
        "Goodbye",
    ]
    assert found("items").rows + found("total").rows == (
        ("Tar", "2"),
        ("Oil", "3"),
        ("Rags", "4"),
        ("DUE", "9"),
    )
    press(composer, "Ctrl+Z")
    assert composer.draft.recipe.find("thanks").text == "Thank you"


def test_a_table_gains_and_loses_rows_and_columns(composer):
    double_click_at(composer.canvas, centre_of(composer, "total"))
    click(composer, "Add a row")
    type_text(composer, "TIP")
    press(composer, "Tab")
    click(composer, "Add a column")
    assert composer.draft.recipe.find("total").rows == (("TOTAL", "8.85", ""), ("TIP", "", ""))
    click(composer, "Delete column")
    click(composer, "Delete row")
    assert composer.draft.recipe.find("total").rows == (("TIP", ""),)


def test_properties_change_the_layer(composer, word):
    pick(composer, "Font", "Handwriting")
    click(composer, "Bold")
    type_into(composer, "Angle", "15")
    press(composer, "Return")
    assert (word().lettering.font, word().lettering.bold, word().rotation) == ("hand", True, 15)


def test_a_small_shape_is_not_filled_by_its_border_and_is_not_said_to_have_words(composer):
    on_canvas(composer, "S", "R")
    drag(composer.canvas, (0.5, 0.5), (0.52, 0.54))
    (mark,) = composer.draft.selected[0].marks
    assert mark.stroke.width <= mark.box.w / 9
    assert "words" not in composer.canvas.tool.advice()


def test_a_cut_out_is_darkened_to_suit_its_place(composer):
    with answering(choosing("kettle")):
        on_canvas(composer, "O")
    before = Renderer(composer.adder.open_pack.source.read).flatten(composer.draft.recipe)
    type_into(composer, "Brightness", "-60")
    press(composer, "Return")
    after = Renderer(composer.adder.open_pack.source.read).flatten(composer.draft.recipe)
    assert sum(after.convert("L").tobytes()) < sum(before.convert("L").tobytes())


def add_every_kind(composer, choose, tmp_path):
    composer.draft.edit("Empty", replace(composer.draft.recipe, layers=()))
    quadrants().save(tmp_path / "photo.png")
    choose(tmp_path / "photo.png")
    on_canvas(composer, "T", "G", "I")
    for key in "BHNARE":
        on_canvas(composer, key)
        drag(composer.canvas, (0.2, 0.2), (0.3, 0.4))
    composer.adder.paper()
    composer.adder.prop("Postmark")
    with answering(lambda gallery: gallery.accept()):
        on_canvas(composer, "O")
    assert len(composer.draft.recipe.layers) == 12


def test_every_control_of_every_kind_leaves_a_picture_that_can_be_kept(composer, choose, tmp_path):
    area = composer.findChild(QScrollArea)
    add_every_kind(composer, choose, tmp_path)
    for index in range(12):
        select_row(composer, index)
        assert area.widget().minimumSizeHint().width() <= area.viewport().width()
        before = composer.draft.selected
        for box in composer.findChildren(QDoubleSpinBox):
            box.stepUp()
        for box in composer.findChildren(QCheckBox)[::-1]:
            box.click()
        assert composer.draft.selected != before
        assert not composer.notice.isVisible()
    require_storable(composer.draft.recipe)
    assert Renderer(composer.adder.open_pack.source.read).flatten(composer.draft.recipe, 0.2).size == (
        320,
        160,
    )


@pytest.mark.usefixtures("foreign_pack")
def test_it_is_translated_and_fits_a_small_screen(composer, choose, tmp_path):
    add_every_kind(composer, choose, tmp_path)
    for index in range(12):
        select_row(composer, index)
        lines = [line for line in all_text(composer).splitlines() if not line.startswith("<")]
        assert disguised("Layers") in lines
        assert {word for line in lines for word in english_in(line)} <= {"Casewright"}
    every_screen.test_controls_have_names_keys_are_unambiguous_and_labels_are_plain(composer)
    every_screen.test_it_fits_a_small_screen(composer)


@pytest.mark.usefixtures("foreign_pack")
@pytest.mark.parametrize("gallery", [ask_clue_paper, ask_secrets_paper, ask_thing])
def test_the_galleries_are_translated_and_fit_a_small_screen(gallery, window, example):
    def inspect(dialog):
        names = [dialog.list.item(index).text() for index in range(dialog.list.count())]
        lines = [line for line in all_text(dialog).splitlines() if not line.startswith("<")]
        assert names and disguised("Use this one") in lines
        assert {word for line in (*lines, *names) for word in english_in(line)} <= {"Casewright"}
        assert dialog.size().boundedTo(window.size()) == dialog.size()
        every_screen.test_controls_have_names_keys_are_unambiguous_and_labels_are_plain(dialog)
        every_screen.test_it_fits_a_small_screen(dialog)
        dialog.accept()

    window.edit_path(example, "gannet-light")
    window.resize(900, 500)
    page = window.editor.workspace.page
    case = [page.case] if gallery is ask_thing else []
    with answering(inspect):
        assert gallery(page, page.open_pack, *case)


def test_each_layer_of_every_paper_can_be_selected_unchanged(composer):
    for paper in PAPERS.values():
        recipe = paper.make()
        composer.draft.edit("Start", recipe, select=())
        for layer in recipe.layers[::-1]:
            on_canvas(composer, "PgDown")
            assert composer.draft.selection == (layer.id,)
        assert composer.draft.recipe == recipe


def test_a_papers_empty_photograph_takes_a_dropped_picture_or_an_object(composer, tmp_path):
    composer.draft.edit("Start", newspaper())
    quadrants().save(tmp_path / "photo.png")
    drop_file(composer, tmp_path / "photo.png")
    assert composer.draft.recipe.find("photograph").picture.original_size == (120, 80)
    click_at(composer.canvas, centre_of(composer, "photograph"))
    with answering(choosing("kettle")):
        click(composer, "Show an object…")
    picture = composer.draft.recipe.find("photograph").picture
    assert picture.original == composer.adder.case.image
    assert picture.crop.w < 0.5


def test_one_layer_too_many_is_refused_with_the_limit(composer, word):
    layers = tuple(replace(word(), id=LayerId(f"word-{n}")) for n in range(LAYERS))
    full = replace(composer.draft.recipe, layers=layers)
    composer.draft.edit("Fill", full, select=["word-0"])
    on_canvas(composer, "Ctrl+D")
    assert composer.notice.isVisible()
    assert "at most 200 layers" in composer.notice.message.text()
    assert composer.draft.recipe == full


def test_damaged_layers_on_the_clipboard_change_nothing(composer):
    before = composer.draft.recipe
    for data in (b"", b"[1]", b'{"a": {"size": [0, 0]}}', b"\xff"):
        composer.notice.hide()
        held = QMimeData()
        held.setData("application/x-casewright-layers", data)
        QGuiApplication.clipboard().setMimeData(held)
        on_canvas(composer, "Ctrl+V")
        QGuiApplication.clipboard().clear()
        assert composer.notice.isVisible()
        assert composer.draft.recipe == before
