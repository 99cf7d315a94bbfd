"""The one painter of a Secrets card, for the editor, the table and the printer. Units are millimetres.

`art` is the card's tinted picture (see `tint`), or None while it has none.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath, QPen, QTransform

from casewright.common.paper import Size
from casewright.common.typeface import MM_PER_POINT, SMALLEST_POINTS
from casewright.model.shapes import Shape, bounds
from casewright.secrets import layout
from casewright.secrets.layout import CARD_HEIGHT, CARD_WIDTH, CROP, MARGIN
from casewright.secrets.play.view import CardFront, HalView
from casewright_ui import theme
from casewright_ui.pictures.painting import draw_in_column, draw_text, fill_rounded, fitted, saved
from casewright_ui.secrets.soft_edge import SoftMask
from casewright_ui.widgets.icons import paint_icon

BACK_SIZE = QSizeF(CARD_WIDTH, CARD_HEIGHT)
CORNER = 3.0

_BORDER = 4.0
_BAND_UPRIGHT = 17.4
_BAND_SIDEWAYS = 14.3
_SIDEWAYS_FROM = 1.12
_BADGE = 3.6
# A close-up shows at least this share of the picture's width, and leaves this much room round its element.
_SMALLEST_CROP = 1 / 20
_CROP_ROOM = 1.14


def front_size(art: QImage | None) -> QSizeF:
    return QSizeF(BACK_SIZE) if art is None else _front_size((art.width(), art.height()))


def picture_room(pixels: tuple[int, int]) -> Size:
    """The most that a picture of this size may cover of the front."""
    return _room_on(_front_size(pixels))


def picture_proportion(*, upright: bool) -> float:
    """The width to height of a picture that fills the front."""
    width, height = _room_on(BACK_SIZE if upright else BACK_SIZE.transposed())
    return width / height


def picture_place(art: QImage | None) -> QRectF:
    room = QRectF(_BORDER, _BORDER, *_room_on(front_size(art)))
    return room if art is None else fitted(QSizeF(art.size()), room)


def paint_front(
    painter: QPainter, front: CardFront, art: QImage | None, paper: str | None = theme.PAPER
) -> None:
    """With no `paper`, the card is left unfilled."""
    size = front_size(art)
    place = picture_place(art)
    if paper:
        fill_rounded(painter, QRectF(QPointF(), size), CORNER, paper)
    if art is None:
        painter.fillRect(place, QColor(theme.PAPER_SHADE))
        paint_icon(
            painter, "picture", QRectF(place.center() - QPointF(8, 8), QSizeF(16, 16)), theme.FADED_INK
        )
    else:
        painter.drawImage(place, art)
    _paint_name(painter, front, size.width(), _BORDER + 1, size.height() - _band(size) / 2)


def paint_back(painter: QPainter, back: HalView, art: QImage | None, paper: str | None = theme.PAPER) -> None:
    card = QRectF(QPointF(), BACK_SIZE)
    if paper:
        fill_rounded(painter, card, CORNER, paper)
    _paint_name(painter, back.front, CARD_WIDTH, MARGIN - 1, layout.BACK_HEADER - 4.2)
    flow = layout.back_layout(back)
    with saved(painter):
        painter.setClipRect(card, Qt.ClipOperation.IntersectClip)
        _rule(painter, layout.BACK_HEADER + 0.8, theme.difficulty_colour(back.front.difficulty), 0.5)
        for top, shapes in zip(flow.secret_tops, back.front.highlights, strict=True):
            _rule(painter, top - layout.SECRET_GAP / 2, QColor(theme.PAPER_SHADE), 0.25)
            paint_crop(painter, QRectF(MARGIN, top, CROP, CROP), art, shapes)
        for line in flow.lines:
            draw_in_column(
                painter,
                line.x,
                CARD_WIDTH - MARGIN,
                line.top + flow.line_height * 0.76,
                line.text,
                flow.points,
                theme.FADED_INK if line.role == "clue" else theme.INK,
                face=layout.FACES[line.role],
            )


def paint_crop(painter: QPainter, area: QRectF, art: QImage | None, shapes: Sequence[Shape]) -> None:
    """One element, cut out of the picture, in a square."""
    frame = QPainterPath()
    frame.addRoundedRect(area, area.width() / 10, area.width() / 10)
    if art is None or not shapes:
        painter.fillPath(frame, QColor(theme.PAPER_SHADE))
        return
    pixels = max(1, round(painter.deviceTransform().mapRect(area).width()))
    is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
    # Twice what can be seen: a PDF's 1,200 dpi are for its lines, and pictures are printed at 300.
    crop = _element_alone(art, shapes, pixels * 2 if is_raster else pixels / 2)
    if is_raster and pixels < crop.width():
        crop = crop.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
    with saved(painter):
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        painter.drawImage(area, crop)


def _element_alone(art: QImage, shapes: Sequence[Shape], longest: float) -> QImage:
    """An element of more than `longest` pixels is reduced first, which spares most of the work."""
    box = bounds(shapes)
    scale = longest / max(longest, box.w * art.width(), box.h * art.height())
    size = (art.size() * scale).expandedTo(QSize(1, 1))
    mask = SoftMask(size, shapes)
    enlarging = QTransform.fromScale(art.width() / size.width(), art.height() / size.height())
    part = art.copy(enlarging.mapRect(mask.place) & art.rect()).scaled(
        mask.place.size(), Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    side = round(max(mask.place.width(), mask.place.height(), size.width() * _SMALLEST_CROP) * _CROP_ROOM)
    crop = QImage(side, side, QImage.Format.Format_RGB32)
    crop.fill(QColor(theme.INK))
    with QPainter(crop) as painter:
        left = (side - mask.place.width()) // 2
        top = (side - mask.place.height()) // 2
        painter.drawImage(left, top, mask.cut_from(part))
    return crop


def _front_size(pixels: tuple[int, int]) -> QSizeF:
    """A wide picture turns the card on its side. It is never cropped: any corner may hold a clue."""
    width, height = pixels
    return BACK_SIZE.transposed() if width > height * _SIDEWAYS_FROM else QSizeF(BACK_SIZE)


def _room_on(front: QSizeF) -> Size:
    return front.width() - 2 * _BORDER, front.height() - _BORDER - _band(front)


def _band(size: QSizeF) -> float:
    return _BAND_SIDEWAYS if size.width() > size.height() else _BAND_UPRIGHT


def _paint_name(painter: QPainter, front: CardFront, width: float, inset: float, middle: float) -> None:
    name = " ".join(front.name.split())
    points = max(SMALLEST_POINTS, layout.name_points(name))
    baseline = middle + points * MM_PER_POINT * 0.35
    room = width - 2 * inset - 2 * _BADGE - 4
    draw_in_column(painter, inset + 1, inset + room, baseline, name, points, face="Bold")
    centre = QPointF(width - inset - _BADGE - 0.5, middle)
    badge = QPainterPath()
    badge.addEllipse(centre, _BADGE, _BADGE)
    painter.fillPath(badge, theme.difficulty_colour(front.difficulty))
    draw_text(
        painter, centre.x(), middle + 1.5, str(front.difficulty), 12, family="mono", face="Bold", anchor=0.5
    )


def _rule(painter: QPainter, y: float, colour: QColor, width: float) -> None:
    painter.setPen(QPen(colour, width))
    painter.drawLine(QPointF(MARGIN, y), QPointF(CARD_WIDTH - MARGIN, y))
