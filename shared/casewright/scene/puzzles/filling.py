"""The edit that puts a made puzzle on a card."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from casewright.common.made_pictures import with_card_picture
from casewright.model.node import replaced_at
from casewright.model.scene import (
    Card,
    CardId,
    Fetch,
    MarkedWord,
    ObjectId,
    Row,
    SceneCase,
    SumValue,
    plain_text,
)
from casewright.scene.compile.compiler import Compiled
from casewright.scene.edits import cards, puzzles, wrong_rows
from casewright.scene.edits.nodes import find, get, with_card, with_puzzle
from casewright.scene.edits.numbers import row_numbers, unfree_numbers
from casewright.scene.edits.rows import held_passages, held_words, picture_puzzle
from casewright.scene.puzzles.furniture import STRING_ROOM
from casewright.scene.puzzles.in_case import (
    StoredPuzzle,
    own_question,
    question_place,
    stored_puzzle,
    whole_text,
)
from casewright.scene.puzzles.maker import MadePuzzle
from casewright.scene.puzzles.things import Thing, Things
from casewright.translation import tr, tr_plural


@dataclass(frozen=True)
class FilledCase:
    """`missing` has a sentence for each thing that the case lacks. The rest is filled in all the same."""

    case: SceneCase
    missing: tuple[str, ...]


def fetchable_things(compiled: Compiled, card: CardId, things: Things) -> list[Thing]:
    """Those that could lead to this card's extra card, the best first: they lie in a free field."""
    stored = stored_puzzle(compiled.case, card)
    own = stored.string if stored and stored.string else Fetch()
    taken = unfree_numbers(compiled, card) - {compiled.targets.field_number(own.object)}
    # The rows need the words that players hold, so the fields of those are spared.
    text = " ".join(plain_text(passage.text.runs) for passage in held_passages(compiled, card)).casefold()
    spoken = {thing.number for thing in things if thing.name.casefold() in text}
    spoken.update(compiled.targets.of_words([word.mark.id]).number for word in held_words(compiled, card))
    spoken.update(row_numbers(compiled))
    free = [
        thing
        for thing in things
        if thing.id == own.object or (thing.is_clear and not thing.has_twin and thing.number not in taken)
    ]
    return sorted(free, key=lambda thing: (thing.id != own.object, thing.number in spoken))


def lack_of_field() -> str:
    return tr(
        "The extra card needs a free field. Outline an object in a field whose number no card has "
        "and no earlier row leads to. Then reopen the puzzle."
    )


def with_made_puzzle(
    case: SceneCase, card: CardId, made: MadePuzzle, paths: Sequence[str], check: wrong_rows.Check
) -> FilledCase:
    """`paths` are those of its flattened recipes. The card's other paragraphs, and its rows' words, stay."""
    earlier = stored_puzzle(case, card)
    case = _with_question(case, card, made.wording.question, earlier)
    case = with_card_picture(case, card, paths[0], made.recipe)
    case = _with_rows(case, card, made)
    case = _with_extra(case, card, made, paths[-1], earlier.string if earlier else None)
    filled = _with_words(case, card, random.Random(made.order.seed), check)
    if made.extra and made.order.fetched is None:
        return replace(filled, missing=(*filled.missing, lack_of_field()))
    return filled


def missing_words(case: SceneCase, card: CardId, check: wrong_rows.Check) -> tuple[str, ...]:
    """What any puzzle on this card would lack, by a trial with made-up rows."""
    puzzle = picture_puzzle(case, card)
    right_first = sorted(puzzle.rows, key=lambda row: not row.correct)
    rows = tuple(replace(row, value=str(place), correct=place == 0) for place, row in enumerate(right_first))
    trial = with_puzzle(case, card, replace(puzzle, rows=rows))
    return _with_words(trial, card, random.Random(0), check).missing


def _with_words(case: SceneCase, card: CardId, dice: random.Random, check: wrong_rows.Check) -> FilledCase:
    case, lacks_right, lacking = wrong_rows.with_missing_words_suggested(case, card, dice, check)
    missing = []
    if lacks_right:
        missing.append(
            tr(
                "The right row needs a word for an object whose field is free. "
                "Mention one in text that players hold, and choose it as that row’s word."
            )
        )
    if lacking:
        missing.append(
            tr_plural(
                "{count} wrong row needs a word. Mention another object that lies in a free field, "
                "in text that players hold. Then click “Suggest wrong rows”.",
                "{count} wrong rows need words. Mention more objects that lie in free fields, "
                "in text that players hold. Then click “Suggest wrong rows”.",
                lacking,
            )
        )
    return FilledCase(case, tuple(missing))


def _with_question(case: SceneCase, card_id: CardId, text: str, earlier: StoredPuzzle | None) -> SceneCase:
    card = get(case.cards, card_id)
    place = question_place(card)
    if text == own_question(card):
        return case
    if place is None or not (earlier or _asks_about_picture(card)):
        written = (paragraph for paragraph in card.paragraphs if plain_text(paragraph).strip())
        paragraphs = (*written, (text,))
    elif earlier and text == earlier.texts.question:
        return case
    else:
        paragraphs = replaced_at(card.paragraphs, place, (text,))
    return with_card(case, replace(card, paragraphs=paragraphs))


def _asks_about_picture(card: Card) -> bool:
    """Such a question goes with its picture, unless something may point at one of its words."""
    place = question_place(card)
    if not card.image or place is None or plain_text(card.paragraphs[place]) != own_question(card):
        return False
    return not any(isinstance(run, MarkedWord) for run in card.paragraphs[place])


def _with_rows(case: SceneCase, card: CardId, made: MadePuzzle) -> SceneCase:
    """The right row keeps its word wherever it moves, and so the next card keeps its number."""

    def value(text: str, objects: tuple[ObjectId, ...]) -> str | SumValue:
        return SumValue(objects) if objects else text

    puzzle = picture_puzzle(case, card)
    right, *wrong = sorted(puzzle.rows, key=lambda row: not row.correct)
    rows: list[Row] = [
        replace(row, value=value(mistake.value, mistake.objects), correct=False)
        for row, mistake in zip(wrong, made.wrong, strict=True)
    ]
    rows.insert(made.place, replace(right, value=value(made.solution, made.summed), correct=True))
    texts = made.wording
    return with_puzzle(
        case, card, replace(puzzle, rows=tuple(rows), hint=texts.hint, reasoning=texts.reasoning)
    )


def _with_extra(case: SceneCase, card: CardId, made: MadePuzzle, path: str, own: Fetch | None) -> SceneCase:
    extra_card = find(case.cards, own.card) if own else None
    if made.extra is None:
        return cards.without_card(case, extra_card.id) if extra_card else case
    if extra_card is None:
        case, added = puzzles.with_new_string(case, card)
        extra_card = get(case.cards, added)
    if whole_text(extra_card) != made.wording.extra:
        case = with_card(case, replace(extra_card, paragraphs=((made.wording.extra,),)))
    case = with_card_picture(case, extra_card.id, path, made.extra)
    width, height = made.recipe.size
    # On the mount's corner, where the pin hides none of the object.
    pin = round((STRING_ROOM.right - 22) / width, 3), round((STRING_ROOM.y + 22) / height, 3)
    puzzle = picture_puzzle(case, card)
    strings = tuple(
        replace(string, object=made.order.fetched, at=string.at or pin)
        if string.card == extra_card.id
        else string
        for string in puzzle.fetch
    )
    return with_puzzle(case, card, replace(puzzle, fetch=strings))
