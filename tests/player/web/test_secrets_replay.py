"""The page's Secrets rules, session and matcher agree with Python's."""

import json
import os
import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest
import snowballstemmer
from playwright.sync_api import Error

from casewright.common.rules import Refusal
from casewright.errors import ContentError
from casewright.games import replay_game
from casewright.resources import SAMPLES
from casewright.secrets.hal.bank import question_bank
from casewright.secrets.hal.vocabulary import vocabulary_data
from casewright.secrets.play.moves import ANSWERS, TEAMS, SecretsMove, SecretsSettings, decode_move, encode
from casewright.secrets.play.session import SecretsSession
from casewright.storage.load import load_pack
from casewright.storage.saved_game import decode_game
from casewright_player.web.document import page_html
from casewright_player.web.secrets.data import rules_data, shared_tables
from casewright_player.web.secrets.matcher import stemmer_rules
from casewright_player.web.secrets.view import view_data
from tests.core.secrets.german_card import ADA_DE
from tests.core.secrets.hal_card import ADA, FAMILY
from tests.core.secrets.night_files_theories import THEORIES

# More rounds play more games, on more of the cards: five take in all of The Night Files.
ROUNDS = int(os.environ.get("CASEWRIGHT_PAGE_ROUNDS", "1"))
ODD_WORDS = [
    "constructor",
    "__proto__",
    "STRASSE",
    "Straße",
    "ΟΔΟΣ",
    "İı",
    "父親",
    "أبوه",
    "पिता",
    "😀",
    "x²",
    "ﬁre",
]
VERBS = ["start", "pause", "resume", "warn", "pass", "leads"]
REPLAY_ALL = "([id, games]) => Promise.all(games.map((game) => casewright.replay(id, game)))"
PLAY_SESSION = """async ([id, settings, steps]) => {
    const { SecretsSession } = await import("casewright/secrets/session.js");
    const { unpacked } = await import("casewright/shell/packed.js");
    const card = unpacked().content.cases.find((entry) => entry.id === id).data;
    const session = new SecretsSession(card, settings, {left: " Owls "});
    const views = steps.map(([method, argument]) => {
        session[method](argument);
        return [session.view(), session.viewForHal()];
    });
    return JSON.stringify([views, session.moves]);
}"""


@cache
def cards_of(language):
    if language == "de":
        return [ADA_DE]
    night_files = load_pack(SAMPLES / "night-files").pack.cases
    return [ADA, replace(ADA, id="mute", questions=()), FAMILY, *night_files[: 3 * ROUNDS]]


