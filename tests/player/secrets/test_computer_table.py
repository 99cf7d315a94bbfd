"""Playing with the computer as HAL, and the table's How to play, restart and give up."""

import random
import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPushButton

from casewright_player.secrets.how_to_play import HowToPlayDialog
from tests.core.secrets.hal_card import ADA
from tests.core.secrets.hal_games import LOOSE, WINNING, add_ada, all_wordings, hidden_texts
from tests.player.secrets.playing import HIDDEN, clock, shown, start, uncover_secrets
from tests.pseudo_language import english_in
from tests.qt_support import all_text, answering, click, find, find_all, press

INK, BOAT, RING = ADA.secrets


@pytest.fixture
def sit(window, example):
    add_ada(example)

    def sit_down(*choices):
        window.play(example, ADA.id)
        for name in (*choices, "Start the clock"):
            click(window, name)
        return window.table

    return sit_down


def ask(window, *texts):
    for text in texts:
        QTest.keyClicks(window.focusWidget(), text)
        press(window, "Return")
    return said(window)


def said(window):
    return "".join(each.accessibleDescription() for each in find_all(window, "HAL says"))


def test_one_player_wins_a_card_by_typing_and_the_shelf_remembers(window, sit):
    table = sit()
    assert ask(window, "is the skipper alive") == "Is the captain alive?\nYes"
    assert "Is the captain alive?" in all_text(find(window, "The log"))
    find(window, "The log").setFocus()
    QTest.keyClicks(window.focusWidget(), "i")
    assert ask(window, "s Ada a poet") == "Is she a poet?\nNo"
    assert "not a no" in ask(window, "Is the moon made of cheese?")
    ask(window, WINNING["ink"][0])
    assert find(window, INK.element).accessibleDescription() == "1 of 2 found"
    assert INK.secret in ask(window, WINNING["ink"][1])
    ask(window, *WINNING["boat"], *WINNING["ring"])
    press(window, "Return")
    assert window.table is table
    assert all(text in all_text(table) for text in ("Case closed", "“Will she propose?” Yes.", ADA.story))
    click(window, "Shelf")
    assert window.home.model.index(2).data() == "Ada Quill, Best: 3 stars, Solo or group"


def test_offers_and_leads_are_taken_by_key_or_mouse_and_typing_goes_on(window, sit):
    table = sit()
    assert ask(window, LOOSE) == "Do you mean…"
    click(window, "Is the captain the owner?")
    assert said(window) == "Is the captain the owner?\nNo"
    click(window, "Leads")
    click(window, "Buy the leads")
    second = table.game.view.conversation.leads[1]
    assert (clock(window), find(window, second, QPushButton).isEnabled()) == ("4:30", True)
    press(window, "Ctrl+2")
    assert said(window).startswith(second)
    assert window.focusWidget() is find(window, "Your question", QLineEdit)


def test_a_slip_to_a_clues_key_while_typing_reads_no_clue(window, sit):
    table = sit()
    for key in ("F2", "F2", "Return", "Return"):
        press(window, key)
    ask(window, "Is she a poet?")
    press(window, "Ctrl+Return")
    assert (table.game.state.clues, len(table.game.state.log)) == ((), 1)
    press(window, "F3")
    press(window, "Ctrl+Return")
    assert (BOAT.clue in said(window), clock(window)) == (True, "2:30")


def test_time_up_keeps_a_half_typed_question_and_waits_to_read_the_secret(window, sit, wait, rings):
    table = sit()
    QTest.keyClicks(window.focusWidget(), "Is she a ")
    wait(300)
    ask(window, "hush")
    assert (table.game.state.revealed, rings) == ((), [True])
    press(window, "Ctrl+U")
    assert INK.secret in said(window)
    press(window, "Return")
    assert ask(window, "poet?") == "Is she a poet?\nNo"


def test_a_game_with_the_computer_resumes_with_its_log_and_reports_its_misses(window, sit, example):
    missed = []
    sit().question_missed.connect(missed.append)
    ask(window, "Is she a poet?", "<b>Is the moon made of cheese?")
    click(window, "Shelf")
    assert missed == ["<b>Is the moon made of cheese?"]
    window.play(example, ADA.id)
    assert "Is she a poet?" in all_text(find(window, "The log"))
    assert window.table.game.state.phase == "paused"


