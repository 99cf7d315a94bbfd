"""A case's recipes to and from JSON that `recipes.schema.json` accepts.

A key is its field's name, and one that holds the field's default is left out. So those names and defaults
are part of the format: the schema states them too, and a test holds the two together.
"""

from dataclasses import MISSING, Field, fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from casewright.errors import ContentError
from casewright.model import layers, marks
from casewright.model.case_recipes import Recipes
from casewright.model.framing import Framing
from casewright.model.node import JsonObject, Node
from casewright.model.pack import case_file
from casewright.model.recipe import Backdrop, Recipe
from casewright.model.recipe_limits import RecipeRefused, require_within_limits
from casewright.model.shapes import Box, Shape
from casewright.storage.node_codec import decode_shape, encode_node, encode_shape, extras_of, picture_of
from casewright.storage.schema import require_schema
from casewright.translation import tr

# Where a value may be of several classes, its "type" says which.
TYPES: dict[type, str] = {
    Framing: "framing",
    Backdrop: "backdrop",
    layers.PictureLayer: "picture",
    layers.CutoutLayer: "cutout",
    layers.TextLayer: "text",
    layers.TableLayer: "table",
    layers.DrawingLayer: "drawing",
    layers.PaperLayer: "paper",
    layers.CoverLayer: "cover",
    marks.RectMark: "rect",
    marks.EllipseMark: "ellipse",
    marks.PathMark: "path",
    marks.LabelMark: "label",
}
_CLASSES = {name: kind for kind, name in TYPES.items()}


def decode_recipes(case: JsonObject) -> Recipes:
    """From a case's whole JSON, whose own schema does not look inside a recipe."""
    require_schema({"recipes": case["recipes"]}, "recipes", case_file(case["id"]))
    recipes = {_path(path): _decode_node(Recipe, data) for path, data in case["recipes"].items()}
    return tuple(recipes.items())


def encode_recipes(recipes: Recipes) -> JsonObject | None:
    return {path: _encode(recipe) for path, recipe in recipes} or None


def require_storable(recipe: Recipe) -> None:
    """Refuses now what would otherwise stop the whole pack from being saved."""
    require_within_limits(recipe)
    try:
        require_schema({"recipes": {"picture": _encode(recipe)}}, "recipes", "")
    except ContentError as error:
        message = tr("The picture cannot be kept like this. {cause}", cause=error.problems[0].message)
        raise RecipeRefused(message) from error


def default_of(field: Field[Any]) -> object:
    """`MISSING` for a field that has none."""
    return field.default if field.default_factory is MISSING else field.default_factory()


def _encode(value: object) -> object:
    if isinstance(value, tuple):
        return [_encode(item) for item in value]
    if isinstance(value, Shape):
        return encode_shape(value)
    if not isinstance(value, Node):
        return value
    changed = {
        field.name: _encode(getattr(value, field.name))
        for field in fields(value)
        if field.name != "extras" and getattr(value, field.name) != default_of(field)
    }
    return encode_node(value, type=TYPES.get(type(value)), **changed)


def _decode(hint: Any, data: Any) -> Any:
    if hint == Shape:
        return decode_shape(data)
    if isinstance(data, dict):
        return _decode_node(_CLASSES[data["type"]] if "type" in data else _not_optional(hint), data)
    if hint is Box:
        return Box(*data)
    if isinstance(data, list):
        parts = get_args(_not_optional(hint))
        hints = [parts[0]] * len(data) if parts[-1] is ... else parts
        return tuple(map(_decode, hints, data))
    # JSON may spell a whole number 2.0.
    return int(data) if _not_optional(hint) is int else data


def _decode_node(kind: type, data: JsonObject) -> Any:
    values = {name: _decode(hint, data[name]) for name, hint in _hints(kind).items() if name in data}
    if kind is Framing:
        values["original"] = _path(values["original"])
    return kind(**values, extras=extras_of(data))


def _path(written: str) -> str:
    """Spelt as a case's own `image` is, so that the two match."""
    return picture_of({"image": written}) or written


def _not_optional(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        return next(part for part in get_args(hint) if part is not NoneType)
    return hint


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