@pytest.fixture(scope="module", params=["en", "de"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def rules_page(qapp, browser, language, tmp_path_factory):
    """The exported script and tables, without the pictures, which are slow to make."""
    entries = [{"id": card.id, "kind": "secrets", "data": rules_data(card)} for card in cards_of(language)]
    content = {"cases": entries, "secrets": shared_tables(language)}
    file = tmp_path_factory.mktemp("rules") / "page.html"
    file.write_bytes(page_html("Rules", ["shell", "secrets"], "shell/main.js", content, []))
    page = browser.new_page()
    page.goto(file.as_uri())
    page.evaluate("casewright.replay('ada-quill', {settings: {}, moves: []})")
    yield page
    page.close()


def random_settings(chance, hal):
    return SecretsSettings(
        mode=chance.choice(["cooperative", "teams"]),
        clock=chance.choice(["per-secret", "single"]),
        seconds=chance.choice([45, 300, 720]),
        yes_no_only=chance.random() < 0.3,
        first_team=chance.choice(TEAMS),
        hal=hal,
    )


def with_typo(chance, word):
    at = chance.randrange(len(word))
    head = word[:at]
    tail = word[at:]
    swapped = tail[1:2] + tail[:1] + tail[2:]
    return head + chance.choice(
        [tail[1:], tail[0] + tail, "e" + tail[1:], swapped, tail + "ing", tail + "'s"]
    )


def random_question(chance, card):
    bank = question_bank(card)
    vocabulary = bank.vocabulary
    texts = [each.text for each in bank.wordings] or ["Is it?"]
    decisive = [each.text for each in bank.wordings if each.question.decisive]
    words = chance.choice(
        chance.choice([texts, texts, decisive or texts, THEORIES.get(card.id, texts)])
    ).split()
    for _ in range(chance.choice([0, 1, 1, 2, 2, 3])):
        at = chance.randrange(len(words))
        idea = bank.idea(words[at])
        alike = [" ".join(phrase) for phrase in sorted(idea.phrases | idea.opposites)]
        pronouns = sorted({*vocabulary.person_pronouns, *vocabulary.thing_pronouns})
        changes = [
            with_typo(chance, words[at]),
            with_typo(chance, words[at]),
            words[at].upper(),
            chance.choice(alike),
            chance.choice(pronouns),
            chance.choice(pronouns),
            f"{chance.choice(sorted(vocabulary.negations))} {words[at]}",
            f"{chance.choice(sorted(vocabulary.open_question_words))} {words[at]}",
            f"{words[at]} {chance.choice(sorted(vocabulary.conjunctions))} {chance.choice(texts)}",
            chance.choice(chance.choice(texts).split()),
            chance.choice(list(vocabulary_data(card.language)["contractions"])),
            chance.choice(ODD_WORDS),
            "?",
        ]
        words[at] = chance.choice(changes) or "?"
        words = " ".join(words).split() or ["?"]
    if chance.random() < 0.06:
        words = chance.choices(sorted(bank.idea_stems) or ODD_WORDS, k=chance.choice([0, 3, 6, 45]))
    return " ".join(words)


def random_move(chance, card):
    secret = chance.choice([*(each.id for each in card.secrets), "constructor"])
    moves = [
        SecretsMove(chance.choice(VERBS)),
        SecretsMove("resume"),
        SecretsMove("wait", ms=chance.choice([0, 1, 999, 29_999, 180_000, 300_000])),
        SecretsMove("answer", answer=chance.choice(ANSWERS)),
        SecretsMove(chance.choice(["clue", "reveal"]), secret=secret),
        SecretsMove("star", secret=secret, team=chance.choice([*TEAMS, None])),
        SecretsMove(chance.choice(["offer", "lead"]), option=chance.randint(-1, 4)),
        SecretsMove("ask", text="Is it?", reply=chance.choice(["answer", "offers", "nothing"])),
    ]
    return SecretsMove("give-up") if chance.random() < 0.01 else chance.choice(moves)


def random_step(chance, card, session):
    """The page's name for one of the session's methods, and its argument. Python's has been called."""
    view = session.view
    roll = chance.random()
    if view.pending and roll < 0.7:
        team = chance.choice(TEAMS) if view.teams and view.pending.do == "star" else None
        session.confirm(team)
        return "confirm", team
    if roll > 0.88:
        ms = chance.choice([100, 20_500, 190_000]) if roll > 0.95 else 1234
        session.pass_time(ms)
        return "passTime", ms
    if roll > 0.85:
        session.undo()
        return "undo", None
    if view.pending:
        session.cancel()
        return "cancel", None
    move = chance.choice(view.moves_on_offer or [SecretsMove("give-up")])
    if view.conversation and view.conversation.can_ask and roll < 0.65:
        move = SecretsMove("ask", text=random_question(chance, card))
    with suppress(Refusal):
        session.send(move)
    return "send", encode(move)


def as_json(value):
    return json.loads(json.dumps(value))


def test_replay_equals_the_commands_on_random_games(rules_page, language):
    chance = random.Random(1)
    codes = set()
    for card in cards_of(language)[:2]:
        games = []
        for _ in range(150 * ROUNDS):
            settings = encode(random_settings(chance, chance.choice(["player", "computer"])))
            moves = [SecretsMove("start"), *(random_move(chance, card) for _ in range(chance.randint(0, 25)))]
            given = {key: value for key, value in settings.items() if chance.random() < 0.8}
            games.append({"settings": given, "moves": list(map(encode, moves))})
        for game, view in zip(games, rules_page.evaluate(REPLAY_ALL, [card.id, games]), strict=True):
            assert view == replay_game(card, decode_game(game, "secrets", "game")), game
            codes.update(refusal["code"] for refusal in view["refusals"])
    assert len(codes) >= 12


def test_typed_questions_get_the_same_replies_and_the_table_the_same_views(rules_page, language):
    chance = random.Random(2)
    replies = set()
    for card in cards_of(language):
        for hal in ["player", "player", "computer", "computer", "computer"] * ROUNDS:
            settings = random_settings(chance, hal if card.questions else "player")
            session = SecretsSession(card, settings, {"left": " Owls "})
            steps = []
            expected = []
            while len(steps) < 70 and session.state.phase != "over":
                steps.append(random_step(chance, card, session))
                expected.append(as_json([view_data(session.view), view_data(session.view_for_hal)]))
            views, moves = json.loads(rules_page.evaluate(PLAY_SESSION, [card.id, encode(settings), steps]))
            for step, shown, wanted in zip(steps, views, expected, strict=True):
                assert shown == wanted, (card.id, step)
            assert list(map(decode_move, moves)) == session.moves
            replies.update(move.reply for move in session.moves)
    assert replies >= {"answer", "offers", "nothing"}


def test_replay_matches_questions_afresh(rules_page, language):
    chance = random.Random(3)
    for card in cards_of(language):
        games = []
        for _ in range(12 * ROUNDS):
            moves = [{"do": "start"}]
            for _ in range(6):
                moves.append({"do": "ask", "text": random_question(chance, card)})
            games.append({"settings": {"hal": "computer"}, "moves": moves})
        for game, view in zip(games, rules_page.evaluate(REPLAY_ALL, [card.id, games]), strict=True):
            assert view == replay_game(card, decode_game(game, "secrets", "game")), game


@pytest.mark.parametrize("language", ["en"], indirect=True)
def test_pronouns_mean_the_same_people(rules_page):
    lines = ["Is her mother a poet?", "Is her uncle a poet?", "Did her father hit her brother?", "Is it?"]
    texts = ["Is she young?", "Is he ill?", "Is he abroad?", "Is she dead?", "Is her brother ill?"]
    games = [
        {
            "settings": {"hal": "computer"},
            "moves": [{"do": "start"}, {"do": "ask", "text": line}, {"do": "ask", "text": text}],
        }
        for line in lines
        for text in texts
    ]
    for game, view in zip(games, rules_page.evaluate(REPLAY_ALL, [FAMILY.id, games]), strict=True):
        assert view == replay_game(FAMILY, decode_game(game, "secrets", "game")), game


def test_the_stemmer_agrees_with_snowball(rules_page, language):
    name = vocabulary_data(language)["stemmer"]
    known = sorted({word for card in cards_of(language) for word in question_bank(card).spellings})
    endings = "s es ed ing ly ies ied ness ation ful ement e en er est ung lich heit keit ig end et st erin"
    chance = random.Random(4)
    words = [*known, *(word + "".join(chance.sample(endings.split(), n)) for word in known for n in (1, 2))]
    stems = rules_page.evaluate(
        """async ([rules, words]) => {
            const { stemmerOf } = await import("casewright/secrets/hal/stemmer.js");
            return words.split(" ").map(stemmerOf(rules)).join(" ");
        }""",
        [stemmer_rules(name), " ".join(words)],
    )
    expected = snowballstemmer.stemmer(name).stemWords(words)
    assert [each for each in zip(words, stems.split(" "), expected, strict=True) if each[1] != each[2]] == []


@pytest.mark.parametrize("language", ["de"], indirect=True)
def test_replay_refuses_what_the_command_refuses(rules_page):
    bad_settings = [{"mode": "duel"}, {"seconds": 0}, {"seconds": "5"}, {"strict": True}]
    bad_moves = [{"do": "toString"}, {"do": "wait"}, {"do": "wait", "ms": -1}, {"do": "pass", "team": "left"}]
    games = [{"settings": settings, "moves": []} for settings in bad_settings]
    games += [{"settings": {}, "moves": [move]} for move in bad_moves]
    for game in games:
        with pytest.raises(ContentError):
            decode_game(game, "secrets", "game")
        with pytest.raises(Error, match="a Secrets game"):
            rules_page.evaluate(REPLAY_ALL, [ADA_DE.id, [game]])