@pytest.mark.parametrize("seed", range(3))
def test_no_widget_holds_hidden_text(window, sit, wait, seed):
    chance = random.Random(seed)
    table = sit("Two teams" if seed == 1 else "Alone or together")
    typed = []
    for _ in range(25):
        if table.game.state.phase == "over":
            break
        if chance.random() < 0.5:
            typed.append(chance.choice([LOOSE, "is it the boat", *all_wordings(ADA)]))
            ask(window, typed[-1])
        elif chance.random() < 0.1:
            wait(300)
        else:
            press(window, chance.choice(["F2", "F3", "Ctrl+L", "Ctrl+1", "Ctrl+U", "H"]))
            press(window, "Ctrl+Return")
            press(window, "Backspace")
        text = all_text(table)
        assert [hidden for hidden in hidden_texts(table.game.state, typed) if hidden in text] == []


def test_a_card_without_questions_needs_a_player_and_leaves_the_choice_alone(window, sit, example):
    start(window, example)
    click(window, "Shelf")
    assert sit().game.settings.hal == "computer"


@pytest.mark.parametrize("mode", ["Alone or together", "Two teams"])
def test_the_table_fits_a_small_screen(window, sit, wait, mode):
    window.resize(900, 500)
    sit(mode)
    ask(window, LOOSE, "w" * 290)
    for key in ("Ctrl+L", "Ctrl+Return", "F2", "Ctrl+Return", "Ctrl+P", "Return"):
        press(window, key)
        assert window.size().toTuple() == (900, 500)
    wait(300)
    assert (find(window, "Hear a secret").isEnabled(), window.width()) == (True, 900)


def test_how_to_play_explains_the_four_answers_while_the_clock_waits(window, example, wait):
    start(window, example)

    def read(dialog):
        wait(60)
        assert all(
            word in all_text(dialog) for word in ("Yes", "No", "Not exactly", "Irrelevant", "Being HAL")
        )
        click(dialog, "Close")

    with answering(read):
        press(window, "F1")
    wait(1)
    assert clock(window) == "4:59"


def test_giving_up_is_never_the_default_answer(window, example):
    start(window, example)
    uncover_secrets(window, "1")
    with answering(lambda dialog: press(dialog, "Return")):
        click(window, "Give up")
    assert len(shown(window)) == 1
    with answering("Give up and see the story"):
        click(window, "Give up")
    assert "A loose thread" in all_text(window)
    assert len(shown(window)) == len(HIDDEN) - 3


def test_restarting_drops_the_game(window, example, home):
    start(window, example)
    uncover_secrets(window, "1")
    with answering("Start again"):
        click(window, "Start again")
    assert (shown(window), find(window, "The computer").isEnabled()) == (set(), False)
    click(window, "Shelf")
    assert list(home.glob("games/*/*")) == []


def test_every_page_speaks_the_interfaces_language(pseudo_language, open_window, example, wait):
    add_ada(example)
    window = open_window()
    window.play(example, ADA.id)
    texts = [all_text(window.table)]
    press(window, "Return")
    for question in ("Is she a poet?", "Is she a poet?", LOOSE, "moon cheese", *WINNING["ink"]):
        ask(window, question)
        texts.append(all_text(window.table))
    for key in ("Ctrl+L", "Ctrl+Return", "F3", "Ctrl+Return"):
        press(window, key)
        texts.append(all_text(window.table))
    wait(300)
    texts += [
        all_text(window.table),
        *(all_text(HowToPlayDialog(window, hal)) for hal in ("player", "computer")),
    ]
    card_words = english_in(" ".join([repr(ADA), LOOSE, "moon cheese"]).lower())
    # Tooltips are escaped HTML, and name their keys.
    plain = re.sub(r"<[^>]*>|\(.*?\)", " ", " ".join(texts))
    assert set(english_in(plain.lower())) - set(card_words) == set()
