"""Outlining the things in one picture, each at a scale that suits it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np
from PIL import Image

from casewright.model.affine import grown
from casewright.model.shapes import Box, Point, Polygon, box_around
from casewright.pictures.outlining.image_encoder import Embedding, embed
from casewright.pictures.outlining.mask_decoder import Masks, PointRole, PromptPoint, decode_masks
from casewright.pictures.outlining.network import Array, WeightGroup
from casewright.pictures.outlining.polygons import polygons_of

QUICK_SIDE = 512
FULL_SIDE = 1024
# Enough for the close-up of the smallest thing worth outlining.
DECODED_SIDE = 4096

_WHOLE = Box(0, 0, 1, 1)
# A box whose longer side is less than this share of the picture's gets a close-up.
_SMALL_SHARE = 0.1
_CLOSE_UP_TIMES = 1.5
_SMALLEST_CLOSE_UP_PIXELS = 48
_KEPT_CLOSE_UPS = 4
# The model learned from boxes that touch their thing, and people leave about this share free on each side.
_USUAL_MARGIN = 0.04
# How far outside the box and the clicks a mask may reach, as a share of their size.
_OVERREACH = 0.1


class Click(NamedTuple):
    point: Point
    is_inside: bool


class _View(NamedTuple):
    """A part of the picture, and the side in pixels of the square that it is stretched to."""

    box: Box
    side: int


@dataclass(frozen=True, eq=False)
class Outlined:
    """One thing's shapes, which may be none, with what further clicks need."""

    shapes: tuple[Polygon, ...]
    box: Box
    clicks: tuple[Click, ...]
    view: _View
    logits: Array


