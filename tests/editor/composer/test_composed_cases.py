"""From the editor's buttons to the composer, and on to the disk, the printer and the table."""

import shutil

import pdfplumber
import pytest
from PySide6.QtWidgets import QApplication

import casewright
from casewright.common.made_pictures import recipe_of
from casewright.model.shapes import bounds
from casewright.storage.load import load_pack
from casewright_editor.composer import checkpoints
from casewright_ui.pictures.cache import Pictures
from tests.editor.composer.composer_steps import centre_of, choosing, on_canvas, select_row, type_text
from tests.editor.scene.driver import Designer
from tests.qt_support import activate, answering, click, click_at, double_click_at, drag, pick_menu, press

CASE = "gannet-light"


@pytest.fixture
def designer(window, example, qtbot):
    window.edit_path(example, CASE)
    return Designer(window, qtbot)


def make_receipt(designer):
    def compose(composer):
        activate(composer)
        type_text(composer, "Roe Chandlers")
        on_canvas(composer, "C")
        drag(composer.canvas, (0.5, 0.5), (0.85, 0.3))
        click(composer, "Use this picture")

    designer.open("Cards")
    with answering(choosing("Receipt"), compose, choosing("kettle")):
        click(designer.window, "Make a picture…")
    return designer.card.image


def on_scene(designer, *answers):
    designer.canvas.setFocus()
    with answering(*answers) as asked:
        designer.press("K")
    return asked


def test_a_receipt_with_a_close_up_is_made_saved_reopened_changed_printed_and_played(
    designer, open_window, example, qtbot, choose, tmp_path, monkeypatch
):
    first = make_receipt(designer)
    designer.press("Ctrl+S")
    designer.window.close()

    def change(composer):
        assert composer.draft.recipe.find("shop").text == "Roe Chandlers"
        close_up = composer.draft.recipe.layers[-1]
        assert (close_up.look, close_up.picture.original) == ("close-up", designer.case.image)
        activate(composer)
        double_click_at(composer.canvas, centre_of(composer, "address"))
        type_text(composer, "Gannet Quay")
        press(composer, "Ctrl+Return")

    window = open_window()
    window.edit_path(example, CASE)
    designer = Designer(window, qtbot)
    designer.open("Cards")
    with answering(change):
        click(window, "Compose it…")
    designer.press("Ctrl+S")
    made = designer.card.image
    assert made != first
    assert recipe_of(load_pack(example).case(CASE), made).find("address").text == "Gannet Quay"
    assert casewright.validate(example) == []

    choose(tmp_path / "case.pdf")
    with answering("Save PDF…"):
        pick_menu(window, "Print and play")
    with pdfplumber.open(tmp_path / "case.pdf") as pdf:
        cards = next(page for page in pdf.pages if "Start" in page.extract_text() and page.images)
        start = next(word for word in cards.extract_words() if word["text"] == "Start")
        nearest = min(cards.images, key=lambda i: abs(i["x0"] - start["x0"]) + abs(i["top"] - start["top"]))
        assert nearest["width"] / nearest["height"] == pytest.approx(2, abs=0.02)

    shown = set()
    for name in ("get", "peek"):
        fetch = getattr(Pictures, name)
        monkeypatch.setattr(Pictures, name, lambda *a, fetch=fetch: shown.add(a[1]) or fetch(*a))
    window.play(example, CASE)
    press(window, "Esc")
    window.grab()
    assert made in shown


def test_a_shared_file_has_no_recipe_no_original_and_no_warning(designer, choose, tmp_path):
    original = designer.case.image

    def hide(composer):
        on_canvas(composer, "H")
        drag(composer.canvas, (0.02, 0.02), (0.1, 0.1))
        click(composer, "Use this picture")

    on_scene(designer, hide)
    choose(tmp_path / "shared.casepack")
    designer.menu("Share as one file")
    shared = load_pack(tmp_path / "shared.casepack")
    assert (shared.case(CASE).image, shared.case(CASE).recipes) == (designer.case.image, ())
    with pytest.raises(casewright.CasewrightError):
        shared.source.read(original)
    assert casewright.validate(tmp_path / "shared.casepack") == []


