"""Secrets cards, played in the exported page as players do."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from casewright.games import replay_game
from casewright.storage.saved_game import decode_game
from tests.browser_support import DESKTOP, PHONE, serious_faults
from tests.core.secrets.hal_card import ADA
from tests.core.secrets.hal_games import LOOSE, WINNING, add_ada, all_wordings
from tests.support import EXAMPLE

HIDDEN = [ADA.story, *(text for secret in ADA.secrets for text in (secret.clue, secret.secret))]
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})"
MARKUP = "<img src=x></script>"


@pytest.fixture(scope="module")
def file(exported, tmp_path_factory):
    pack = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("pack") / "example")
    add_ada(pack)
    return exported(pack, ADA.id)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def ask(page, text):
    page.get_by_label("Your question").fill(text)
    page.keyboard.press("Enter")


def shown(page):
    markup = page.locator("#page").inner_html()
    return [text for text in HIDDEN if text in markup]


def let_pass(page, seconds):
    page.evaluate("(ms) => { const now = Date.now; Date.now = () => now() + ms; }", seconds * 1000)


def saved_game(page):
    tap(page, "Menu", "Copy the saved game")
    text = page.get_by_label("Saved game", exact=True).input_value()
    tap(page, "Close")
    return decode_game(json.loads(text), "secrets", "game")


def test_the_source_holds_nothing_of_the_card(file):
    source = file.read_text(encoding="utf-8")
    assert [text for text in (*HIDDEN, *all_wordings(ADA)) if text in source] == []


def test_a_solo_card_is_won_by_touch_with_a_reload_on_the_way(visit, file):
    page = visit(file.as_uri(), PHONE)
    expect(button(page, "Start the clock")).to_be_visible()
    assert serious_faults(page) == []
    tap(page, "Start the clock", "Leads", "Buy the leads")
    page.locator(".s-options button").first.tap()
    ask(page, LOOSE)
    expect(page.get_by_text("Do you mean…")).to_be_visible()
    assert shown(page) == []
    assert serious_faults(page) == []
    # After a question about the captain, HAL asks who "she" is.
    ask(page, WINNING["ink"][0])
    tap(page, "Has she forged something? (Ada Quill)")
    ask(page, WINNING["ink"][1])
    page.reload()
    tap(page, "Resume", "Clue: the ring", "Read the clue", "Log")
    expect(page.get_by_label("The log")).to_contain_text("Has she forged something?")
    expect(page.get_by_role("timer")).to_contain_text("2:")
    assert shown(page) == [ADA.secrets[0].secret, ADA.secrets[2].clue]
    for question in (*WINNING["boat"], *WINNING["ring"]):
        ask(page, question)
    expect(page.get_by_role("heading", name="Case closed")).to_be_visible()
    assert ADA.story in shown(page)
    assert serious_faults(page) == []
    assert replay_game(ADA, saved_game(page))["stars"] == 3


def test_hals_side_lies_behind_a_cover_and_teams_play_without_storage(visit, file):
    page = visit(file.as_uri(), PHONE, first_script=NO_STORAGE)
    tap(page, "A player", "Two teams")
    page.get_by_label("Left team").fill(MARKUP)
    tap(page, "Brief HAL")
    assert shown(page) == []
    tap(page, "Only HAL is looking")
    assert shown(page) == HIDDEN
    tap(page, "Hide this and start the clock", "Warn", "Yes")
    assert shown(page) == []
    assert serious_faults(page) == []
    tap(page, "HAL's side")
    assert shown(page) == []
    tap(page, "Only HAL is looking", "Guessed: the ring", MARKUP)
    assert shown(page) == HIDDEN
    assert serious_faults(page) == []
    tap(page, "Hide the story")
    assert shown(page) == [ADA.secrets[2].secret]
    let_pass(page, 300)
    tap(page, "Read out: the toy boat", "Show the secret", "Resume", "Guessed: the inky cuff", MARKUP)
    expect(page.get_by_role("heading", name=f"Victory for {MARKUP}")).to_be_visible()
    assert replay_game(ADA, saved_game(page))["team_stars"] == {"left": 2, "right": 0}


def test_a_double_tap_buys_nothing(visit, file):
    page = visit(file.as_uri(), PHONE)
    tap(page, "Start the clock")
    is_reached = button(page, "Leads").evaluate(
        """(leads) => {
            leads.click();
            const buy = document.querySelector(".s-uncovering");
            const { x, y } = buy.getBoundingClientRect();
            return document.elementFromPoint(x + 20, y + 20) === buy;
        }"""
    )
    assert not is_reached


def test_the_keys_alone_play_a_game_on_the_single_clock(visit, file):
    page = visit(file.as_uri(), DESKTOP)
    for name in ("A player", "One for all three", "Brief HAL"):
        button(page, name).press("Enter")
    page.keyboard.press("Enter")
    assert shown(page) == []
    for key in ("u", "Enter", "q", "Enter", "1", "Enter", "Escape"):
        page.keyboard.press(key)
    assert shown(page) == []
    let_pass(page, 180)
    expect(page.get_by_text("A clue has been earned.")).to_be_visible()
    for key in ("q", "Enter", "2", "Control+Enter", "3", "Control+Enter", "Control+z"):
        page.keyboard.press(key)
    assert shown(page) == [ADA.secrets[0].clue, ADA.secrets[1].secret]
    assert serious_faults(page) == []
    let_pass(page, 420)
    expect(page.get_by_role("heading", name="Time is up. A loose thread")).to_be_visible()
