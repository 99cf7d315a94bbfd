import json
import subprocess
import sys

import pytest

from casewright.common.rules import Refusal
from casewright.scene.play.moves import Check, Draw, Hint
from casewright.scene.play.session import SceneSession
from casewright.scene.play.solution import perfect_play
from casewright.scene.play.walkthrough import walkthrough
from casewright.scene.play.wording import tally
from casewright.storage import scene_codec
from tests.core.scene.cases import compiled, gannet
from tests.pseudo_language import english_in
from tests.support import EXAMPLE
from tests.view_json import to_json

WHOLE_GAME = """
import json, sys
from tests.view_json import to_json
from casewright.scene.play.moves import Check, Decide, Draw
from casewright.scene.play.session import SceneSession
from casewright.storage.load import load_pack
from casewright.validation import playable_case

session = SceneSession(playable_case(load_pack(sys.argv[1]), "gannet-light"))
for move in (
    Draw((7, 3)), Check("1915"), Draw((5,)), Check("12"), Draw((2,)), Draw((4, 1)), Check("047"),
    Draw((8,)), Draw((9,)), Check("21"), Draw((6,)), Decide(3),
):
    assert type(move).__name__.lower() in session.view.offers
    session.play(move)
    json.dumps(to_json(session.view))
session.judge()
print(json.dumps([to_json(session.view), [name for name in sys.modules if "PySide" in name]]))
"""


def session_at(card, *edits):
    session = SceneSession(scene_codec.decode(gannet(*edits)))
    session.start_at(card)
    return session


def test_a_game_plays_to_its_end_with_no_qt_loaded():
    printed = subprocess.check_output([sys.executable, "-c", WHOLE_GAME, str(EXAMPLE)])
    view, qt_modules = json.loads(printed)
    assert (view["outcome"], qt_modules) == ("solved", [])
    assert view["offers"] == []


def test_the_json_view_holds_no_hidden_text():
    shown = json.dumps(to_json(session_at("tide-slip").view))
    assert "Solve the picture puzzle" in shown
    for hidden in ("1915", "2-2-6", "Join the halves", "bottle", "telegram", "gloves fit"):
        assert hidden not in shown


def test_a_refused_move_changes_nothing():
    session = session_at("start")
    view = session.view
    with pytest.raises(Refusal):
        session.play(Hint())
    assert (session.view, session.saved_game().moves) == (view, ())


def test_the_view_tells_what_came_of_the_last_move():
    session = session_at("oil-tally")
    session.play(Check("12"))
    session.play(Draw((2,)))
    assert session.view.new_chapters == (2,)
    assert session.view.feedback.startswith("Card 2 fits: its string joins. Read chapter 2")


def test_all_that_the_session_says_is_translated(pseudo_language):
    session = session_at("start")
    said = []
    for _, move in perfect_play(compiled(gannet())):
        for attempt in (Draw((99,)), Hint(), Check("0"), move):
            try:
                session.play(attempt)
            except Refusal as refusal:
                said.append(str(refusal))
            view = session.view
            said += [view.guidance, view.feedback, view.hint_price, view.summary]
    said += [step for section in walkthrough(compiled(gannet())) for step in section.steps]
    session.judge()
    said += [name for name, _ in tally(session.view.rank.effort)]
    authors_words = set(english_in(json.dumps(gannet(), ensure_ascii=False))) | {"Start"}
    assert not [text for text in said if text and text.isascii()]
    assert set(english_in(" ".join(said))) <= authors_words
