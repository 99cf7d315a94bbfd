import json
import re
from collections import Counter
from datetime import date
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

import casewright
from casewright.model.scene import PicturePuzzle, SumPuzzle, SumValue, TextPuzzle, plain_text
from casewright.resources import SAMPLES, sample_packs
from casewright.scene.compile.chain import fetches, right_row
from casewright.scene.compile.compiler import compile_case
from casewright.scene.edits.rows import rows_to_held_cards
from casewright.scene.play.moves import encode_move
from casewright.scene.play.solution import moves_to
from casewright.scene.puzzles.in_case import proof_fault, stored_puzzle
from casewright.storage.codec import parse_case
from casewright.storage.load import load_pack

ROOT = Path(__file__).parents[2]
FULL_SIZE = ["last-curtain", "to-be-called-for"]


def scene(name):
    return compile_case(load_pack(SAMPLES / name).case(name))


@pytest.mark.parametrize("pack", sample_packs(), ids=lambda pack: pack.name)
def test_a_sample_passes_strictly_and_ships_only_pictures_that_it_uses_and_has_sources_for(run, pack):
    assert run("validate", "--strict", pack)[:2] == (0, "")
    shipped = {file.stem for file in pack.glob("images/*")}
    loaded = load_pack(pack).pack
    recipes = {path: recipe for case in loaded.cases for path, recipe in case.recipes}
    originals = {path for recipe in recipes.values() for path in recipe.sources}
    assert shipped == {Path(path).stem for path in (*loaded.pictures, *originals)}
    made = {Path(path).stem for path in recipes}
    art = ROOT / "samples/art" / pack.name.removesuffix("-de")
    assert shipped - made == {file.stem for file in art.glob("*.svg")}


@pytest.mark.parametrize("name", ["first-case", *FULL_SIZE])
def test_a_scene_sample_is_replayed_to_all_three_endings(name):
    compiled = scene(name)
    moves = [encode_move(move) for move in moves_to(compiled, compiled.chain.order[-1])]
    games = ({"settings": {}, "moves": [*moves, {"do": "decide", "option": n}]} for n in (1, 2, 3))
    views = [casewright.replay(SAMPLES / name, name, game) for game in games]
    assert sorted(view["outcome"] for view in views) == ["failed", "partly", "solved"]
    assert all((view["refused"], view["wrong_draws"]) == ([], 0) for view in views)


def test_the_deck_has_two_cards_at_each_difficulty():
    cards = load_pack(SAMPLES / "night-files").pack.cases
    assert Counter(card.difficulty for card in cards) == dict.fromkeys(range(1, 8), 2)


@pytest.mark.parametrize("name", FULL_SIZE)
def test_a_full_size_case_has_the_full_counts(name):
    compiled = scene(name)
    case = compiled.case
    assert (len(case.fields), len(case.cards), len(compiled.documents), len(case.reputation)) == (
        30,
        31,
        10,
        9,
    )
    assert sum(len(plain_text(p).split()) for chapter in case.chapters for p in chapter.paragraphs) >= 2000
    assert case.case_file
    with Image.open(SAMPLES / name / case.image) as picture:
        assert picture.width >= 3600


def test_the_full_size_case_uses_every_mechanism():
    compiled = scene("last-curtain")
    puzzles = [card.puzzle for card in compiled.case.cards]
    rights = [open_pack.right for open_pack in compiled.documents.values()]
    assert {type(puzzle) for puzzle in puzzles if fetches(puzzle)} == {TextPuzzle, PicturePuzzle}
    assert any(isinstance(puzzle, SumPuzzle) for puzzle in puzzles)
    assert any(isinstance(right_row(p).value, SumValue) for p in puzzles if isinstance(p, PicturePuzzle))
    assert any(row.word.passage.card for row in rights)
    targets = [link.target for card in compiled.chain.order for link in compiled.chain.links[card]]
    assert any(word.mark.number for target in targets for word in target.words)
    assert "herring" in compiled.chain.roles.values()


