"""The Scene page, in a browser."""

import pytest
from playwright.sync_api import expect

from casewright.resources import TUTORIAL
from casewright.scene.faces.content import chapter_face, line_text
from casewright.scene.play.moves import Check, Draw
from casewright.scene.play.solution import perfect_play
from tests.browser_support import DESKTOP, PHONE, serious_faults
from tests.player.web.playing import (
    box,
    button,
    compiled_case,
    copy_out,
    go_to_card,
    play_by_touch,
    slide,
    tap,
    tap_field,
)
from tests.support import EXAMPLE, editing_json

GANNET = compiled_case(EXAMPLE, "gannet-light")


@pytest.fixture
def url(exported):
    return exported(EXAMPLE, "gannet-light").as_uri()


@pytest.fixture
def page(url, visit):
    """A phone, at the scene of a new game."""
    page = visit(url)
    tap(page, "Begin", "Scene")
    return page


def test_the_tutorial_is_played_to_its_end_by_touch_with_a_reload(exported, visit):
    compiled = compiled_case(TUTORIAL, "first-case")
    page = visit(exported(TUTORIAL, "first-case").as_uri())
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    tap(page, "Begin", "Notes")
    box(page, "Notebook").fill("The bear did it.")
    tap(page, "Scene")
    moves = [move for _, move in perfect_play(compiled)]
    for index, move in enumerate(moves):
        if index == len(moves) // 2:
            page.reload()
        play_by_touch(page, compiled, move)
    expect(button(page, "Hear the verdict")).to_be_visible()
    assert "Case solved" not in page.locator("#page").text_content()
    tap(page, "Hear the verdict")
    expect(page.locator(".verdict")).to_contain_text("Case solved")
    expect(page.locator(".verdict")).to_contain_text("Master detective")
    tap(page, "Notes")
    expect(box(page, "Notebook")).to_have_value("The bear did it.")
    assert [each for each in requests if not each.startswith(("data:", "blob:"))] == [page.url]


def test_a_case_is_played_with_the_keys_alone(url, visit):
    page = visit(url, DESKTOP)
    expect(button(page, "Begin")).to_be_visible()
    page.keyboard.press("Escape")
    for _, move in perfect_play(GANNET):
        if isinstance(move, Draw):
            page.keyboard.type(" ".join(map(str, move.numbers)) + "\n")
        elif isinstance(move, Check):
            page.keyboard.type(f"s{move.solution}\n")
        else:
            page.keyboard.type("dt")
            expect(page.locator(".face-down")).to_have_count(len(GANNET.case.reputation) - 1)
            page.keyboard.type(str(move.option))
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".verdict")).to_contain_text("Case solved")


def test_two_fingers_zoom_one_pans_and_neither_picks_a_field(page):
    picture = page.locator(".stage image")
    fitted = picture.bounding_box()
    slide(page, ((170, 200), (110, 200)), ((220, 200), (280, 200)))
    page.wait_for_function(
        "w => document.querySelector('.stage image').getBoundingClientRect().width > 2.9 * w",
        arg=fitted["width"],
    )
    zoomed = picture.bounding_box()
    slide(page, ((250, 200), (150, 200)))
    page.wait_for_function(
        "x => document.querySelector('.stage image').getBoundingClientRect().x < x - 90", arg=zoomed["x"]
    )
    expect(box(page, "Card numbers")).to_have_value("")


def test_a_low_phone_gives_the_scene_the_room_and_turns_to_each_new_card(url, visit):
    page = visit(url, {**PHONE, "viewport": {"width": 390, "height": 660}})
    tap(page, "Begin", "Scene")
    assert page.locator(".stage image").bounding_box()["width"] > 380
    play_by_touch(page, GANNET, next(perfect_play(GANNET))[1])
    expect(button(page, f"Look closely: Card {GANNET.label('tide-slip')}")).to_be_in_viewport()
    play_by_touch(page, GANNET, Check("nothing"))
    expect(button(page, "Look closely: Document A")).to_be_in_viewport(ratio=0.9)


