"""All that a designer has chosen and typed in the maker. No Qt here."""

import random
from collections.abc import Sequence
from dataclasses import asdict, replace

from casewright.model.scene import ObjectId
from casewright.scene.puzzles.in_case import StoredPuzzle
from casewright.scene.puzzles.kind import PuzzleTexts
from casewright.scene.puzzles.kinds import KINDS
from casewright.scene.puzzles.maker import MadePuzzle
from casewright.scene.puzzles.order import DIFFICULTIES, PuzzleOrder
from casewright.scene.puzzles.things import Thing, Things

_SEEDS = 1_000_000


class PuzzleChoices:
    """Labels and rewordings stay with the puzzle that they were typed for, and come back with it."""

    def __init__(
        self,
        stored: StoredPuzzle | None,
        things: Things,
        fetchable: Sequence[Thing],
        dice: random.Random,
        own_question: str = "",
    ) -> None:
        self.stored = stored
        self.own_question = own_question
        # Only the designer can tell whether it gives this puzzle's rules.
        self.wants_own_question = False
        self.things = things
        self.fetchable = fetchable
        self._dice = dice
        self._chosen = PuzzleOrder(next(iter(KINDS)), 2, dice.randrange(_SEEDS))
        if stored:
            placed = {thing.id for thing in things if thing.number is not None}
            summed = stored.order.summed if placed.issuperset(stored.order.summed) else ()
            difficulty = min(DIFFICULTIES, key=lambda level: abs(level - stored.order.difficulty))
            self._chosen = replace(stored.order, difficulty=difficulty, summed=summed)
        self._chosen = replace(self._chosen, fetched=fetchable[0].id if fetchable else None)
        self._labels = {self._chosen.kind: dict(self._chosen.labels)}
        self._rewordings: dict[tuple[object, ...], str] = {}
        self._first = self._chosen
        self._earlier_seeds: list[int] = []

    @property
    def order(self) -> PuzzleOrder:
        chosen = self.order_for(self._chosen.kind)
        is_same_sum = _puzzle_key(self._chosen) == _puzzle_key(self._first)
        return replace(chosen, answer=self._chosen.answer, summed=self._first.summed if is_same_sum else ())

    @property
    def can_roll_back(self) -> bool:
        return bool(self._earlier_seeds)

    @property
    def offers_own_question(self) -> bool:
        """A reopened puzzle has it among its rewordings, while its kind and difficulty last."""
        is_as_stored = _wording_key(self._chosen, "question") == _wording_key(self._first, "question")
        return bool(self.own_question) and not (self.stored and is_as_stored)

    @property
    def keeps_question(self) -> bool:
        return self.offers_own_question and self.wants_own_question

    def order_for(self, kind: str) -> PuzzleOrder:
        """What picking this kind would give, but for the typed answer, which it may not hold."""
        chosen = self._chosen
        return replace(
            chosen,
            kind=kind,
            answer="",
            summed=(),
            labels=tuple(self._labels.get(kind, {}).items()),
            fetched=chosen.fetched if KINDS[kind].has_extra(chosen.difficulty) else None,
        )

    def choose(self, **changes: str | int | tuple[ObjectId, ...] | None) -> None:
        self._chosen = replace(self._chosen, **changes)  # type: ignore[arg-type]

    def roll(self) -> None:
        self._earlier_seeds.append(self._chosen.seed)
        self.choose(seed=self._dice.randrange(_SEEDS))

    def roll_back(self) -> None:
        self.choose(seed=self._earlier_seeds.pop())

    def set_label(self, key: str, text: str) -> None:
        self._labels.setdefault(self._chosen.kind, {})[key] = text

    def reword(self, order: PuzzleOrder, part: str, text: str) -> None:
        self._rewordings[_wording_key(order, part)] = text

    def adopt_stored_wording(self, first: MadePuzzle) -> None:
        """What the card says differently from its puzzle, made afresh, is the designer's own."""
        if self.stored:
            for part, text in asdict(self.stored.texts).items():
                if text != getattr(first.wording, part):
                    self.reword(first.order, part, text)

    def worded(self, made: MadePuzzle) -> MadePuzzle:
        """With the designer's own words. An emptied text is the maker's again."""
        texts = asdict(made.wording)
        for part in texts:
            own = self._rewordings.get(_wording_key(made.order, part), "")
            if own.strip():
                texts[part] = own
        if self.keeps_question:
            texts["question"] = self.own_question
        return replace(made, wording=PuzzleTexts(**texts))


def _puzzle_key(order: PuzzleOrder) -> tuple[object, ...]:
    return order.kind, order.difficulty, order.seed, order.answer


def _wording_key(order: PuzzleOrder, part: str) -> tuple[object, ...]:
    """The reasoning holds the answer and names the symbols, so it suits one roll alone."""
    if part == "reasoning":
        return part, *_puzzle_key(order), order.objects
    return part, order.kind, order.difficulty
