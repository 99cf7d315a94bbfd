"""The whole original as it is turned and toned now, with the crop to drag over it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from casewright.model.affine import Affine
from casewright.model.cropping import Handle, drawn_from, pulled, slid, zoomed
from casewright.model.framing import WHOLE, Framing, from_original
from casewright.model.shapes import Box, Shape, bounds
from casewright.translation import tr
from casewright_editor.canvas import look
from casewright_editor.canvas.spots import ARROWS
from casewright_ui import theme
from casewright_ui.pictures.painting import fitted, onto, saved, shape_path
from casewright_ui.pictures.swipes import NOTCH

_MARGIN = 16
_REACH = 12
_STEP = 0.005
_LONG_STEP = 0.05
_ZOOM_STEP = 1.05
_MOST_LABELS = 12
# A dark rim makes an outline show on any picture, but is slow to draw.
_MOST_RIMMED = 40
_MIDDLE: Handle = (0, 0)
_CURSORS: dict[Handle | None, Qt.CursorShape] = {
    None: Qt.CursorShape.CrossCursor,
    _MIDDLE: Qt.CursorShape.SizeAllCursor,
    **dict(look.HANDLE_CURSORS.items()),
}
_ZOOM_KEYS: dict[int, float] = {
    Qt.Key.Key_Plus: _ZOOM_STEP,
    Qt.Key.Key_Equal: _ZOOM_STEP,
    Qt.Key.Key_Minus: 1 / _ZOOM_STEP,
}


@dataclass(frozen=True)
class Outlines:
    """Something that is drawn on the picture, and follows it."""

    name: str
    shapes: tuple[Shape, ...]
    # That of its secret, object or field, and a field's number.
    id: str = ""
    number: int | None = None


class CropView(QWidget):
    cropped = Signal(object)

    def __init__(self, start: Framing, drawn: Sequence[Outlines]) -> None:
        """`drawn` is in fractions of the original."""
        super().__init__()
        self.setAccessibleName(tr("Crop"))
        self.setAccessibleDescription(tr("Arrow keys move the crop. Plus and minus resize it."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(280, 200)
        self.framing = start
        self.original = QImage()
        # Of the crop's fractions, while its proportions are held.
        self.ratio: float | None = None
        self.cut_off: Sequence[Outlines] = ()
        self._drawn = drawn
        self._grip: tuple[Handle | None, QPointF, Box] | None = None

    @property
    def area(self) -> QRectF:
        """Where the uncropped picture lies."""
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return fitted(QSizeF(*self.framing.uncropped.size), room)

    def to_widget(self, point: tuple[float, float]) -> QPointF:
        return onto(self.area).map(QPointF(*point))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor(theme.DESK))
            self._paint_picture(painter)
            self._paint_drawn(painter)
            self._paint_crop(painter)
            if self.hasFocus():
                look.paint_focus(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip = self._handle_at(event.position()), event.position(), self.framing.crop
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            self.setCursor(_CURSORS[self._handle_at(event.position())])
            return
        handle, start, crop = self._grip
        dx = (event.position() - start).x() / self.area.width()
        dy = (event.position() - start).y() / self.area.height()
        if handle is None:
            if (event.position() - start).manhattanLength() > _REACH:
                corner = onto(self.area).inverted()[0].map(start)
                self.cropped.emit(drawn_from((corner.x(), corner.y()), dx, dy, self.ratio))
        elif handle == _MIDDLE:
            self.cropped.emit(slid(crop, dx, dy))
        else:
            self.cropped.emit(pulled(crop, handle, dx, dy, self.ratio))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.cropped.emit(zoomed(self.framing.crop, _ZOOM_STEP ** (-event.angleDelta().y() / NOTCH)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        crop = self.framing.crop
        if event.key() in ARROWS:
            step = _LONG_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            dx, dy = (part * step for part in ARROWS[event.key()])
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.cropped.emit(pulled(crop, (1, 0) if dx else (0, 1), dx, dy, self.ratio))
            else:
                self.cropped.emit(slid(crop, dx, dy))
        elif event.key() in _ZOOM_KEYS:
            self.cropped.emit(zoomed(crop, _ZOOM_KEYS[event.key()]))
        else:
            super().keyPressEvent(event)

    def _crop_place(self) -> QRectF:
        return onto(self.area).mapRect(QRectF(*self.framing.crop))

    def _handle_at(self, at: QPointF) -> Handle | None:
        """None where a drag draws a new crop: outside this one, or inside one that has nowhere to slide."""
        place = self._crop_place()
        reach = min(_REACH, place.width() / 3, place.height() / 3)
        if not place.adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(at):
            return None
        across = _edge_at(at.x(), place.left() + reach, place.right() - reach)
        down = _edge_at(at.y(), place.top() + reach, place.bottom() - reach)
        if (across, down) == _MIDDLE and self.framing.crop == WHOLE:
            return None
        return across, down

    def _placing(self, move: Affine) -> QTransform:
        return QTransform(move.a, move.d, move.b, move.e, move.c, move.f) * onto(self.area)

    def _paint_picture(self, painter: QPainter) -> None:
        with saved(painter):
            painter.setClipRect(self.area)
            painter.fillRect(self.area, QColor(theme.PAPER))
            painter.setTransform(self._placing(from_original(self.framing.uncropped)), True)
            painter.drawImage(QRectF(0, 0, 1, 1), self.original)
        outside = QPainterPath()
        outside.addRect(self.area)
        outside.addRect(self._crop_place())
        painter.fillPath(outside, theme.faded(theme.DESK, 0.68))

    def _paint_drawn(self, painter: QPainter) -> None:
        placing = self._placing(from_original(self.framing.uncropped))
        paths = [placing.map(shape_path(shape)) for each in self._drawn for shape in each.shapes]
        pens = [QPen(QColor(theme.BRIGHT_AMBER), 1)]
        if len(paths) <= _MOST_RIMMED:
            pens.insert(0, QPen(theme.faded("black", 0.6), 3, j=Qt.PenJoinStyle.RoundJoin))
        for pen in pens:
            for path in paths:
                painter.strokePath(path, pen)
        cut = QPen(QColor(theme.DANGER), 2)
        for each in self.cut_off:
            for shape in each.shapes:
                painter.strokePath(placing.map(shape_path(shape)), cut)
        for each in self.cut_off[:_MOST_LABELS]:
            tag = look.label_pixmap(each.name, theme.DANGER, self.devicePixelRatioF())
            corner = placing.mapRect(QRectF(*bounds(each.shapes))).topLeft()
            painter.drawPixmap(QPointF(max(0, corner.x()), max(0, corner.y() - look.LABEL_HEIGHT)), tag)

    def _paint_crop(self, painter: QPainter) -> None:
        place = self._crop_place()
        # Thirds, which also show what is level.
        painter.setPen(QPen(theme.faded("white", 0.6 if self._grip else 0.3), 1))
        for share in (1 / 3, 2 / 3):
            painter.drawLine(onto(place).map(QLineF(share, 0, share, 1)))
            painter.drawLine(onto(place).map(QLineF(0, share, 1, share)))
        painter.setPen(QPen(QColor("white"), 1.5))
        painter.drawRect(place)
        for across, down in look.HANDLE_CURSORS:
            offset = QPointF(across * place.width(), down * place.height()) / 2
            look.paint_handle(painter, place.center() + offset, size=5)


def _edge_at(position: float, start: float, end: float) -> int:
    if position < start:
        return -1
    if position > end:
        return 1
    return 0