def test_a_second_tap_puts_a_field_back(page):
    for number in (1, 2, 1):
        tap_field(page, GANNET, number)
    expect(box(page, "Card numbers")).to_have_value("2")


def test_a_wrong_card_shows_its_string_ends_and_none_of_its_text(page):
    box(page, "Card numbers").fill(GANNET.label("empty-safe"))
    tap(page, "Draw")
    expect(page.locator(".misfit")).to_have_text(GANNET.label("empty-safe"))
    expect(page.locator(".feedback")).to_contain_text("It goes back.")


@pytest.mark.parametrize("width", [320, 390, 1366])
def test_the_book_keeps_the_compiled_lines_at_any_width_and_zoom(url, visit, width):
    page = visit(url, {**PHONE, "viewport": {"width": width, "height": 844}})
    tap(page, "Begin", "Book", "Larger type", "Larger type")
    chapter = chapter_face(GANNET, GANNET.case.chapters[0].id)
    lines = page.locator(".book .line")
    assert lines.all_text_contents() == [
        line_text(line) for each in chapter.paragraphs for line in each.lines
    ]
    heights = lines.evaluate_all("lines => lines.map((line) => line.offsetHeight)")
    assert max(heights) - min(heights) <= 1


def test_a_hint_tells_its_price_and_leaves_a_gap_among_the_letters(page):
    go_to_card(page, GANNET, "tide-slip")
    tap(page, "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("You have 3.")
    tap(page, "Take the hint")
    expect(page.locator(".hand")).to_contain_text(GANNET.documents["tide-slip"].hint)
    for state, move in perfect_play(GANNET):
        if state.position > 0 and state.task != "decide":
            play_by_touch(page, GANNET, move)
    tap(page, "To the decision", "Reputation card 3: Face down")
    expect(page.get_by_role("img", name="Reputation card 1: Lost")).to_be_visible()
    expect(button(page, "Reputation card 3: ES")).to_be_visible()


def test_strict_play_opens_a_document_only_to_a_listed_solution_and_its_row(url, visit):
    page = visit(url)
    page.get_by_role("checkbox", name="Strict play").tap()
    tap(page, "Begin", "Scene")
    play_by_touch(page, GANNET, next(perfect_play(GANNET))[1])
    play_by_touch(page, GANNET, Check("nothing"))
    expect(page.locator(".feedback")).to_contain_text("That is not on document A.")
    box(page, "Solution").clear()
    play_by_touch(page, GANNET, Check("7:15"))
    expect(page.locator(".feedback")).to_contain_text("24-hour clock")
    box(page, "Solution").clear()
    first, *others = GANNET.documents["tide-slip"].rows
    play_by_touch(page, GANNET, Check(first.value))
    expect(page.locator(".hand")).to_contain_text(str(first.code))
    assert not any(str(row.code) in page.locator("#page").text_content() for row in others)


def test_one_picture_is_laid_over_another_and_dragged(page):
    go_to_card(page, GANNET, "tide-slip")
    tap(page, "Cards", "Lay one over another")
    lower, upper = page.locator(".overlay-stack image").all()
    assert lower.get_attribute("href") != upper.get_attribute("href")
    assert upper.bounding_box() == pytest.approx(lower.bounding_box(), abs=1)
    slide(page, ((150, 350), (210, 350)))
    assert upper.bounding_box()["x"] - lower.bounding_box()["x"] == pytest.approx(60, abs=13)
    tap(page, "Turn")
    turned = upper.bounding_box()
    assert turned["height"] == pytest.approx(lower.bounding_box()["width"], abs=1)
    tap(page, "Add one more")
    top = page.locator(".overlay-stack image").nth(2)
    slide(page, ((210, 350), (150, 350)))
    assert lower.bounding_box()["x"] - top.bounding_box()["x"] == pytest.approx(60, abs=13)
    assert upper.bounding_box() == pytest.approx(turned, abs=1)
    tap(page, "Take it off")
    expect(top).to_have_count(0)
    assert upper.bounding_box() == pytest.approx(turned, abs=1)


def test_pencil_marks_are_saved_and_can_be_rubbed_out(page):
    tap(page, "Pencil")
    slide(page, ((100, 200), (200, 220)))
    page.reload()
    assert len(copy_out(page)["table"]["pencil"]["scene"]) == 1
    tap(page, "Pencil", "Rub out the last mark")
    expect(page.locator(".pencil-mark")).to_have_count(0)


def test_a_case_with_round_and_crooked_fields_and_no_reputation_plays(example, exported, visit):
    with editing_json(example / "cases" / "gannet-light.json") as case:
        case.update(reputation=[], case_file="")
        round_shape, *shapes = (field["shape"] for field in case["fields"])
        round_shape["ellipse"] = round_shape.pop("rect")
        for shape in shapes:
            x, y, w, h = shape.pop("rect")
            shape["polygon"] = [[x, y], [x + w, y], [x + w, y + h], [x, y + h * 0.98]]
    compiled = compiled_case(example, "gannet-light")
    page = visit(exported(example, "gannet-light").as_uri())
    tap(page, "Begin", "Scene")
    for _, move in perfect_play(compiled):
        play_by_touch(page, compiled, move)
    tap(page, "Hear the verdict")
    expect(page.locator(".verdict")).to_contain_text("Master detective")


def test_portraits_are_in_the_case_file_and_the_epilogue_waits_for_the_verdict(example, exported, visit):
    with editing_json(example / "pack.json") as manifest:
        manifest["format"] = 2
    with editing_json(example / "cases" / "gannet-light.json") as case:
        case["portraits"] = [{"image": "images/odile-marsh.png", "name": "Ines", "caption": "The cook"}]
        case["chapters"].append({"id": "after", "title": "Spring", "paragraphs": [["The lamp burns again."]]})
        case["cards"][-1]["opens"] = "after"
        case["cards"][-1]["paragraphs"] = [["The gloves ", {"text": "<fit>", "style": "italic"}]]
    page = visit(exported(example, "gannet-light").as_uri())
    expect(page.get_by_role("figure")).to_have_text("InesThe cook")
    go_to_card(page, GANNET, "wire")
    assert "The lamp burns again." not in page.locator("#page").text_content()
    go_to_card(page, GANNET, "arrest-garrick")
    expect(page.locator("p > i")).to_have_text("<fit>")
    assert "The lamp burns again." not in page.locator("#page").text_content()
    tap(page, "Hear the verdict")
    tap(page, "Epilogue")
    expect(page.get_by_text("The lamp burns again.")).to_be_in_viewport()


@pytest.mark.parametrize("device", [PHONE, {**DESKTOP, "has_touch": True}], ids=["phone", "desktop"])
def test_axe_finds_nothing_serious_and_nothing_leaves_the_screen(url, visit, device):
    page = visit(url, device)
    routes = {
        "start": [(), ("Menu",), ("How to play",), ("Menu", "Walkthrough", "Uncover a step"), ("Book",)],
        "tide-slip": [(), ("Hint",), ("Take the hint", "Cards"), ("Lay one over another",), ("Board",)],
        "wire": [(), (f"Look closely: Card {GANNET.label('wire')}",)],
        "arrest-roe": [("Hear the verdict",)],
    }
    for card, screens in routes.items():
        if card != "start":
            go_to_card(page, GANNET, card)
        for taps in screens:
            if taps and taps[0].startswith("Look closely"):
                tap(page, "Scene")
            tap(page, *taps)
            page.wait_for_selector(".scene-table")
            assert serious_faults(page) == [], taps
            assert page.locator(".scene-table").evaluate("table => table.scrollWidth <= table.clientWidth")
