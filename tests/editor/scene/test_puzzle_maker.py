"""Make a puzzle, in the real window."""

import random
import shutil
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLineEdit, QPushButton

from casewright.common.made_pictures import recipe_of
from casewright.model.scene import plain_text
from casewright.resources import SAMPLES
from casewright.scene.edits.nodes import with_card
from casewright.scene.puzzles.kinds import KINDS
from casewright.scene.puzzles.things import scene_things
from casewright.translation import in_language
from casewright_editor.scene.maker.choices import PuzzleChoices
from casewright_editor.scene.maker.dialog import MakerDialog
from tests.core.puzzles.puzzle_support import EMPTY_CARD, case_with_empty_puzzle
from tests.editor.scene.test_advice import advice
from tests.pseudo_language import disguised, english_in
from tests.qt_support import LEFT, activate, all_text, answering, click, find, press, type_into


@pytest.fixture
def empty_puzzle(open_designer, tmp_path):
    def open_on(**objects):
        designer = open_designer(shutil.copytree(SAMPLES / "first-case", tmp_path / "pack"), None)
        case = case_with_empty_puzzle(designer.case.image, **objects)
        designer.page.context.apply("Prepare", replace(case, id=designer.case.id))
        designer.original = designer.case
        designer.page.context.go_to_card(EMPTY_CARD)
        return designer

    return open_on


def in_maker(designer, opener, *answers):
    """Clicks the button, and waits until the dialogs have come and gone."""
    QApplication.processEvents()
    with answering(*answers) as asked:
        click(designer.window, opener)
        designer.qtbot.waitUntil(lambda: len(asked) == len(answers) and not QApplication.activeModalWidget())
    activate(designer.window)


def pick_kind(dialog, kind):
    item = dialog.kinds.item(list(KINDS).index(kind))
    dialog.kinds.scrollToItem(item)
    QTest.mouseClick(dialog.kinds.viewport(), LEFT, pos=dialog.kinds.visualItemRect(item).center())


def shown(dialog):
    dialog.roller.finish_chosen()
    return dialog.made


def write_on_card(designer, text):
    designer.text.setFocus()
    designer.press("Ctrl+A")
    designer.type(text)


def right_row(designer):
    return designer.compiled.documents[EMPTY_CARD].right


def test_five_gestures_finish_an_empty_puzzle_in_one_undo_step(empty_puzzle, run, tmp_path):
    designer = empty_puzzle()
    assert designer.problems()
    seen = []

    def four_more_gestures(dialog):
        pick_kind(dialog, "stencils")
        click(dialog, "Hard")
        click(dialog, "Roll")
        click(dialog, "Use this puzzle")
        seen.append(dialog.made)

    in_maker(designer, "Make a puzzle…", four_more_gestures)
    assert designer.problems() == []
    assert (seen[0].order.kind, seen[0].order.difficulty) == ("stencils", 3)
    assert right_row(designer).value == seen[0].solution
    assert designer.compiled.card(designer.card.puzzle.fetch[0].card).image
    designer.press("Ctrl+S")
    assert run("validate", "--strict", tmp_path / "pack")[0] == 0
    designer.workspace.open_pack.undo_stack.undo()
    assert designer.case == designer.original


@pytest.mark.parametrize(
    ("typed", "ticks", "paragraphs"),
    [("What opens it?", True, 1), ("What opens it?", False, 2), ("Who? Nobody knows.", False, 2)],
)
def test_a_cards_own_question_stands_alone_only_if_the_designer_says_so(
    empty_puzzle, typed, ticks, paragraphs
):
    def use(dialog):
        pick_kind(dialog, "lock")
        if ticks:
            QTest.keyClick(find(dialog, "Keep the card’s question"), " ")
        click(dialog, "Use this puzzle")

    designer = empty_puzzle()
    write_on_card(designer, typed)
    in_maker(designer, "Make a puzzle…", use)
    assert designer.card.image
    assert plain_text(designer.card.paragraphs[0]) == typed
    assert len(designer.card.paragraphs) == paragraphs


def test_the_question_about_an_old_picture_goes_with_it(empty_puzzle):
    def use(dialog):
        pick_kind(dialog, "lock")
        click(dialog, "Use this puzzle")

    designer = empty_puzzle()
    write_on_card(designer, "How many gulls are there?")
    pictured = with_card(designer.case, replace(designer.card, image=designer.case.image))
    designer.page.context.apply("Prepare", pictured)
    in_maker(designer, "Make a puzzle…", use)
    (question,) = map(plain_text, designer.card.paragraphs)
    assert question.endswith("What is the code?")


@pytest.mark.parametrize("ticks", [True, False])
def test_a_reopened_puzzles_question_can_be_kept_for_another_difficulty(empty_puzzle, ticks):
    def use(dialog):
        pick_kind(dialog, "lock")
        click(dialog, "Use this puzzle")

    def ease(dialog):
        shown(dialog)
        assert not dialog.findChild(QCheckBox).isVisible()
        click(dialog, "Easy")
        if ticks:
            QTest.keyClick(find(dialog, "Keep the card’s question"), " ")
        click(dialog, "Use this puzzle")

    designer = empty_puzzle()
    in_maker(designer, "Make a puzzle…", use)
    write_on_card(designer, "What opens it?")
    in_maker(designer, "Reopen the puzzle…", ease)
    (question,) = map(plain_text, designer.card.paragraphs)
    assert (question == "What opens it?") == ticks


