"""What the table decides, with no table."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from casewright.common.rules import Refusal
from casewright.secrets.layout import back_layout
from casewright.secrets.play.moves import SecretsMove, SecretsSettings
from casewright.secrets.play.session import SecretsSession
from casewright.secrets.play.view import hal_view
from casewright.secrets.play.walkthrough import walkthrough
from casewright.storage.load import load_pack
from casewright.translation import ENGLISH, in_language
from tests.pseudo_language import english_in
from tests.support import EXAMPLE
from tests.view_json import to_json

CARD = load_pack(EXAMPLE).case("odile-marsh")
GRAVE, SHOE, LEAD = (secret.id for secret in CARD.secrets)

WHOLE_GAME = """
import sys
from casewright.secrets.play.moves import SecretsSettings
from casewright.secrets.play.session import SecretsSession
from casewright.storage.load import load_pack

session = SecretsSession(load_pack(sys.argv[1]).case("odile-marsh"), SecretsSettings(mode="teams"))
while not session.view.verdict:
    session.pass_time(1000)
    session.send(next(move for move in session.view.moves_on_offer if move.do == "star"))
    session.confirm("left")
print(session.view.verdict.title, [name for name in sys.modules if name.startswith(("PySide", "shiboken"))])
"""


def test_a_game_plays_to_its_end_with_no_qt_loaded():
    done = subprocess.run([sys.executable, "-c", WHOLE_GAME, EXAMPLE], capture_output=True, text=True)
    assert (done.stderr, done.stdout.strip()) == ("", "Victory for Left team []")


def test_a_clue_waits_with_its_cost_and_lapses_when_time_is_up():
    session = SecretsSession(CARD, SecretsSettings())
    session.send(SecretsMove("clue", secret=SHOE))
    assert (session.view.clue_cost_ms, session.view.moves_on_offer) == (150_000, ())
    assert "5:00 becomes 2:30" in session.view.guidance
    session.pass_time(300_000)
    assert (session.view.pending, session.state.clues) == (None, ())
    with pytest.raises(Refusal):
        session.confirm()


@pytest.mark.parametrize(("clock", "phase"), [("single", "playing"), ("per-secret", "time-up")])
def test_a_star_that_was_pending_at_the_buzzer_counts(clock, phase):
    session = SecretsSession(CARD, SecretsSettings("teams", clock))
    session.send(SecretsMove("star", secret=SHOE))
    session.pass_time(10**7)
    assert session.view.phase == phase
    session.confirm("right")
    assert [team.stars for team in session.view.teams] == [0, 1]


def test_a_saved_game_resumes_paused_with_its_names_unless_the_card_has_changed():
    session = SecretsSession(CARD, SecretsSettings("teams"), {"left": "Owls"})
    session.play(SecretsMove("star", secret=GRAVE, team="left"))
    session.pass_time(4000)
    view = SecretsSession.resume(CARD, session.saved_game()).view
    assert (view.phase, view.ms_left, view.teams[0].name) == ("paused", 296_000, "Owls")
    assert SecretsSession.resume(CARD.with_secret(0, id="other"), session.saved_game()) is None


def test_all_that_the_core_says_goes_through_the_catalogue(pseudo_language):
    secrets = tuple(replace(secret, element="1", clue="2", secret="3") for secret in CARD.secrets)
    card = replace(CARD, story="4", secrets=secrets)
    with in_language(ENGLISH):
        assert "Clue: 2" in [line.text for line in back_layout(hal_view(card)).lines]
    texts = [line.text for line in back_layout(hal_view(card)).lines]
    texts += [text for section in walkthrough(card) for text in (section.title, *section.steps)]
    session = SecretsSession(card, SecretsSettings())
    for move in (SecretsMove("resume"), SecretsMove("warn"), SecretsMove("star", secret="none")):
        with pytest.raises(Refusal) as refusal:
            session.send(move)
        texts.append(str(refusal.value))
    assert english_in(" ".join([*texts, session.view.guidance])) == []


def test_both_views_turn_into_json_and_only_hals_holds_the_story():
    session = SecretsSession(CARD, SecretsSettings("teams"))
    session.send(SecretsMove("star", secret=SHOE))
    public, hals = (
        json.dumps(to_json(view), ensure_ascii=False) for view in (session.view, session.view_for_hal)
    )
    assert json.loads(public)["pending"]["secret"] == SHOE
    texts = [CARD.story, *(text for secret in CARD.secrets for text in (secret.clue, secret.secret))]
    assert ([text in public for text in texts], [text in hals for text in texts]) == ([False] * 7, [True] * 7)
