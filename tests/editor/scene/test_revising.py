"""Revisions to the example, through the window. Codes follow or a problem says why, and undo is exact."""

import json

import pytest
from PIL import Image

from casewright.model.shapes import bounds
from casewright.storage import scene_codec as codec
from tests.qt_support import all_text, answering, click, click_at, drag, find, find_all
from tests.support import editing_json, snapshot

PAGES = ("Story book", "Cards", "Map", "Details", "Scene")


def labels(designer):
    return [designer.compiled.label(card) for card in designer.compiled.chain.order]


def test_added_words_move_the_codes(designer):
    designer.open("Story book")
    designer.put_cursor(before="kettle")
    designer.type("old copper ")
    assert (designer.codes()["w-kettle"], designer.codes()["w-logbook"]) == ("2-1-8", "2-2-8")
    designer.qtbot.waitUntil(lambda: designer.text.margins.tags["w-kettle"].text.startswith("2-1-8"))
    assert designer.problems() == []
    assert designer.workspace.open_pack.undo_stack.count() == 1
    designer.undo_all()


def test_an_inserted_paragraph_renumbers_those_after_it(designer):
    designer.open("Story book")
    designer.put_cursor(after="own stairs.")
    designer.press("Return")
    assert designer.case == designer.original
    designer.type("The gulls are quiet.")
    assert (designer.codes()["w-kettle"], designer.codes()["w-barometer"]) == ("3-1-6", "8-1-2")
    assert designer.problems() == []
    designer.undo_all()


def test_a_new_line_width_moves_the_codes(designer):
    designer.open("Details")
    designer.fill("Line width", "30")
    designer.press("Return")
    assert (designer.case.line_width, designer.codes()["w-rope"]) == (30, "2-2-4")
    assert designer.problems() == []
    designer.undo_all()


def test_a_moved_object_renumbers_its_card_and_an_ending_steps_aside(designer):
    drag(designer.canvas, designer.centre_of("clock"), (0.9, 0.5))
    assert labels(designer)[-2] == "13"
    assert designer.compiled.label("arrest-ines") == "16"
    assert designer.problems() == []
    designer.undo_all()


def test_an_object_moved_into_a_used_field_is_named_as_the_cause(designer):
    drag(designer.canvas, designer.centre_of("telegram"), (0.68, 0.45))
    (problem,) = designer.problems()
    assert problem.code == "card-number-clash" and "“telegram” lies in field 7" in problem.message
    designer.qtbot.waitUntil(lambda: bool(find_all(designer.window, "Clear the clash")))
    with answering("Close") as asked:
        click(designer.window, "Clear the clash")
    assert "however the fields are numbered" in asked[0] and "“telegram” lies in field 7" in asked[0]
    designer.undo_all()


def test_taking_a_used_number_swaps_the_fields_and_their_cards(designer):
    click(designer.window, "Fields")
    click_at(designer.canvas, (0.6, 0.4))
    designer.fill("Field number", "3")
    designer.press("Return")
    assert [field.number for field in designer.case.fields][:7] == [1, 2, 7, 4, 5, 6, 3]
    assert (designer.compiled.label("tide-slip"), designer.compiled.label("other-half")) == ("3", "7")
    assert designer.problems() == []
    designer.undo_all()


def test_one_button_clears_a_clash_in_one_undo_step(designer):
    click(designer.window, "Fields")
    click_at(designer.canvas, (0.9, 0.02))
    designer.fill("Field number", "1")
    designer.press("Return")
    clashing = designer.case
    assert "card-number-clash" in {problem.code for problem in designer.problems()}
    designer.qtbot.waitUntil(lambda: bool(find_all(designer.window, "Clear the clash")))
    click(designer.window, "Clear the clash")
    assert designer.problems() == []
    assert sum(a != b for a, b in zip(clashing.fields, designer.case.fields, strict=True)) == 2
    assert "is now" in designer.page.notice.message.text()
    designer.press("Ctrl+Z")
    assert designer.case == clashing
    designer.undo_all()


def test_a_card_inserted_mid_chain_is_linked_both_ways(designer):
    designer.open_card("Card 5")
    designer.menu("Add a text puzzle")
    designer.type("The kettle has boiled dry.")
    assert {problem.code for problem in designer.problems()} == {"incomplete"}
    designer.bind("kettle")
    assert labels(designer) == ["Start", "7", "5", "2", "12", "8", "9", "6"]
    assert {problem.code for problem in designer.problems()} == {"wrong-row-spoils"}
    designer.undo_all()


def test_wider_art_is_aligned_by_two_pairs_of_points(designer, example, choose, tmp_path):
    old = Image.open(example / designer.case.image)
    wide = Image.new("RGB", (old.width * 3 // 2, old.height))
    wide.paste(old, (old.width // 2, 0))
    wide.save(tmp_path / "wide.png")

    def align(dialog):
        for x, y in ((0.1, 0.2), (0.85, 0.8)):
            click_at(find(dialog, "Old picture"), (x, y))
            click_at(find(dialog, "New picture"), ((x + 0.5) / 1.5, y))
        click(dialog, "Move the shapes")

    choose(tmp_path / "wide.png")
    with answering(align):
        designer.menu("Choose a picture")
    assert designer.case.image.startswith("images/wide")
    for before, after in zip(designer.original.objects, designer.case.objects, strict=True):
        x, y = bounds(before.shapes).centre
        assert bounds(after.shapes).centre == pytest.approx(((x + 0.5) / 1.5, y), abs=0.002)
    assert designer.problems() == []
    designer.undo_all()


def test_looking_at_everything_and_saving_changes_no_file(designer, example):
    before = snapshot(example)
    designer.open("Cards")
    for _ in designer.case.cards:
        designer.press("Alt+PgDown")
    for page in PAGES:
        designer.open(page)
    assert designer.workspace.open_pack.undo_stack.count() == 0
    designer.press("Ctrl+S")
    assert snapshot(example) == before


def test_no_page_shows_an_id(designer):
    for page in PAGES:
        designer.open(page)
    designer.open_card("Card 2")
    shown = all_text(designer.window) + " ".join(designer.options("Card") + designer.options("Word of row A"))
    assert [id_ for id_ in ("w-rope", "hook-glove", "key-bow", "empty-safe") if id_ in shown] == []


def test_other_tools_keys_survive_edits(open_designer, example):
    def tag(node):
        for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            tag(child)
        if isinstance(node, dict):
            node["x-note"] = [1]

    with editing_json(example / "cases/gannet-light.json") as data:
        tag(data)
    designer = open_designer(example)
    drag(designer.canvas, designer.centre_of("kettle"), (0.88, 0.85))
    with answering("Lay the grid"):
        designer.press("G")
    designer.open("Story book")
    for word in ("Pet", "ket"):
        designer.put_cursor(after=word)
        designer.type("t")
    designer.bind("rope", "boots")
    designer.open_card("padded the oil tally")
    click(designer.window, "Shuffle")
    designer.fill("Solution of row A", "99")
    designer.pick("String colour", "Pink")
    click(designer.page, "Move the card down")
    assert json.dumps(codec.encode(designer.case)).count("x-note") == json.dumps(data).count("x-note")
    designer.undo_all()


def test_an_undo_shows_the_page_that_it_changed(designer):
    designer.open_card("Card 9")
    designer.text.setFocus()
    designer.type("So. ")
    designer.open("Scene")
    designer.press("Ctrl+Z")
    assert designer.text.isVisible() and designer.card.id == "last-signal"
