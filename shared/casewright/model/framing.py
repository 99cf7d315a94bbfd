"""How a picture is cut from its original, and how points and shapes follow when that changes.

The original is turned by quarters, flipped, straightened and cropped, in that order. Straightening zooms in
just enough to leave no empty corner, so every crop is valid. Points and shapes are fractions, as everywhere.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from casewright.model.affine import Affine, grown, stretching
from casewright.model.node import Node
from casewright.model.shapes import (
    Box,
    Point,
    Polygon,
    Rect,
    Shape,
    box_around,
    box_between,
    inside,
    is_flat,
    mapped,
    outline,
    sides,
)

Size = tuple[int, int]

WHOLE = Box(0.0, 0.0, 1.0, 1.0)
STEEPEST_ANGLE = 45.0

# Stored shapes are rounded, so one that touches an edge may seem to cross it by this much.
_ROUNDING = 1e-4


@dataclass(frozen=True)
class Framing(Node):
    """`Framing(path, size)` is the whole picture. Turns and the angle are clockwise."""

    original: str
    original_size: Size
    crop: Box = WHOLE
    turns: int = 0
    angle: float = 0.0
    flip_across: bool = False
    flip_down: bool = False
    # Each from -1 to 1.
    brightness: float = 0.0
    contrast: float = 0.0

    @property
    def size(self) -> Size:
        """Of the framed picture, in the original's pixels."""
        width, height = _straightened_size(self)
        return max(1, round(width * self.crop.w)), max(1, round(height * self.crop.h))

    @property
    def uncropped(self) -> "Framing":
        """What a cropping tool shows: `crop` is in fractions of this."""
        return replace(self, crop=WHOLE)

    @property
    def unframed(self) -> "Framing":
        """The original as it is."""
        return Framing(self.original, self.original_size, extras=self.extras)


def from_original(framing: Framing) -> Affine:
    """Maps a point of the original to the framed picture. Its inverse maps back."""
    width, height = _straightened_size(framing)
    move = Affine().shifted(-0.5, -0.5).scaled(*framing.original_size).turned(90 * framing.turns)
    if framing.flip_across:
        move = move.scaled(-1, 1)
    if framing.flip_down:
        move = move.scaled(1, -1)
    move = move.turned(framing.angle).scaled(1 / width, 1 / height).shifted(0.5, 0.5)
    return move.then(stretching(framing.crop, WHOLE))


def between(old: Framing, new: Framing) -> Affine:
    """Maps a point of one framed picture to the same spot in another, of the same original."""
    return from_original(old).inverse().then(from_original(new))


def is_cut_off(shape: Shape, move: Affine) -> bool:
    """Whether any of the shape leaves the picture."""
    picture = grown(WHOLE, _ROUNDING)
    return not all(picture.holds(move(point)) for point in outline(shape))


def cut_off(shapes: Iterable[Shape], old: Framing, new: Framing) -> tuple[Shape, ...]:
    """Those shapes of the old picture that the new one does not hold whole."""
    move = between(old, new)
    return tuple(shape for shape in shapes if is_cut_off(shape, move))


def carried(shape: Shape, move: Affine) -> Shape | None:
    """The part of the shape that stays in the picture, if any. One that tilts becomes a polygon."""
    if move.keeps_boxes and not is_cut_off(shape, move):
        return mapped(shape, move)
    part = _part_inside(shape, move)
    if part is None:
        return None
    if move.keeps_boxes and isinstance(shape, Rect):
        return mapped(shape, move)
    return part


def turned(framing: Framing, quarters: int = 1) -> Framing:
    """The picture as it is seen now, turned clockwise. The crop keeps hold of the same part."""
    if framing.flip_across != framing.flip_down:
        quarters = -quarters
    return _same_part(framing, replace(framing, turns=(framing.turns + quarters) % 4))


def flipped_across(framing: Framing) -> Framing:
    return _same_part(framing, replace(framing, flip_across=not framing.flip_across, angle=-framing.angle))


def flipped_down(framing: Framing) -> Framing:
    return _same_part(framing, replace(framing, flip_down=not framing.flip_down, angle=-framing.angle))


def _straightened_size(framing: Framing) -> tuple[float, float]:
    width, height = framing.original_size
    if framing.turns % 2:
        width, height = height, width
    tilt = math.radians(abs(framing.angle))
    zoom = math.cos(tilt) + math.sin(tilt) * max(width / height, height / width)
    return width / zoom, height / zoom


def _same_part(old: Framing, new: Framing) -> Framing:
    return _with_crop(new, between(old.uncropped, new.uncropped).around(old.crop))


def _with_crop(framing: Framing, crop: Box) -> Framing:
    return replace(framing, crop=box_between((crop.x, crop.y), (crop.right, crop.bottom)))


def _part_inside(shape: Shape, move: Affine) -> Polygon | None:
    points = tuple(map(move, outline(shape)))
    for axis in (0, 1):
        points = _clipped(points, axis, edge=0.0, inward=1)
        points = _clipped(points, axis, edge=1.0, inward=-1)
    if len(points) < 3 or min(box_around(points)[2:]) < _ROUNDING:
        return None
    part = Polygon(tuple(map(inside, points)), extras=shape.extras)
    return None if is_flat(part) else part


def _clipped(points: tuple[Point, ...], axis: int, edge: float, inward: int) -> tuple[Point, ...]:
    """The outline, without what lies beyond one edge of the picture."""
    kept: list[Point] = []
    for start, end in sides(points):
        start_depth = (start[axis] - edge) * inward
        end_depth = (end[axis] - edge) * inward
        if start_depth >= 0:
            kept.append(start)
        if start_depth * end_depth < 0:
            share = start_depth / (start_depth - end_depth)
            kept.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
    return tuple(kept)