def test_a_second_copy_is_an_object_that_follows_its_layer_and_goes_with_it(designer):
    def plant(composer):
        on_canvas(composer, "2")
        click(composer, "Use this picture")

    def move(composer):
        select_row(composer, 0)
        on_canvas(composer, "S")
        drag(composer.canvas, (0.5, 0.5), (0.3, 0.4))
        click(composer, "Use this picture")

    def delete(composer):
        select_row(composer, 0)
        click(composer, "Delete")
        click(composer, "Use this picture")

    before = designer.case.objects
    on_scene(designer, plant, choosing("kettle"))
    assert designer.centre_of("kettle (second copy)") == pytest.approx((0.5, 0.5), abs=0.005)
    assert bounds(designer.case.objects[-1].shapes)[2:] == pytest.approx(
        bounds(before[-1].shapes)[2:], abs=0.002
    )
    on_scene(designer, move)
    assert designer.centre_of("kettle (second copy)") == pytest.approx((0.3, 0.4), abs=0.005)
    on_scene(designer, delete)
    assert designer.case.objects == before
    designer.undo_all()


def test_saving_in_the_composer_keeps_a_prop_once(designer, example):
    def plant(composer):
        composer.adder.prop("Cup")
        on_canvas(composer, "Ctrl+S")
        assert load_pack(example).case(CASE).objects[-1].name == "Cup"
        on_canvas(composer, "Shift+Left", "Ctrl+Return")

    on_scene(designer, plant)
    assert [len(thing.shapes) for thing in designer.case.objects if thing.name == "Cup"] == [1]


def test_cancelling_asks_before_changes_are_lost(designer):
    def cancel_twice(composer):
        on_canvas(composer, "T")
        press(composer, "Esc")
        click(composer, "Cancel")
        assert composer.isVisible()
        click(composer, "Cancel")

    on_scene(designer, cancel_twice, "Go on composing", "Discard the changes")
    assert designer.case == designer.original


def test_a_missing_source_leaves_the_flat_picture_in_use(designer, open_window, example, qtbot):
    original = designer.case.image
    on_scene(designer, lambda composer: on_canvas(composer, "T", "Ctrl+Return"))
    designer.press("Ctrl+S")
    designer.window.close()
    (example / original).unlink()
    assert [(p.severity, p.code) for p in casewright.validate(example)] == [("warning", "missing-source")]

    window = open_window()
    window.edit_path(example, CASE)
    designer = Designer(window, qtbot)
    flat = designer.case.image
    assert original in on_scene(designer, "Cancel")[0]
    assert designer.case == designer.original
    on_scene(designer, "Use the flat picture", lambda composer: on_canvas(composer, "G", "Ctrl+Return"))
    assert recipe_of(designer.case, designer.case.image).sources == (flat,)
    assert designer.problems() == []


def test_a_picture_in_the_making_survives_a_crash(designer, open_window, home, tmp_path, monkeypatch, qtbot):
    window = designer.window

    def crash(composer):
        on_canvas(composer, "T")
        type_text(composer, "KEEP OUT")
        open_pack = window.editor.open_pack
        qtbot.waitUntil(lambda: "KEEP OUT" in str(open_pack.unfinished), timeout=30_000)
        window.editor.save_controller.recovery.flush()
        shutil.copytree(home, tmp_path / "after")
        composer.done(0)

    monkeypatch.setattr(checkpoints, "DELAY_MS", 20)
    on_scene(designer, crash)
    assert window.editor.open_pack.unfinished is None
    monkeypatch.setenv("CASEWRIGHT_HOME", str(tmp_path / "after"))
    window.close()
    window = open_window()
    with answering("Recover"):
        window.offer_recovery()
    open_pack = window.editor.open_pack
    case = open_pack.pack.find(CASE)
    assert recipe_of(case, case.image).layers[0].text == "KEEP OUT"
    assert open_pack.pictures.get(case.image, 1)


@pytest.mark.parametrize(
    ("paper", "layer", "words", "is_upright"),
    [("Ticket", "title", "Admit One", False), ("Receipt", "shop", "Marlow & Sons", True)],
)
def test_a_secrets_card_starts_from_a_paper(window, paper, layer, words, is_upright):
    for key in ("Ctrl+N", "Ctrl+Shift+N"):
        press(window, key)
    with answering(choosing(paper), "Use this picture"):
        click(window, "Make a picture…")
    case = window.editor.open_pack.current_case
    recipe = recipe_of(case, case.image)
    assert recipe.find(layer).text == words
    assert (recipe.size[0] < recipe.size[1]) == is_upright


def test_an_elements_shapes_stay_when_its_card_is_composed(card_editor, window):
    before = card_editor.case

    def blur(composer):
        on_canvas(composer, "B", "Return")
        click_at(composer.canvas, (0.5, 0.5))
        click(composer, "Use this picture")

    with answering(blur):
        pick_menu(window, "Compose it")
    QApplication.processEvents()
    assert card_editor.case.secrets == before.secrets
    assert recipe_of(card_editor.case, card_editor.case.image).sources == (before.image,)
