"""Shapes that follow a new framing. Those that its crop cuts are also kept whole, for a wider crop."""

from dataclasses import dataclass

from casewright.model.affine import Affine
from casewright.model.framing import Framing, between, carried, cut_off, from_original
from casewright.model.node import Node
from casewright.model.shapes import Shape


@dataclass(frozen=True)
class Trimmed(Node):
    """All the shapes of one secret, object or field, uncut, in fractions of the original."""

    id: str
    shapes: tuple[Shape, ...]
    # Only a field has one. It lets a field that was cropped away come back.
    number: int | None = None


class Reframing:
    """One change of a picture's framing. `trimmed` gathers what the new crop cuts."""

    def __init__(self, old: Framing, new: Framing, trimmed_before: tuple[Trimmed, ...]) -> None:
        self._old = old
        self._new = new
        self._before = trimmed_before
        self.move = between(old, new)
        self.trimmed: list[Trimmed] = []

    def carry(self, owner: str, shapes: tuple[Shape, ...], number: int | None = None) -> tuple[Shape, ...]:
        """Shapes that the old crop cut are made whole first, unless they have been changed since."""
        uncut = self._uncut(owner, shapes, is_field=number is not None)
        if uncut is None:
            if not cut_off(shapes, self._old, self._new):
                return _carried(shapes, self.move)
            uncut = _carried(shapes, from_original(self._old).inverse())
        if cut_off(uncut, self._new.unframed, self._new):
            self.trimmed.append(Trimmed(owner, uncut, number))
        return _carried(uncut, from_original(self._new))

    def fields_cropped_away(self) -> list[Trimmed]:
        """By the old crop."""
        return [each for each in self._before if each.number is not None and not self._left_of(each)]

    def _uncut(self, owner: str, shapes: tuple[Shape, ...], is_field: bool) -> tuple[Shape, ...] | None:
        for each in self._before:
            if each.id == owner and (each.number is not None) == is_field and self._left_of(each) == shapes:
                return each.shapes
        return None

    def _left_of(self, trimmed: Trimmed) -> tuple[Shape, ...]:
        return _carried(trimmed.shapes, from_original(self._old))


def _carried(shapes: tuple[Shape, ...], move: Affine) -> tuple[Shape, ...]:
    return tuple(part for shape in shapes if (part := carried(shape, move)))
