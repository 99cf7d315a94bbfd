"""A recipe: all that is needed to make one picture again. A framed photograph is one with no layers."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from casewright.model.affine import Affine, centred, stretching, tidy
from casewright.model.framing import WHOLE, Framing, Size, between, carried
from casewright.model.ids import fresh_id
from casewright.model.layers import (
    AnyLayer,
    CoverLayer,
    CutoutLayer,
    DrawingLayer,
    Layer,
    LayerId,
    PictureLayer,
)
from casewright.model.marks import LabelMark, PathMark
from casewright.model.node import Node
from casewright.model.shapes import Box, Ellipse, Rect, Shape, bounds
from casewright.model.trimming import Trimmed

CARD_PICTURE: Size = (1600, 800)


@dataclass(frozen=True)
class Backdrop(Node):
    """A ground that is drawn. Planks and bricks lie under a lamp; only "plain" has no grain."""

    colour: str = "#23494f"
    texture: Literal["plain", "paper", "planks", "bricks"] = "planks"


@dataclass(frozen=True)
class PuzzleRecord(Node):
    """What the puzzle maker needs to reopen its work. The renderer ignores it."""

    kind: str
    difficulty: int = 1
    seed: int = 0
    answer: str = ""
    # Names and values that only the puzzle maker reads: the theme, and whatever else a kind keeps.
    settings: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Recipe(Node):
    """The last layer is on top."""

    size: Size
    ground: Framing | Backdrop
    layers: tuple[Layer, ...] = ()
    puzzle: PuzzleRecord | None = None
    trimmed: tuple[Trimmed, ...] = ()

    @property
    def sources(self) -> tuple[str, ...]:
        """The paths of the pictures that it is made from."""
        pictures = (layer.picture for layer in self.layers if isinstance(layer, PictureLayer | CutoutLayer))
        parts = (self.ground, *pictures)
        return tuple(dict.fromkeys(part.original for part in parts if isinstance(part, Framing)))

    def find(self, layer_id: str) -> Layer | None:
        return next((layer for layer in self.layers if layer.id == layer_id), None)

    def fresh_id(self, wanted: str) -> LayerId:
        return LayerId(fresh_id(wanted, {layer.id for layer in self.layers}))

    def with_layer(self, layer: Layer) -> "Recipe":
        """Replaces the layer of the same id; a new one goes on top."""
        if self.find(layer.id) is None:
            return replace(self, layers=(*self.layers, layer))
        return replace(self, layers=tuple(layer if old.id == layer.id else old for old in self.layers))


def framed(framing: Framing) -> Recipe:
    return Recipe(framing.size, framing)


def reframed(recipe: Recipe, framing: Framing) -> Recipe:
    """With its ground framed anew. Each layer stays on the spot that it marks or hides."""
    layers = recipe.layers
    if isinstance(recipe.ground, Framing) and recipe.ground.original == framing.original:
        to_fractions = stretching(Box(0, 0, *recipe.size), WHOLE)
        move = to_fractions.then(between(recipe.ground, framing)).scaled(*framing.size)
        layers = tuple(moved(layer, move) for layer in layers)
    return replace(recipe, size=framing.size, ground=framing, layers=layers)


def moved(layer: AnyLayer, move: Affine) -> AnyLayer:
    """The layer shifted, turned or mirrored with the plane. Its size stays."""
    placing = layer.placing.then(move)
    # Mirroring leaves a layer's downward direction alone, so that tells its rotation.
    rotation = math.degrees(math.atan2(-placing.b, placing.e))
    box = centred(move(layer.box.centre), layer.box.w, layer.box.h)
    return replace(
        layer,
        box=tidy(box),
        rotation=round(rotation, 2) + 0.0,
        mirrored=placing.determinant < 0,
    )


def resized(layer: Layer, box: Box) -> Layer:
    """In another box. A lone line or shape keeps the width of its stroke; a larger drawing scales whole."""
    box = tidy(box._replace(w=max(1.0, box.w), h=max(1.0, box.h)))
    if not isinstance(layer, DrawingLayer) or len(layer.marks) != 1 or isinstance(layer.marks[0], LabelMark):
        return replace(layer, box=box)
    mark = layer.marks[0]
    move = stretching(layer.view, box)
    if isinstance(mark, PathMark):
        points = tuple((round(x, 2), round(y, 2)) for x, y in map(move, mark.points))
        mark = replace(mark, points=points)
    else:
        mark = replace(mark, box=tidy(move.around(mark.box)))
    return replace(layer, box=box, view=box, marks=(mark,))


def cutout(layer_id: str, picture: Framing, shapes: tuple[Shape, ...], room: Box) -> CutoutLayer:
    """An outlined thing in its true proportions, as large as fits in the middle of `room`."""
    part = bounds(shapes)
    width = max(1.0, part.w * picture.size[0])
    height = max(1.0, part.h * picture.size[1])
    zoom = min(room.w / width, room.h / height)
    return CutoutLayer(LayerId(layer_id), centred(room.centre, width * zoom, height * zoom), picture, shapes)


def layer_shapes(layer: Layer, size: Size) -> tuple[Shape, ...]:
    """Where a layer lies in a picture of this size, as an object's shapes. Empty if it is off the picture."""
    move = layer.placing.scaled(1 / size[0], 1 / size[1])
    shapes: tuple[Shape, ...] = (Rect(layer.box),)
    match layer:
        case CoverLayer(oval=True) | CutoutLayer(look="close-up"):
            shapes = (Ellipse(layer.box),)
        case CutoutLayer():
            shapes = layer.shapes
            move = stretching(outlined_part(layer), layer.box).then(move)
    return tuple(part for shape in shapes if (part := carried(shape, move)))


def outlined_part(layer: CutoutLayer) -> Box:
    """The box around its shapes, which is never less than a pixel of their picture."""
    part = bounds(layer.shapes)
    width, height = layer.picture.size
    return centred(part.centre, max(part.w, 1 / width), max(part.h, 1 / height))
