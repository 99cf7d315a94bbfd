"""The rules and the session with the computer as HAL."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import casewright
from casewright.common.rules import Refusal
from casewright.secrets.hal import replies
from casewright.secrets.play.moves import SecretsMove, SecretsSettings
from casewright.secrets.play.replay import view_after
from casewright.secrets.play.session import SecretsSession
from casewright.storage.saved_game import read_game, write_game
from tests.core.secrets.hal_card import ADA
from tests.core.secrets.hal_games import LOOSE, WINNING, add_ada, all_wordings, hidden_texts
from tests.view_json import to_json

LEADS = SecretsMove("leads")


def new_session(**settings):
    return SecretsSession(ADA, SecretsSettings(hal="computer", **settings))


def ask(session, *texts):
    for text in texts:
        session.send(SecretsMove("ask", text=text))
    return session.view.conversation


def refusal_of(session, move):
    with pytest.raises(Refusal) as refusal:
        session.play(move)
    return refusal.value.code


def test_hal_shows_which_question_it_answers_and_logs_it_under_its_element():
    talk = ask(new_session(), "is the skipper alive", "Is Ada young?")
    assert [(entry.question, entry.answer, entry.element) for entry in talk.log] == [
        ("Is the captain alive?", "yes", 2),
        ("Is she young?", "irrelevant", None),
    ]


def test_another_wording_of_an_answered_question_is_not_called_a_repeat():
    session = new_session()
    note = ask(session, "Is she a printer?", "Does she work the press?").remark.note
    assert note == "In the log, it counts as one with “Is she a printer?”"
    assert ask(session, "is she a printer").remark.note == "I have answered that before."


def test_the_last_decisive_question_wins_the_star_and_a_new_period():
    session = new_session()
    session.pass_time(60_000)
    talk = ask(session, WINNING["ink"][0])
    assert ([count.found for count in talk.decisive], session.state.stars) == ([1, 0, 0], ())
    talk = ask(session, WINNING["ink"][1])
    assert (len(session.state.stars), session.state.ms_left) == (1, 300_000)
    assert talk.remark.reading == ADA.secrets[0].secret
    ask(session, *WINNING["boat"], *WINNING["ring"])
    assert session.view.verdict.title == "Case closed"


def test_only_a_new_answer_passes_the_turn_and_the_asking_team_gets_the_star():
    session = new_session(mode="teams")
    ask(session, "Is the moon made of cheese?", LOOSE)
    assert session.state.turn == "left"
    first, last = WINNING["ink"]
    assert len(ask(session, first, first).log) == 1
    assert session.state.turn == "right"
    ask(session, last)
    assert ([team.stars for team in session.view.teams], session.state.turn) == ([0, 1], "right")


def test_an_offer_is_answered_only_when_it_is_taken_even_at_the_buzzer():
    session = new_session()
    talk = ask(session, LOOSE)
    assert (talk.offers[0], talk.log) == ("Is the captain the owner?", ())
    session.pass_time(300_000)
    assert refusal_of(session, SecretsMove("ask", text=LOOSE)) == "wrong-phase"
    assert refusal_of(session, SecretsMove("offer", option=0)) == "unknown-option"
    session.send(SecretsMove("offer", option=1))
    talk = session.view.conversation
    assert (talk.offers, talk.remark.answer) == ((), "no")


def test_leads_show_their_price_cost_it_and_stay_until_they_are_asked():
    session = new_session()
    session.send(LEADS)
    assert "5:00 becomes 4:30" in session.view.guidance
    session.confirm()
    first, *others = session.view.conversation.leads
    session.send(SecretsMove("lead", option=1))
    talk = session.view.conversation
    assert (session.state.ms_left, talk.log[0].question, list(talk.leads)) == (270_000, first, others)
    session.pass_time(240_000)
    assert refusal_of(session, LEADS) == "no-time"


def test_leads_that_are_not_there_cost_nothing():
    card = replace(ADA, questions=tuple(replace(question, lead=False) for question in ADA.questions))
    session = SecretsSession(card, SecretsSettings(hal="computer"))
    assert (refusal_of(session, LEADS), LEADS in session.view.moves_on_offer) == ("no-leads", False)


def test_time_paid_for_leads_earns_no_clue():
    session = new_session(clock="single", seconds=600)
    session.play(LEADS)
    session.pass_time(179_999)
    assert session.view.clues_on_offer == ()
    session.pass_time(1)
    assert len(session.view.clues_on_offer) == 3


def test_at_time_up_the_computer_reads_out_the_secret_that_is_farthest_off():
    session = new_session()
    ask(session, WINNING["ink"][0], WINNING["ring"][0])
    session.pass_time(300_000)
    (reveal,) = session.view.moves_on_offer
    session.send(reveal)
    session.send(SecretsMove("resume"))
    ask(session, *WINNING["boat"])
    assert (session.state.revealed, session.state.stars) == (("boat",), ())


def test_the_harder_game_has_only_yes_and_no():
    talk = ask(new_session(yes_no_only=True), "Is she young?", "Is she the owner of the ring?")
    assert [entry.answer for entry in talk.log] == ["no"]


def test_each_kind_of_hal_refuses_the_other_kinds_moves():
    assert refusal_of(new_session(), SecretsMove("star", secret="ink")) == "hal-is-computer"
    assert refusal_of(new_session(), SecretsMove("answer", answer="yes")) == "hal-is-computer"
    assert refusal_of(SecretsSession(ADA, SecretsSettings()), SecretsMove("ask", text="?")) == "hal-is-player"
    assert view_after(replace(ADA, questions=()), {"hal": "computer"}, [{"do": "start"}])["refused"] == [0]


def test_giving_up_keeps_the_stars_and_shows_the_story():
    session = new_session()
    ask(session, *WINNING["ink"])
    session.send(SecretsMove("give-up"))
    assert (session.view.verdict.title, session.view.story) == ("A loose thread", ADA.story)


def test_a_saved_game_replays_without_the_matcher(tmp_path, monkeypatch):
    session = new_session()
    session.play(LEADS)
    talk = ask(session, "is the skipper alive", "Is the moon made of cheese?", LOOSE)
    write_game(tmp_path / "game.json", session.saved_game())
    monkeypatch.delattr(replies, "reply_to")
    resumed = SecretsSession.resume(ADA, read_game(tmp_path / "game.json", "secrets"))
    assert resumed.view.conversation == replace(talk, can_ask=False)
    others = tuple(question for question in ADA.questions if question.id != "alive")
    assert SecretsSession.resume(replace(ADA, questions=others), session.saved_game()) is None


@pytest.mark.parametrize(("hal", "number"), [("player", 1), ("computer", 2)])
def test_only_a_game_with_the_computer_needs_the_second_format(tmp_path, hal, number):
    write_game(tmp_path / "game.json", SecretsSession(ADA, SecretsSettings(hal=hal)).saved_game())
    assert json.loads((tmp_path / "game.json").read_text())["format"] == number


def test_replay_prints_the_log_and_the_offers(example):
    add_ada(example)
    moves = [
        {"do": "start"},
        {"do": "ask", "text": "is the skipper alive"},
        {"do": "ask", "text": "x", "reply": "answer"},
        {"do": "ask", "text": "x", "reply": "answer", "questions": [{"question": "gone", "text": "x"}]},
        {"do": "lead", "option": 10**30},
        {"do": "ask", "text": "ß雨🙂" * 50_000},
        {"do": "ask", "text": LOOSE},
    ]
    view = casewright.replay(example, ADA.id, {"settings": {"hal": "computer"}, "moves": moves})
    assert view["log"] == [{"question": "Is the captain alive?", "answer": "yes"}]
    assert (view["offers"][0], view["refused"]) == ("Is the captain the owner?", [2, 3, 4])


def test_the_author_learns_of_misses_and_of_offers_that_nobody_took():
    session = new_session()
    ask(session, "Is the moon made of cheese?", "Is she a poet?", LOOSE)
    assert session.missed_questions() == ["Is the moon made of cheese?", LOOSE]
    session.send(SecretsMove("offer", option=1))
    assert session.missed_questions() == ["Is the moon made of cheese?"]


def test_a_game_among_people_never_loads_the_matcher():
    script = (
        "import sys, casewright.secrets.play.session; print('casewright.secrets.hal.bank' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


settings = st.builds(
    SecretsSettings,
    mode=st.sampled_from(["cooperative", "teams"]),
    clock=st.sampled_from(["per-secret", "single"]),
    yes_no_only=st.booleans(),
    hal=st.just("computer"),
)
harmless_words = st.sampled_from(
    ["is", "she", "the", "ring", "boat", "cuff", "not", "it", "and", "press", "?"]
)
typed = st.one_of(
    st.sampled_from([LOOSE, *all_wordings(ADA)]), st.lists(harmless_words).map(" ".join), st.text(max_size=20)
)
# Text is asked, a small number picks a move that is on offer, and a large one is time.
steps = st.lists(
    st.one_of(typed, st.integers(0, 9), st.sampled_from([1000, 200_000])), min_size=5, max_size=30
)


@given(settings, steps)
def test_no_view_or_offer_holds_hidden_text_and_the_saved_game_agrees(settings, steps):
    session = SecretsSession(ADA, settings)
    typed_texts = []
    for step in steps:
        view = session.view
        if view.verdict:
            break
        if isinstance(step, str):
            if view.conversation.can_ask:
                typed_texts.append(step)
                ask(session, step)
        elif step >= 1000:
            session.pass_time(step)
        elif view.pending:
            session.confirm()
        else:
            session.send(view.moves_on_offer[step % len(view.moves_on_offer)])
        shown = json.dumps(to_json(session.view), ensure_ascii=False)
        assert [text for text in hidden_texts(session.state, typed_texts) if text in shown] == []
    assert SecretsSession(ADA, settings, moves=session.moves).state == session.state
