"""The scene and its numbered fields. It is told nothing of the objects, so it cannot give one away."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from casewright.model.scene import Field
from casewright.model.shapes import Point, Rect, Shape, contains
from casewright.translation import tr
from casewright_ui import theme
from casewright_ui.pictures.browsing import BrowsingView
from casewright_ui.pictures.cache import Pictures
from casewright_ui.pictures.painting import fill_rounded, paths_on

_BADGE_HEIGHT = 13
_BADGE_INSET = 1
_BADGE_GAP = 16
# The least that keeps a number at 4.5:1 over white.
_BADGE_OPACITY = 0.66
_PROBES = 8


class FieldPicker(BrowsingView):
    field_clicked = Signal(int)

    def __init__(self, pictures: Pictures, image: str | None, fields: tuple[Field, ...]) -> None:
        super().__init__(pictures, tr("Scene"))
        self.shows_numbers = True
        self.picked: frozenset[int] = frozenset()
        self._fields = fields
        self.set_picture(image)

    def show_numbers(self, shown: bool) -> None:
        self.shows_numbers = shown
        self.redraw()

    def pick(self, numbers: Iterable[int]) -> None:
        self.picked = frozenset(numbers)
        self.update()

    def click(self, point: Point) -> None:
        if field := next((field for field in self._fields if contains(field.shape, point)), None):
            self.field_clicked.emit(field.number)

    def paint_still(self, painter: QPainter, exposed: QRectF) -> None:
        if self.shows_numbers:
            paths = paths_on((field.shape for field in self._fields), self.area)
            for path in paths:
                painter.strokePath(path.translated(1, 1), QPen(theme.faded(theme.INK, 0.22), 1))
            for path in paths:
                painter.strokePath(path, QPen(theme.faded(theme.PAPER, 0.28), 1))

    def paint_live(self, painter: QPainter) -> None:
        picked = (field.shape for field in self._fields if field.number in self.picked)
        for path in paths_on(picked, self.area):
            painter.fillPath(path, theme.faded(theme.AMBER, 0.14))
            painter.strokePath(path, QPen(QColor(theme.BRIGHT_AMBER), 2.5))
        painter.setFont(theme.font("mono", 11, bold=True))
        for field in self._fields:
            if self.shows_numbers or field.number in self.picked:
                self._paint_number(painter, field)

    def _paint_number(self, painter: QPainter, field: Field) -> None:
        text = str(field.number)
        is_picked = field.number in self.picked
        badge = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 4, _BADGE_HEIGHT)
        if isinstance(field.shape, Rect):
            # The number stays in sight when its own corner is panned away.
            whole = self.box_in_widget(field.shape.box)
            visible = whole & QRectF(self.rect())
            # In a mere sliver of its field, it would read as one number with its neighbour's.
            needed = badge.size().grownBy(QMarginsF(_BADGE_INSET, _BADGE_INSET, _BADGE_GAP, _BADGE_INSET))
            needed = needed.boundedTo(whole.size() * 0.9)
            if visible.width() < needed.width() or visible.height() < needed.height():
                return
            badge.moveTopLeft(visible.topLeft() + QPointF(_BADGE_INSET, _BADGE_INSET))
        else:
            badge.moveCenter(self.to_widget(label_point(field.shape)))
        fill_rounded(painter, badge, 3, theme.AMBER if is_picked else theme.faded(theme.DESK, _BADGE_OPACITY))
        painter.setPen(QColor(theme.INK if is_picked else theme.PAPER))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=1024)
def label_point(shape: Shape) -> Point:
    """Well inside the shape and towards its top left, where a number hides least."""
    box = shape.box

    def at(across: float, down: float) -> Point:
        return box.x + box.w * across / _PROBES, box.y + box.h * down / _PROBES

    for margin in (0.6, 0.0):
        for across, down in sorted(product(range(1, _PROBES), repeat=2), key=sum):
            if all(
                contains(shape, at(across + x, down + y)) for x, y in product((-margin, margin), repeat=2)
            ):
                return at(across, down)
    return box.centre
