"""How regions, handles and guides are drawn. Their sizes are in screen pixels at any zoom."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPen, QPixmap

from casewright.model.cropping import Handle
from casewright.model.shapes import Shape
from casewright_ui import theme
from casewright_ui.pictures.painting import fill_rounded, onto, saved, shape_path

LABEL_WIDTH, LABEL_HEIGHT = 132, 18
HANDLE = 4.0
# With more shapes than this, outlines are thin.
MOST_BOLD = 120
HANDLE_CURSORS: dict[Handle, Qt.CursorShape] = {
    (-1, -1): Qt.CursorShape.SizeFDiagCursor,
    (1, 1): Qt.CursorShape.SizeFDiagCursor,
    (1, -1): Qt.CursorShape.SizeBDiagCursor,
    (-1, 1): Qt.CursorShape.SizeBDiagCursor,
    (-1, 0): Qt.CursorShape.SizeHorCursor,
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (0, -1): Qt.CursorShape.SizeVerCursor,
    (0, 1): Qt.CursorShape.SizeVerCursor,
}


@lru_cache(maxsize=256)
def _style(colour: str, filled: bool, selected: bool, bold: bool) -> tuple[QPen, QBrush]:
    pen = QPen(QColor("white" if selected else colour), 2 if bold else 1, j=Qt.PenJoinStyle.RoundJoin)
    pen.setCosmetic(True)
    opacity = 0.2
    if selected:
        opacity = 0.34 if filled else 0.16
    return pen, QBrush(theme.faded(colour, opacity)) if filled or selected else QBrush()


def paint_shapes(
    painter: QPainter, area: QRectF, shapes: Iterable[tuple[Shape, str, bool, bool]], *, bold: bool = True
) -> None:
    """Each shape comes with its colour, whether it is filled, and whether it is selected.

    A bold outline has a dark rim, which shows on any picture but costs several times as much.
    """
    rim = QPen(QColor(0, 0, 0, 150), 4, j=Qt.PenJoinStyle.RoundJoin)
    rim.setCosmetic(True)
    with saved(painter):
        painter.setTransform(onto(area), True)
        for shape, colour, filled, selected in shapes:
            path = shape_path(shape)
            pen, brush = _style(colour, filled, selected, bold)
            if bold:
                painter.strokePath(path, rim)
            painter.setPen(pen)
            painter.setBrush(brush)
            painter.drawPath(path)


@lru_cache(maxsize=2048)
def label_pixmap(text: str, colour: str, ratio: float) -> QPixmap:
    font = theme.font("sans", 12, bold=True)
    metrics = QFontMetrics(font)
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, LABEL_WIDTH - 10)
    area = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, LABEL_HEIGHT)
    pixmap = QPixmap((area.size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill_rounded(painter, area, 4, colour)
        painter.setFont(font)
        painter.setPen(QColor(theme.INK))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
    return pixmap


def paint_handle(
    painter: QPainter, at: QPointF, *, is_round: bool = False, active: bool = False, size: float = HANDLE
) -> None:
    painter.setPen(QPen(QColor(theme.INK), 1))
    painter.setBrush(QColor(theme.AMBER if active else "white"))
    area = QRectF(at.x() - size, at.y() - size, 2 * size, 2 * size)
    if is_round:
        painter.drawEllipse(area)
    else:
        painter.drawRect(area)


def paint_frame(painter: QPainter, area: QRectF) -> None:
    painter.setPen(QPen(QColor("white"), 1, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area)


def paint_focus(painter: QPainter, area: QRectF) -> None:
    painter.setPen(QPen(QColor(theme.DISABLED), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area)


def paint_notice(painter: QPainter, view: QRect, text: str) -> None:
    """Over the top of the view, so that the picture stays where it is under the mouse."""
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
    painter.setFont(theme.font("sans", 14))
    place = painter.boundingRect(QRectF(view).adjusted(32, 20, -32, 0), flags, text)
    fill_rounded(painter, place.adjusted(-14, -8, 14, 8), 6, theme.AMBER)
    painter.setPen(QColor(theme.INK))
    painter.drawText(place, flags, text)


def paint_guides(painter: QPainter, area: QRectF, guides: tuple[float | None, float | None]) -> None:
    x, y = guides
    painter.setPen(QPen(QColor(theme.BRIGHT_AMBER), 1))
    if x is not None:
        painter.drawLine(onto(area).map(QLineF(x, 0, x, 1)))
    if y is not None:
        painter.drawLine(onto(area).map(QLineF(0, y, 1, y)))
