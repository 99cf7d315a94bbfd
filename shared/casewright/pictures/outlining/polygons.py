"""From a mask to a few simple polygons that a designer can edit."""

import math
from collections.abc import Sequence

import contourpy
import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from casewright.model.shapes import Box, Point, Polygon, inside, is_flat
from casewright.pictures.outlining.network import Array

# A part or a hole smaller than this share of the whole is a speck.
_SMALLEST_SHARE = 0.02
# How far a polygon may stray from the mask's edge, as a share of the root of its area.
_TOLERANCE = 0.005
_UPSAMPLING = 3


def polygons_of(logits: Array, view: Box, kept: Sequence[Point] = ()) -> tuple[Polygon, ...]:
    """`view` is the part of the picture that the mask covers. The largest polygon comes first.

    Specks are dropped, but for those at the points `kept`, which are fractions of the mask.
    """
    parts = _parts(logits)
    area = sum(part.area for part in parts)

    def matters(ring: shapely.LinearRing) -> bool:
        region = shapely.Polygon(ring)
        return region.area >= _SMALLEST_SHARE * area or any(region.contains(shapely.Point(at)) for at in kept)

    pieces = []
    for part in parts:
        if matters(part.exterior):
            holes = list(filter(matters, part.interiors))
            simple = shapely.Polygon(part.exterior, holes).simplify(_TOLERANCE * math.sqrt(area))
            pieces += _without_holes(simple)
    pieces.sort(key=lambda piece: -piece.area)
    shapes = (_in_picture(piece, view) for piece in pieces)
    return tuple(shape for shape in shapes if len(shape.points) >= 3 and not is_flat(shape))


def _parts(logits: Array) -> list[shapely.Polygon]:
    """In fractions of the mask. Its edge is where the logits cross zero, which lies between pixels."""
    side = len(logits) * _UPSAMPLING
    smooth = np.asarray(Image.fromarray(logits).resize((side, side), Image.Resampling.BICUBIC))
    # Repeating the outermost pixels lets an outline reach the very edge.
    centres = np.concatenate([[-1e-9], (np.arange(side) + 0.5) / side, [1 + 1e-9]])
    bordered = np.pad(smooth, 1, mode="edge")
    if bordered.max() <= 0:
        return []
    rows = _span(bordered.max(axis=1))
    columns = _span(bordered.max(axis=0))
    contours = contourpy.contour_generator(
        centres[columns], centres[rows], bordered[rows, columns], fill_type="OuterOffset"
    )
    parts = []
    for points, offsets in zip(*contours.filled(0, np.inf), strict=True):
        rings = np.split(np.asarray(points), np.asarray(offsets)[1:-1])
        parts += _polygons_in(shapely.Polygon(rings[0], rings[1:]).buffer(0))
    return parts


def _span(logits: Array) -> slice:
    """From just before the first that is inside to just after the last. Tracing only this is quicker."""
    places = np.flatnonzero(logits > 0)
    return slice(max(0, places[0] - 1), places[-1] + 2)


def _without_holes(polygon: BaseGeometry) -> list[shapely.Polygon]:
    """A shape has no holes, so a ring is cut in two down through its hole."""
    pieces = []
    for part in _polygons_in(polygon):
        if not part.interiors:
            pieces.append(part)
            continue
        cut = shapely.Polygon(part.interiors[0]).representative_point().x
        for half in (shapely.box(-1, -1, cut, 2), shapely.box(cut, -1, 2, 2)):
            pieces += _without_holes(part.intersection(half))
    return pieces


def _polygons_in(geometry: BaseGeometry) -> list[shapely.Polygon]:
    return [
        part for part in shapely.get_parts(geometry) if isinstance(part, shapely.Polygon) and part.area > 0
    ]


def _in_picture(piece: shapely.Polygon, view: Box) -> Polygon:
    corners = (inside((view.x + x * view.w, view.y + y * view.h)) for x, y in piece.exterior.coords[:-1])
    return Polygon(tuple(dict.fromkeys(corners)))
