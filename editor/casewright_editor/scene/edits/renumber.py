"""Clearing clashes of numbers by changing as few fields as possible."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count, islice, product

from casewright.errors import CasewrightError
from casewright.scene.compile import Compiled, compile_case
from casewright.scene.documents import Document, comparable
from casewright.scene.model import CardId, SceneCase
from casewright.scene.naming import Names, capitalised
from casewright.scene.targets import Target
from casewright_editor.scene.edits.fields import with_numbers
from casewright_editor.scene.edits.number_search import Apart, fewest_changes
from casewright_editor.scene.edits.numbers import misnumbered, with_safe_numbers

_SPARE_NUMBERS = 12


class NoRenumbering(CasewrightError):
    """Its text says why."""


@dataclass(frozen=True)
class _Pair:
    """Two numbers that should differ, each with the name of what has it."""

    first: Target
    second: Target
    names: tuple[str, str]


def renumbered(case: SceneCase) -> SceneCase:
    """Fields trade the numbers that they have, and take new ones only if that cannot work.

    Endings and red herrings step aside by themselves, which costs no field its number.
    """
    compiled = compile_case(case)
    numbers = [field.number for field in case.fields]
    needed = [_apart(compiled, pair) or _refuse(compiled, pair) for pair in _needed_pairs(compiled)]
    needed += (Apart(((a, 1), (b, -1)), 0) for a, b in combinations(range(len(numbers)), 2))
    wished = [rule for pair in _wished_pairs(compiled) if (rule := _apart(compiled, pair))]
    kept = [rule for rule in wished if rule.holds(numbers)]
    own = list(dict.fromkeys((*_by_use(compiled), *range(1, len(numbers) + 1))))
    spare = list(islice((n for n in count(1) if n not in own), _SPARE_NUMBERS + len(compiled.stack)))
    for rules, pool in ((needed + kept, own), (needed, own), (needed, own + spare)):
        if (found := fewest_changes(numbers, rules, pool)) is not None:
            case = with_numbers(case, found)
            return with_safe_numbers(case, misnumbered(case))
    raise NoRenumbering("Too many cards depend on the same few fields. Move an object to a free field.")


def _by_use(compiled: Compiled) -> list[int]:
    """The fields' numbers, first those that matter least."""
    rows = (row for document in compiled.documents.values() for row in document.rows)
    uses = Counter([*(row.target.number for row in rows), *compiled.stack, *compiled.stack])
    return sorted((field.number for field in compiled.case.fields), key=uses.__getitem__)


def _drawn(compiled: Compiled) -> dict[CardId, Target]:
    chain = compiled.chain
    return {
        card: links[0].target
        for card, links in chain.arrivals.items()
        if chain.roles[card] != "ending" and card != compiled.case.start and links[0].target.number
    }


def _needed_pairs(compiled: Compiled) -> Iterator[_Pair]:
    names = Names(compiled)
    for (first, one), (second, other) in combinations(_drawn(compiled).items(), 2):
        yield _Pair(one, other, (names.card_by_text(first), names.card_by_text(second)))
    for document in compiled.documents.values():
        yield from _row_pairs(document)


def _row_pairs(document: Document) -> Iterator[_Pair]:
    for one, other in combinations(document.rows, 2):
        names = f"row {one.label}", f"row {other.label} of document {document.letter}"
        if one.correct != other.correct and one.target.number and other.target.number:
            yield _Pair(one.target, other.target, names)
        first, second = (row.summed or _typed(row.value) for row in (one, other))
        if (one.summed or other.summed) and first.number and second.number:
            yield _Pair(first, second, names)


def _typed(value: str) -> Target:
    text = comparable(value)
    return Target(int(text) if text.isdecimal() and len(text) < 10 and text[0] != "0" else None)


def _wished_pairs(compiled: Compiled) -> Iterator[_Pair]:
    """A renumbering should not make a wrong row spoil a later card, nor take a red herring's number."""
    chain, drawn = compiled.chain, _drawn(compiled)
    for document in compiled.documents.values():
        step = chain.held_from.get(document.card, len(chain.order))
        later = [target for card, target in drawn.items() if chain.held_from[card] > step]
        wrong = [row.target for row in document.rows if not row.correct and row.target.number]
        yield from (_Pair(one, other, ("", "")) for one, other in product(wrong, later))
    herrings = [Target(chain.numbers[card]) for card in chain.numbers if chain.roles[card] == "herring"]
    yield from (_Pair(one, other, ("", "")) for one, other in product(herrings, drawn.values()))


def _apart(compiled: Compiled, pair: _Pair) -> Apart | None:
    """None if the two are equal under every numbering."""
    fields = compiled.case.fields
    weights: Counter[int] = Counter()
    for sign, target in ((1, pair.first), (-1, pair.second)):
        for thing in target.objects:
            weights[fields.index(compiled.placements[thing].shares[0][0])] += sign
    terms = tuple((index, weight) for index, weight in weights.items() if weight)
    difference = (pair.first.number or 0) - (pair.second.number or 0)
    constant = difference - sum(fields[index].number * weight for index, weight in terms)
    return Apart(terms, constant) if terms or constant else None


def _refuse(compiled: Compiled, pair: _Pair) -> Apart:
    origins = dict.fromkeys(map(Names(compiled).origin, (pair.first, pair.second)))
    remedy = "Move an object to another field" if pair.first.objects else "Bind a word to another number"
    raise NoRenumbering(
        f"{capitalised(', and '.join(origins))}. So {pair.names[0]} and {pair.names[1]} come to the same "
        f"number, however the fields are numbered. {remedy}, or choose another word."
    )