class Outliner:
    """Boxes and points are in fractions of the picture. `prepare` may run on a thread of its own."""

    def __init__(self, model: WeightGroup, picture: Image.Image) -> None:
        self._model = model
        self._picture = picture
        self._whole: dict[int, Embedding] = {}
        self._close_ups: dict[_View, Embedding] = {}

    def prepare(self, side: int, keep_going: Callable[[], object] = lambda: None) -> None:
        """Reads the whole picture, at `QUICK_SIDE` or `FULL_SIDE`. `keep_going` may raise to stop it."""
        if side not in self._whole:
            self._whole[side] = self._embed(_View(_WHOLE, side), keep_going)

    def is_small(self, box: Box) -> bool:
        """A small thing needs no `prepare`, but takes seconds of its own."""
        width, height = self._picture.size
        return max(box.w * width, box.h * height) < _SMALL_SHARE * max(width, height)

    def outline(self, box: Box) -> Outlined:
        """At the best size that has been prepared."""
        return self._outline_in(self._view_for(box, ()), box)

    def refine(self, before: Outlined, click: Click) -> Outlined:
        """A click inside only ever adds, and one outside only takes away."""
        if not before.view.box.holds(click.point):
            if not click.is_inside:
                return before
            wider = self._outline_in(self._view_for(before.box, (*before.clicks, click)), before.box)
            return reduce(self.refine, (*before.clicks, click), wider)

        view = before.view
        clicks = (*before.clicks, click)
        point = _within(view.box, click.point)
        proposed = self._masks(view, before.box, clicks, before.logits).for_box()
        if _covers(proposed, point) != click.is_inside:
            # The model may overrule a click, so then it is asked about the clicked thing alone.
            alone = decode_masks(
                self._model, self._embedding(view), [PromptPoint(point, PointRole.INSIDE)], None, _WHOLE
            )
            proposed = alone.likeliest() if click.is_inside else -alone.smallest()
        combine = np.maximum if click.is_inside else np.minimum
        logits = combine(before.logits, proposed)
        shapes = polygons_of(logits, view.box, kept=[_within(view.box, each.point) for each in clicks])
        return Outlined(shapes, before.box, clicks, view, logits)

    def _view_for(self, box: Box, clicks: tuple[Click, ...]) -> _View:
        added = [click.point for click in clicks if click.is_inside]
        reach = box_around((*_corners(box), *added))
        close_up = self._close_up_of(reach)
        if self.is_small(reach) and all(map(close_up.holds, added)):
            return _View(close_up, QUICK_SIDE)
        return _View(_WHOLE, FULL_SIDE if FULL_SIDE in self._whole else QUICK_SIDE)

    def _outline_in(self, view: _View, box: Box) -> Outlined:
        # Shown a rough mask of its own, the model drops strays and fills gaps.
        rough = self._masks(view, box, (), None).consensus()
        logits = self._masks(view, box, (), rough).for_box()
        return Outlined(polygons_of(logits, view.box), box, (), view, logits)

    def _masks(self, view: _View, box: Box, clicks: tuple[Click, ...], last: Array | None) -> Masks:
        top_left, bottom_right = _corners(_reach(view, _tightened(box), clicks))
        prompt = [
            PromptPoint(top_left, PointRole.TOP_LEFT),
            PromptPoint(bottom_right, PointRole.BOTTOM_RIGHT),
        ]
        for click in clicks:
            role = PointRole.INSIDE if click.is_inside else PointRole.OUTSIDE
            prompt.append(PromptPoint(_within(view.box, click.point), role))
        # The model also finds stray patches far from the box.
        reach = _reach(view, box, clicks)
        within = grown(reach, _OVERREACH * max(reach.w, reach.h) + 1 / view.side)
        return decode_masks(self._model, self._embedding(view), prompt, last, within)

    def _embedding(self, view: _View) -> Embedding:
        if view.box == _WHOLE:
            self.prepare(view.side)
            return self._whole[view.side]
        if view not in self._close_ups:
            if len(self._close_ups) >= _KEPT_CLOSE_UPS:
                del self._close_ups[next(iter(self._close_ups))]
            self._close_ups[view] = self._embed(view, lambda: None)
        return self._close_ups[view]

    def _embed(self, view: _View, keep_going: Callable[[], object]) -> Embedding:
        width, height = self._picture.size
        box = view.box
        pixels = (box.x * width, box.y * height, min(box.right, 1) * width, min(box.bottom, 1) * height)
        square = self._picture.resize((view.side, view.side), Image.Resampling.BICUBIC, pixels)
        if square.mode == "RGBA":
            square = Image.alpha_composite(Image.new("RGBA", square.size, "white"), square)
        return embed(self._model, square.convert("RGB"), keep_going)

    def _close_up_of(self, box: Box) -> Box:
        width, height = self._picture.size
        side = max(_CLOSE_UP_TIMES * max(box.w * width, box.h * height), _SMALLEST_CLOSE_UP_PIXELS)
        across = min(1.0, side / width)
        down = min(1.0, side / height)
        x, y = box.centre
        return Box(
            min(max(0.0, x - across / 2), 1 - across), min(max(0.0, y - down / 2), 1 - down), across, down
        )


def _tightened(box: Box) -> Box:
    """A side on the picture's edge stays there, since the thing may go on beyond it."""

    def moved(side: float, step: float) -> float:
        return side if round(side, 3) in (0, 1) else side + step

    across = _USUAL_MARGIN * box.w
    down = _USUAL_MARGIN * box.h
    top_left = moved(box.x, across), moved(box.y, down)
    bottom_right = moved(box.right, -across), moved(box.bottom, -down)
    return box_around((top_left, bottom_right))


def _reach(view: _View, box: Box, clicks: tuple[Click, ...]) -> Box:
    """In fractions of the view. The model holds to its box, so a click beyond it widens it."""
    points = (*_corners(box), *(click.point for click in clicks if click.is_inside))
    return box_around([_within(view.box, point) for point in points])


def _corners(box: Box) -> tuple[Point, Point]:
    return (box.x, box.y), (box.right, box.bottom)


def _within(view: Box, point: Point) -> Point:
    return (point[0] - view.x) / view.w, (point[1] - view.y) / view.h


def _covers(logits: Array, point: Point) -> bool:
    column, row = (min(int(fraction * len(logits)), len(logits) - 1) for fraction in point)
    return bool(logits[row, column] > 0)
