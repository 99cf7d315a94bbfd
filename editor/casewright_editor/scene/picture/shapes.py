"""Fields and objects as the canvas's regions, and its gestures as edits."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from casewright.scene.compile import Compiled
from casewright.scene.model import ObjectId, SceneCase
from casewright.shapes import Shape
from casewright_editor.canvas.regions import Region
from casewright_editor.scene import wording
from casewright_editor.scene.edits import fields, objects, uses
from casewright_editor.scene.edits.nodes import Steps, find, with_value_at
from casewright_editor.scene.session import Session
from casewright_ui import theme
from casewright_ui.text import tr

Layer = Literal["objects", "fields"]


class Key(NamedTuple):
    layer: Layer
    item: int
    shape: int = 0

    @property
    def steps(self) -> Steps:
        return (self.layer, self.item, *(["shape"] if self.layer == "fields" else ["shapes", self.shape]))


def regions_of(compiled: Compiled, layer: Layer, *, with_names: bool) -> Iterator[Region]:
    """Only the layer that is being worked on can be selected."""
    on_fields = layer == "fields"
    for index, field in enumerate(compiled.case.fields):
        has_card = compiled.card_numbered(field.number) is not None
        text = tr("{number} card") if has_card else tr("{number} free")
        yield Region(
            Key("fields", index),
            field.shape,
            theme.GOOD if on_fields and not has_card else theme.PAPER,
            text.format(number=field.number) if on_fields else str(field.number),
            filled=False,
            locked=not on_fields,
        )
    for index, thing in enumerate(compiled.case.objects):
        name = wording.object_name(compiled, thing.id) if with_names and not on_fields else ""
        for number, shape in enumerate(thing.shapes):
            key = Key("objects", index, number)
            yield Region(key, shape, theme.AMBER, "" if number else name, not on_fields, locked=on_fields)


class SceneShapes:
    """The canvas's host. A new shape is a new object, unless one is `growing`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.layer: Layer = "objects"
        self.growing: ObjectId | None = None

    def add_shapes(self, text: str, shapes: Sequence[Shape], copies_of: Sequence[Key] = ()) -> list[Key]:
        case = self._session.case
        if self.layer == "fields":
            keys = [Key("fields", len(case.fields) + index) for index in range(len(shapes))]
            case = fields.with_fields_added(case, shapes)
        elif not copies_of and (thing := find(case.objects, self.growing)):
            index, first = case.objects.index(thing), len(thing.shapes)
            keys = [Key("objects", index, first + number) for number in range(len(shapes))]
            case = objects.with_shapes_added(case, thing.id, shapes)
        else:
            case, keys = _with_new_objects(case, shapes, copies_of)
        self.growing = None
        self._session.apply(text, case)
        return keys

    def change_shapes(self, text: str, shapes: Mapping[Key, Shape], merge: Hashable = None) -> None:
        case = self._session.case
        for key, shape in shapes.items():
            case = with_value_at(case, key.steps, shape)
        self._session.apply(text, case, merge)

    def delete_shapes(self, text: str, keys: Sequence[Key]) -> None:
        items = {key.item for key in keys}
        if self.layer == "fields":
            self.delete_fields(text, items)
            return
        case = objects.without_shapes(self._session.case, {(key.item, key.shape) for key in keys})
        self.delete_objects(
            text, [case.objects[i].id for i in sorted(items) if not case.objects[i].shapes], case
        )

    def delete_fields(self, text: str, indexes: set[int]) -> None:
        session = self._session
        depending = [
            use for i in sorted(indexes) for use in uses.of_field(session.compiled, session.case.fields[i])
        ]
        if session.confirm(
            tr("Delete a field that is in use?"), depending, tr("An object in no field leads to no card.")
        ):
            session.apply(text, fields.without_fields(session.case, indexes))

    def delete_objects(self, text: str, ids: Sequence[ObjectId], case: SceneCase) -> None:
        session = self._session
        depending = [use for thing in ids for use in uses.of_object(session.compiled, thing)]
        if session.confirm(
            tr("Delete an object that is in use?"), depending, tr("Each will need another object.")
        ):
            session.apply(text, objects.without_objects(case, ids))


def _with_new_objects(
    case: SceneCase, shapes: Sequence[Shape], copies_of: Sequence[Key]
) -> tuple[SceneCase, list[Key]]:
    """A duplicate is another appearance of the same thing, so it keeps the name."""
    groups: dict[int | None, list[Shape]] = {}
    for index, shape in enumerate(shapes):
        groups.setdefault(copies_of[index].item if copies_of else None, []).append(shape)
    keys: list[Key] = []
    for original, own in groups.items():
        keys += (Key("objects", len(case.objects), number) for number in range(len(own)))
        case, _ = objects.with_new_object(case, "" if original is None else case.objects[original].name, own)
    return case, keys
