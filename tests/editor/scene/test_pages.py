"""The scene, the cards, the map and the details, in the window."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from casewright.model.scene import StringPin
from casewright.problems import Problem, pointer_to
from casewright.storage import scene_codec as codec
from tests.qt_support import answering, click, click_at, drag, find
from tests.support import editing_json


def numbers(designer):
    return [field.number for field in designer.case.fields]


def test_a_grid_is_laid_in_one_step_and_its_dividers_dragged(designer):
    with answering("Lay the grid"):
        click(designer.window, "Lay a grid")
    assert numbers(designer) == list(range(1, 31))
    drag(designer.canvas, (0.5, 0.1), (0.55, 0.3))
    boxes = [field.shape.box for field in designer.case.fields]
    assert [box.right for box in boxes[2::6]] == [box.x for box in boxes[3::6]] == pytest.approx([0.55] * 5)
    assert designer.workspace.open_pack.undo_stack.count() == 2
    designer.undo_all()


def test_fields_are_numbered_by_clicks_and_then_in_reading_order(designer):
    designer.canvas.setFocus()
    designer.press("N")
    for point in ((0.9, 0.9), (0.1, 0.5), (0.1, 0.1)):
        click_at(designer.canvas, point)
    assert numbers(designer) == [3, 5, 12, 4, 2, 6, 7, 8, 9, 10, 11, 1]
    click(designer.window, "Number in reading order")
    assert designer.case.fields == designer.original.fields


def test_a_field_drawn_by_hand_snaps_and_takes_the_free_number(designer):
    click(designer.window, "Fields")
    click_at(designer.canvas, (0.1, 0.9))
    designer.press("Del", "R")
    drag(designer.canvas, (0.004, 0.671), (0.246, 0.995))
    assert designer.case.fields[-1].number == 9
    assert designer.case.fields[-1].shape.box == pytest.approx((0, 0.6667, 0.25, 0.3333))


def test_an_object_shows_its_field_and_uses_and_a_field_its_card(designer):
    click_at(designer.canvas, designer.centre_of("logbook"))
    uses = find(designer.window, "Used by")
    assert [uses.item(row).text() for row in range(uses.count())] == [
        "The word “logbook” in chapter 1",
        "The right row C) of document A points at “logbook”",
    ]
    table = find(designer.window, "Objects and fields")
    assert [table.currentItem().text(column) for column in range(2)] == ["logbook", "5"]
    click(designer.window, "Fields")
    assert table.topLevelItem(6).text(2).startswith("Half a tide slip")
    assert table.topLevelItem(11).text(2) == "free"


def test_an_object_gets_a_second_shape_and_is_deleted_after_a_warning(designer):
    click_at(designer.canvas, designer.centre_of("key"))
    click(designer.window, "Add a shape")
    drag(designer.canvas, (0.15, 0.05), (0.2, 0.1))
    assert len(designer.case.objects[0].shapes) == 2
    with answering("Delete") as asked:
        click(designer.window, "Delete the object")
    assert "A striped string on card 2" in asked[0]
    assert [problem.code for problem in designer.problems()] == ["incomplete"]
    designer.undo_all()


def test_a_card_is_moved_and_deleted_with_the_chain_mended(designer):
    designer.open_card("Card 2")
    designer.press("Ctrl+Shift+PgUp")
    assert designer.compiled.chain.order[:4] == ("start", "tide-slip", "safe", "oil-tally")
    with answering("Delete") as asked:
        click(designer.page, "Delete the card")
    assert "It opens chapter 2" in asked[0] and "goes with it" in asked[0]
    assert designer.compiled.chain.order[:4] == ("start", "tide-slip", "oil-tally", "empty-safe")
    assert designer.problems() == []
    designer.undo_all()


def test_rows_offer_only_the_words_that_players_hold(designer):
    designer.open_card("Card 7")
    offered = [option.split()[0] for option in designer.options("Word of row A")]
    assert offered == ["kettle", "rope", "logbook", "boots", "barometer", "glove", "Pick"]


def test_changing_the_kind_of_puzzle_says_what_it_drops(designer):
    designer.open_card("Card 2")
    with answering("Cancel", "Change") as asked:
        click(designer.window, "Sum puzzle")
        assert find(designer.window, "Picture puzzle").isChecked()
        click(designer.window, "Sum puzzle")
    assert "Document C and its hint will go" in asked[0]
    assert designer.card.puzzle.next == "empty-safe"
    designer.undo_all()


def test_strings_are_dragged_pinned_and_removed(designer):
    designer.open_card("Card 2")
    drag(designer.picture("The puzzle's picture"), (0.33, 0.42), (0.2, 0.7))
    assert designer.card.puzzle.fetch[0].at == pytest.approx((0.2, 0.7))
    designer.pick("String leaves at", "Top")
    assert designer.card.string == StringPin("top")
    designer.pick("String leaves at", "Automatic")
    assert designer.card.string is None
    with answering("Delete"):
        click(designer.window, "Remove string 2")
    assert "bottle-label" not in designer.compiled.card_indexes
    assert designer.problems() == []
    designer.undo_all()


def test_tab_goes_from_a_cards_text_through_its_form(designer):
    designer.open_card("Decision")
    visited = []
    for _ in range(12):
        designer.press("Tab")
        visited.append(designer.window.focusWidget().accessibleName())
    assert visited.index("Option 1") < visited.index("Outcome of option 1") < visited.index("Option 2")


def test_a_word_is_left_out_of_a_sum(designer):
    designer.open_card("Card 8")
    find(designer.window, "Add clock").setFocus()
    designer.press("Space")
    assert designer.card.puzzle.words == ("w-oar",)


def test_a_red_herring_becomes_an_ending_with_a_safe_number(designer):
    designer.open_card("Red herring")
    click(designer.window, "Ending")
    designer.pick("Outcome", "Partly")
    assert (designer.card.ending, designer.card.number) == ("partly", 16)


def test_a_case_is_rebuilt_after_every_card_and_chapter_is_deleted(open_designer, example):
    with editing_json(example / "cases/gannet-light.json") as data:
        for key in ("cards", "start", "chapters", "fields", "objects", "image", "reputation"):
            del data[key]
    designer = open_designer(example)
    for page in ("Map", "Details", "Story book"):
        designer.open(page)
    click(designer.window, "Add a chapter")
    designer.open("Cards")
    click(designer.window, "Add the Start card")
    designer.menu("Add the decision")
    assert len(designer.compiled.chain.order) == 2
    assert sorted(card.ending for card in designer.case.cards if card.ending) == [
        "failed",
        "partly",
        "solved",
    ]
    designer.undo_all()


def test_the_map_shows_where_wrong_rows_lead_and_opens_a_card(designer):
    designer.open("Map")
    names = [tile.accessibleName() for tile in designer.page.tab.view.findChildren(QAbstractButton)]
    assert {"Wrong row: B) 10: red herring", "Wrong row: A) 12: no card", "Chapter: 2 Witnesses"} <= set(
        names
    )
    designer.qtbot.waitUntil(lambda: len(find(designer.window, "Clue board").cards) == 7)
    click(designer.window, next(name for name in names if name.startswith("Extra card: 1")))
    assert designer.card.id == "key-bow" and designer.text.hasFocus()


def test_the_map_marks_problems(designer):
    designer.open_card("Card 7")
    designer.pick("Word of row A", "barometer")
    designer.open("Map")
    designer.qtbot.waitUntil(lambda: bool(designer.page.context.problems))
    assert (
        "needed later"
        in find(designer.window, "Wrong row: A) 2: spoils a later card").accessibleDescription()
    )


def test_the_phrase_is_split_and_previewed_at_every_loss(designer):
    designer.open("Details")
    designer.fill("Reputation phrase", "the ship")
    assert designer.case.reputation == ("th", "es", "hip")
    designer.fill("Reputation cards", "2")
    designer.press("Return")
    preview = find(designer.window, "The phrase after each lost card")
    assert preview.accessibleDescription().splitlines() == ["the ship", "_ ship", "_ _"]
    designer.fill("Reputation card 1", "a")
    assert designer.case.reputation == ("a", "ship")
    designer.undo_all()


def test_play_from_here_holds_what_a_player_would(designer):
    designer.open_card("Card 8")
    designer.press("Shift+F5")
    view = designer.window.table.view
    assert (view.current.label, len(view.chapters), len(view.aside)) == ("8", 2, 3)


@pytest.mark.parametrize(
    ("pointer", "focused"),
    [
        ("/cards/1/puzzle/rows/2/word", "Word of row C"),
        ("/cards/4/puzzle/fetch/1/object", "Object of string 2"),
        ("/cards/9/puzzle/options/1/label", "Option 2"),
        ("/cards/11/number", "Card number"),
        ("/chapters/1/title", "Chapter title"),
        ("/objects/3/name", "Object name"),
        ("/fields/3/number", "Field number"),
        ("/reputation/1", "Reputation card 2"),
    ],
)
def test_a_problem_leads_to_the_very_control(designer, pointer, focused):
    designer.page.go_to(Problem("error", "", "", pointer, ""))
    assert designer.window.focusWidget().accessibleName() == focused


def test_a_problem_selects_the_very_word(designer):
    designer.page.go_to(Problem("error", "", "", "/chapters/1/paragraphs/1/1", ""))
    assert designer.text.textCursor().selectedText() == "telegram"


def test_every_place_in_a_case_can_be_shown(designer):
    def pointers(node, steps=()):
        yield pointer_to(steps)
        children = (
            node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
        )
        for step, child in children:
            if step not in ("shape", "shapes", "id", "at"):
                yield from pointers(child, (*steps, step))

    for pointer in pointers(codec.encode(designer.case)):
        designer.page.go_to(Problem("error", "", "", pointer, ""))
        assert designer.window.focusWidget().isVisible(), pointer
    assert designer.workspace.open_pack.undo_stack.count() == 0