def test_the_made_case_ships_ten_proved_puzzles_that_no_held_card_gives_away():
    compiled = scene("to-be-called-for")
    puzzles = [stored_puzzle(compiled.case, card) for card in compiled.documents]
    assert len({puzzle.order.kind for puzzle in puzzles}) == 10
    difficulties = [puzzle.order.difficulty for puzzle in puzzles]
    assert difficulties == sorted(difficulties)
    assert not any(proof_fault(compiled, card) for card in compiled.documents)
    assert not any(rows_to_held_cards(compiled, card) for card in compiled.documents)


def test_the_day_of_the_made_cases_timetable_follows_from_the_book_and_the_case_file():
    compiled = scene("to-be-called-for")
    case = compiled.case
    book = " ".join(plain_text(p) for chapter in case.chapters for p in chapter.paragraphs)
    notes = " ".join(map(plain_text, compiled.card("keepers-notes").paragraphs))
    week = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    today, year = re.search(r"(\w+) 31 December (\d+)", case.case_file).groups()
    assert today == week[date(int(year), 12, 31).weekday()]
    assert "for the last time on Boxing Day, through the first snow" in book
    visit = date(int(year), 12, 26).weekday()
    assert f"{week[visit]} is market day" in notes
    assert "right at noon every Sunday" in notes
    layers = stored_puzzle(case, "branch-lines").recipe.layers
    counted_nights = [layer.text.split()[0] for layer in layers if layer.id.startswith("slow")]
    assert counted_nights == [day[:3] for day in ("Sunday", *week[:visit])]


def test_the_ink_on_the_made_cases_cipher_hides_what_the_book_and_the_lock_have_told():
    compiled = scene("to-be-called-for")
    layers = stored_puzzle(compiled.case, "in-the-lining").recipe.layers
    hidden = "".join(layer.text for layer in layers if layer.id.startswith("known"))
    book = " ".join(plain_text(p) for chapter in compiled.case.chapters for p in chapter.paragraphs)
    train = re.search(r"boat train, the (\d)\.(\d\d)", book)
    assert hidden == train[1] + train[2] + compiled.documents["the-lock"].right.value


def test_the_labels_of_the_made_cases_last_puzzle_can_be_true_in_just_one_way():
    compiled = scene("to-be-called-for")
    stored = stored_puzzle(compiled.case, "know-your-shelves")
    things = [layer.object for layer in stored.recipe.layers if layer.object]
    labels = [layer.text for layer in stored.recipe.layers if layer.id.startswith("claim")]

    def holds(label, true):
        fields = [compiled.targets.field_number(thing) for thing in true]
        return {
            "The one that I spun on Sundays is true.": "globe" in true,
            "Just one of those in odd fields is true.": sum(field % 2 for field in fields) == 1,
            "The two boats are both true, or both false.": ("liner" in true) == ("yacht" in true),
            "The one that a mother begged me to keep is false.": "pig" not in true,
            "The fields of the true ones add up to less than 60.": sum(fields) < 60,
            "More of these six are true than false.": len(true) > 3,
        }[label]

    guesses = (set(true) for count in range(7) for true in combinations(things, count))
    pairs = list(zip(things, labels, strict=True))
    fitting = [true for true in guesses if true == {thing for thing, label in pairs if holds(label, true)}]
    assert fitting == [set(stored.order.summed)]


def test_the_made_case_has_planted_things_portraits_and_pictured_endings():
    case = scene("to-be-called-for").case
    endings = [card for card in case.cards if card.ending]
    assert any(layer.object for layer in dict(case.recipes)[case.image].layers)
    assert len(case.portraits) == 3
    assert len(endings) == 3
    assert all(card.image and card.opens for card in endings)
    assert sum(file.stat().st_size for file in SAMPLES.glob("to-be-called-for/images/*")) < 10_000_000


def test_the_manuals_example_card_is_valid():
    text = re.search(r"```json\n(.*?)```", (ROOT / "docs/format.md").read_text(encoding="utf-8"), re.DOTALL)[
        1
    ]
    assert parse_case(text.encode(), json.loads(text)["id"]).name == "Ada Quill"
