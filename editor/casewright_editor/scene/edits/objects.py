"""Drawing, naming and deleting the things in the picture."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from casewright.scene.model import (
    Card,
    MarkedWord,
    ObjectId,
    PicturePuzzle,
    Row,
    SceneCase,
    SceneObject,
    SumValue,
    TextPuzzle,
)
from casewright.shapes import Shape
from casewright_editor.scene.edits.nodes import get, new_id, with_item
from casewright_editor.scene.edits.words import with_marks_changed


def with_object(case: SceneCase, thing: SceneObject) -> SceneCase:
    return replace(case, objects=with_item(case.objects, thing))


def with_new_object(case: SceneCase, name: str, shapes: Sequence[Shape]) -> tuple[SceneCase, ObjectId]:
    thing = SceneObject(ObjectId(new_id(name, "object", case.objects)), name, tuple(shapes))
    return with_object(case, thing), thing.id


def with_shapes_added(case: SceneCase, object_id: ObjectId, shapes: Sequence[Shape]) -> SceneCase:
    thing = get(case.objects, object_id)
    return with_object(case, replace(thing, shapes=(*thing.shapes, *shapes)))


def without_shapes(case: SceneCase, shapes: Collection[tuple[int, int]]) -> SceneCase:
    """Each shape is named by its object's index and its own. The objects themselves stay."""
    objects = (
        replace(thing, shapes=tuple(s for n, s in enumerate(thing.shapes) if (index, n) not in shapes))
        for index, thing in enumerate(case.objects)
    )
    return replace(case, objects=tuple(objects))


def without_objects(case: SceneCase, ids: Collection[ObjectId]) -> SceneCase:
    """Their words stay marked and their striped strings stay, each waiting for another object."""

    def unbound(mark: MarkedWord) -> MarkedWord:
        return replace(mark, object=None) if mark.object in ids else mark

    case = with_marks_changed(case, unbound)
    return replace(
        case,
        objects=tuple(thing for thing in case.objects if thing.id not in ids),
        cards=tuple(_card_without(card, ids) for card in case.cards),
    )


def _card_without(card: Card, ids: Collection[ObjectId]) -> Card:
    puzzle = card.puzzle
    if isinstance(puzzle, TextPuzzle | PicturePuzzle):
        fetch = (replace(each, object=None) if each.object in ids else each for each in puzzle.fetch)
        puzzle = replace(puzzle, fetch=tuple(fetch))
    if isinstance(puzzle, PicturePuzzle):
        puzzle = replace(puzzle, rows=tuple(_row_without(row, ids) for row in puzzle.rows))
    return replace(card, puzzle=puzzle)


def _row_without(row: Row, ids: Collection[ObjectId]) -> Row:
    if not isinstance(row.value, SumValue):
        return row
    kept = tuple(thing for thing in row.value.objects if thing not in ids)
    return replace(row, value=replace(row.value, objects=kept))
