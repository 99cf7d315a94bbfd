"""Edits that could otherwise break a case, or lose something, without a word."""

from casewright.scene.edits.object_removal import without_objects
from casewright.storage.load import load_pack
from tests.core.scene.cases import gannet, problems, put
from tests.qt_support import activate, answering, click, find_all


def test_a_sum_that_loses_an_object_is_a_problem_and_never_a_smaller_total(designer):
    designer.page.context.apply("Delete", without_objects(designer.case, {"rope"}))
    assert "/cards/8/puzzle/rows/3/value/sum" in [problem.pointer for problem in designer.problems()]


def test_a_number_that_was_typed_but_not_entered_is_saved(designer, example):
    designer.open("Details")
    designer.fill("Line width", "30")
    designer.press("Ctrl+S")
    assert load_pack(example).case("gannet-light").line_width == 30
    # A slow save shows its progress, and with no window manager nothing hands the keyboard back.
    activate(designer.window)
    designer.fill("Line width", "36")
    with answering("Cancel"):
        assert not designer.window.close()


def test_deleting_the_whole_case_asks_first(designer):
    designer.open_card("Card 5")
    designer.workspace.outline.part_chosen.emit("")
    with answering("Cancel"):
        click(designer.window, "Delete the case")
    assert designer.case == designer.original


def test_deleting_the_decision_names_its_endings(designer):
    designer.open_card("Card 6")
    with answering("Cancel") as asked:
        click(designer.page, "Delete the card")
    assert asked[0].count("as an ending") == 3


def test_a_word_erased_from_a_sum_can_be_left_out_with_one_click(designer):
    designer.open_card("Card 8")
    designer.bind("visitor", "kettle")
    designer.select("visitor")
    with answering("Delete"):
        designer.press("Backspace")
    designer.qtbot.waitUntil(lambda: bool(find_all(designer.window, "Leave it out of the sum")))
    click(designer.window, "Leave it out of the sum")
    assert designer.problems() == []


def test_a_clash_that_a_row_causes_points_at_that_row():
    found = problems(gannet(put("cards/oil-tally/puzzle/rows/0/word", "w-glove")))
    assert [p.pointer for p in found if p.code == "card-number-clash"] == ["/cards/3/puzzle/rows/0/word"]
