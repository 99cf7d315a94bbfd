"""Drawing that cards, pages and canvases share. Cards and pages are measured in millimetres."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from casewright.common.direction import runs_leftwards
from casewright.common.typeface import MM_PER_POINT, Face
from casewright.model.shapes import Ellipse, Polygon, Shape
from casewright_ui import theme

# Round a picture that is fitted to its view, in pixels.
FIT_MARGIN = 12

# Text is laid out at one large size and then scaled, so that it never reflows with the zoom.
_EM = 100
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


@contextmanager
def saved(painter: QPainter) -> Iterator[QPainter]:
    painter.save()
    try:
        yield painter
    finally:
        painter.restore()


def fitted(size: QSizeF, area: QRectF) -> QRectF:
    """The largest rectangle of these proportions, in the middle of `area`."""
    result = QRectF(QPointF(), size.scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    result.moveCenter(area.center())
    return result


def resized(image: QImage, long_side: int) -> QImage:
    """Qt's own scaling makes nothing at all of a very thin picture."""
    scale = long_side / max(image.width(), image.height())
    width, height = (max(1, round(side * scale)) for side in (image.width(), image.height()))
    return image.scaled(
        width, height, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


@contextmanager
def in_millimetres(painter: QPainter, size: QSizeF, area: QRectF) -> Iterator[QRectF]:
    """Makes a thing of `size` millimetres fill `area` as far as it can. Yields where it lies."""
    place = fitted(size, area)
    with saved(painter):
        painter.setRenderHints(_SMOOTH)
        painter.translate(place.topLeft())
        painter.scale(place.width() / size.width(), place.height() / size.height())
        yield place


@cache
def _em_font(family: theme.Family, face: Face) -> QFont:
    font = theme.font(family, _EM, bold=face == "Bold", italic=face == "Italic")
    # A ligature would stand in a PDF as another letter, which no search finds.
    font.setFeature(QFont.Tag("liga"), 0)
    return font


def measure_text(text: str, points: float, family: theme.Family = "serif", face: Face = "Regular") -> float:
    return QFontMetricsF(_em_font(family, face)).horizontalAdvance(text) * points * MM_PER_POINT / _EM


def draw_text(
    painter: QPainter,
    x: float,
    baseline: float,
    text: str,
    points: float,
    colour: str | QColor = theme.INK,
    *,
    family: theme.Family = "serif",
    face: Face = "Regular",
    anchor: float = 0.0,
    within: float | None = None,
) -> float:
    """Draws one line of real text, and returns its width.

    `anchor` is the share of the line that lies left of `x`: 0.5 centres it. A line wider than `within`
    is narrowed to fit, never clipped; that happens where another font stands in for missing letters.
    """
    width = measure_text(text, points, family, face)
    squeeze = within / width if within and width > within else 1.0
    scale = points * MM_PER_POINT / _EM
    with saved(painter):
        painter.translate(x - width * squeeze * anchor, baseline)
        painter.scale(scale * squeeze, scale)
        painter.setFont(_em_font(family, face))
        painter.setPen(QColor(colour))
        if runs_leftwards(text):
            painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        painter.drawText(QPointF(), text)
    return width * squeeze


def draw_in_column(
    painter: QPainter,
    left: float,
    right: float,
    baseline: float,
    text: str,
    points: float,
    colour: str | QColor = theme.INK,
    *,
    face: Face = "Regular",
) -> None:
    """One line, from the edge of the column at which its script starts."""
    # The layout's measure and Qt's differ a little, which is no reason to narrow a line.
    room = right - left + 1
    if runs_leftwards(text):
        draw_text(painter, right, baseline, text, points, colour, face=face, anchor=1, within=room)
    else:
        draw_text(painter, left, baseline, text, points, colour, face=face, within=room)


def fill_rounded(painter: QPainter, area: QRectF, radius: float, colour: str | QColor) -> None:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    painter.fillPath(path, QColor(colour))


def draw_shadow(painter: QPainter, area: QRectF, depth: float) -> None:
    """A soft shadow under a card, `depth` units wide."""
    for layer in range(1, 7):
        spread = depth * layer / 6
        grown = area.adjusted(-spread, -spread, spread, spread).translated(0, depth / 2)
        fill_rounded(painter, grown, depth + spread, QColor(0, 0, 0, 18))


@lru_cache(maxsize=4096)
def shape_path(shape: Shape) -> QPainterPath:
    """In fractions of the picture. Shared, so never to be changed."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if isinstance(shape, Polygon):
        path.addPolygon(QPolygonF([QPointF(*point) for point in shape.points]))
        path.closeSubpath()
    elif isinstance(shape, Ellipse):
        path.addEllipse(QRectF(*shape.box))
    else:
        path.addRect(QRectF(*shape.box))
    return path


def onto(area: QRectF) -> QTransform:
    """From fractions of a picture to where that picture lies."""
    return QTransform(area.width(), 0, 0, area.height(), area.x(), area.y())


def paths_on(shapes: Iterable[Shape], area: QRectF) -> list[QPainterPath]:
    transform = onto(area)
    return [transform.map(shape_path(shape)) for shape in shapes]