def test_text_that_shrinks_a_made_puzzle_gets_advice(empty_puzzle, qtbot):
    def use(dialog):
        pick_kind(dialog, "lock")
        click(dialog, "Use this puzzle")

    designer = empty_puzzle()
    in_maker(designer, "Make a puzzle…", use)
    write_on_card(designer, "Why?")
    qtbot.waitUntil(lambda: not any("full size" in text for text in advice(designer)))
    designer.press("Return", "A", "Return", "B", "Return", "C")
    qtbot.waitUntil(lambda: any("full size" in text for text in advice(designer)))


def test_the_gallery_shows_every_kind_and_a_roll_can_be_taken_back(empty_puzzle, qtbot):
    def browse(dialog):
        activate(dialog)
        first = shown(dialog)
        press(dialog, "Ctrl+R")
        assert shown(dialog).recipe != first.recipe
        click(dialog, "Back to the roll before")
        assert shown(dialog) == first
        qtbot.waitUntil(lambda: not dialog.roller.is_busy, timeout=30_000)
        tiles = [dialog.kinds.item(row).icon().pixmap(160, 80).toImage() for row in range(len(KINDS))]
        assert all(len({tile.pixel(x, 40) for x in range(160)}) > 8 for tile in tiles)
        click(dialog, "Cancel")

    designer = empty_puzzle()
    in_maker(designer, "Make a puzzle…", browse)
    assert designer.case == designer.original


def test_an_answer_that_does_not_fit_is_refused_with_what_would(empty_puzzle):
    def type_answers(dialog):
        activate(dialog)
        pick_kind(dialog, "balances")
        type_into(dialog, "Answer", "oak")
        press(dialog, "Return")
        assert dialog.isVisible()
        assert "from 12 to 99 would fit" in find(dialog, "Preview").accessibleDescription()
        assert not find(dialog, "Use this puzzle").isEnabled()
        QTest.keyClick(type_into(dialog, "Answer", "42"), "\r")

    designer = empty_puzzle()
    in_maker(designer, "Make a puzzle…", type_answers)
    assert (right_row(designer).value, designer.problems()) == ("42", [])


def test_rewording_survives_reopening_and_theming(empty_puzzle):
    def reword(dialog):
        activate(dialog)
        pick_kind(dialog, "cipher")
        shown(dialog)
        click(dialog, "Wording")
        type_into(dialog, "Question", "What did Alf write?")
        click(dialog, "Roll")
        click(dialog, "Use this puzzle")

    def dress(dialog):
        activate(dialog)
        click(dialog, "Theme")
        type_into(dialog, "The note’s heading", "FROM ALF")
        find(dialog, "Palette").activated.emit(4)
        click(dialog, "Use this puzzle")

    designer = empty_puzzle()
    in_maker(designer, "Make a puzzle…", reword)
    designer.fill("Hint", "Mind the dots.")
    before = designer.card
    in_maker(designer, "Reopen the puzzle…", dress)
    recipe = recipe_of(designer.case, designer.card.image)
    assert (recipe.find("heading").text, recipe.ground.colour) == ("FROM ALF", "#6b3b2a")
    assert list(map(plain_text, designer.card.paragraphs)) == ["What did Alf write?"]
    assert (designer.card.puzzle, before.puzzle.hint) == (before.puzzle, "Mind the dots.")
    assert designer.problems() == []


def test_objects_stand_in_for_symbols_and_the_layers_go_to_the_composer(empty_puzzle):
    def dress(dialog):
        pick_kind(dialog, "balances")
        click(dialog, "Theme")
        symbol = find(dialog, "Symbol 1")
        symbol.activated.emit(symbol.findText("fish"))
        click(dialog, "Edit its layers…")

    def look(composer):
        assert type(composer).__name__ == "ComposerDialog"
        composer.reject()

    designer = empty_puzzle()
    in_maker(designer, "Make a puzzle…", dress, look)
    assert "fish" in {layer.object for layer in recipe_of(designer.case, designer.card.image).layers}
    assert "fish = " in designer.card.puzzle.reasoning
    assert designer.problems() == []


def test_what_the_case_lacks_is_named_before_and_after(empty_puzzle, qtbot):
    def use_stencils(dialog):
        pick_kind(dialog, "stencils")
        shown(dialog)
        assert "needs a free field" in all_text(dialog)
        qtbot.waitUntil(lambda: "3 wrong rows need words" in all_text(dialog))
        dialog.resize(900, 500)
        QApplication.processEvents()
        assert (dialog.width(), dialog.height()) == (900, 500)
        click(dialog, "Use this puzzle")

    designer = empty_puzzle(mentioned=(), unmentioned=())
    in_maker(designer, "Make a puzzle…", use_stencils)
    assert "3 wrong rows need words" in designer.page.notice.message.text()


def test_every_page_is_translated_named_and_fits_a_small_screen(empty_puzzle, pseudo_language):
    with in_language("en"):
        designer = empty_puzzle()
    things = scene_things(designer.case, (900, 600))
    choices = PuzzleChoices(None, things, things, random.Random(0))
    open_pack = designer.workspace.open_pack
    dialog = MakerDialog(designer.window, open_pack, choices)
    dialog.show()
    dialog.resize(900, 500)
    for kind in KINDS:
        pick_kind(dialog, kind)
        assert shown(dialog)
        for page in ("Rows", "Wording", "Theme"):
            click(dialog, disguised(page))
            QApplication.processEvents()
            assert (dialog.width(), dialog.height()) == (900, 500)
        # The rows are in the pack's language.
        controls = (
            dialog.findChildren(QComboBox) + dialog.findChildren(QLineEdit) + dialog.findChildren(QPushButton)
        )
        names = [control.accessibleName() for control in controls]
        assert all(names)
        assert english_in(" ".join(names)) == []
    dialog.reject()
