"""Cards laid over one another, as on a light table: see-through, moved, turned and flipped."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QFrame, QSlider, QWidget

from casewright.translation import tr
from casewright_player.scene.pencil import Pencil, PencilLayer, Surface
from casewright_player.scene.surfaces import card_surface, picture_surface
from casewright_ui import theme
from casewright_ui.pack_language import in_pack_language
from casewright_ui.pictures.cache import Pictures
from casewright_ui.pictures.painting import draw_shadow, fitted, in_millimetres, saved
from casewright_ui.scene.any_card import Side, paint_side, side_name, side_picture
from casewright_ui.scene.stock import CARD_SIZE, outline
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import column, label, named, row
from casewright_ui.widgets.narrow import ToolRow

_PIXELS = 1600
_MARGIN = 12
_USUAL_COVER = 70
_SMALL_TURN = 15
_MOST_CARDS = 4
# In widths of the lower card.
_SNAP = 0.012
_FARTHEST = 0.9
_NUDGE = 0.005
_NUDGES: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-_NUDGE, 0),
    Qt.Key.Key_Right: QPointF(_NUDGE, 0),
    Qt.Key.Key_Up: QPointF(0, -_NUDGE),
    Qt.Key.Key_Down: QPointF(0, _NUDGE),
}


@dataclass
class _UpperCard:
    image: QImage
    has_holes: bool
    # How it is turned and flipped, and how far its centre lies from the lower card's.
    pose: QTransform = field(default_factory=QTransform)
    offset: QPointF = field(default_factory=QPointF)


class OverlayView(QWidget):
    """All lie equally wide, so pictures of one size line up however much text their cards have.

    Only the top card moves.
    """

    def __init__(self, pictures: Pictures, pencil: Pencil) -> None:
        super().__init__()
        self.setAccessibleName(tr("One card over another"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.sides: tuple[Side, ...] = ()
        self._pictures = pictures
        self._pencil = pencil
        self._cover = _USUAL_COVER / 100
        self._shows_pictures = False
        self._lower = QImage()
        self._uppers: list[_UpperCard] = []
        self._grip: QPointF | None = None
        PencilLayer(self, pencil, self._surfaces)

    @property
    def area(self) -> QRectF:
        """Where the lower card lies."""
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return fitted(QSizeF(self._lower.size()), room)

    @property
    def _top(self) -> _UpperCard:
        return self._uppers[-1]

    def lay(self, sides: tuple[Side, ...], *, whole_cards: bool) -> None:
        """The lowest first. Only their pictures, if all have one and `whole_cards` is not asked for."""
        found = [self._pictures.get(side_picture(side), _PIXELS) for side in sides]
        images = [picture.image if picture else None for picture in found]
        shown = [image for image in images if image is not None]
        self._shows_pictures = len(shown) == len(sides) and not whole_cards
        if not self._shows_pictures:
            with in_pack_language(self):
                shown = list(map(_card_image, sides, images))
        uppers = [_UpperCard(image, _has_holes(image)) for image in shown[1:]]
        # A card stays where it was put, while it and all beneath it are the same.
        for count, (old, new) in enumerate(zip(self._uppers, uppers, strict=False), start=2):
            if sides[:count] == self.sides[:count]:
                new.pose = old.pose
                new.offset = old.offset
        self.sides = sides
        self._lower = shown[0]
        self._uppers = uppers
        description = side_name(sides[0])
        for side in sides[1:]:
            description = tr("{upper} over {lower}", upper=side_name(side), lower=description)
        self.setAccessibleDescription(description)
        self.update()

    def line_up(self) -> None:
        self._top.pose = QTransform()
        self._move_to(QPointF())

    def turn(self, degrees: float) -> None:
        self._top.pose = self._top.pose * QTransform().rotate(degrees)
        self.update()

    def flip(self) -> None:
        self._top.pose = self._top.pose * QTransform.fromScale(-1, 1)
        self.update()

    def set_cover(self, percent: int) -> None:
        self._cover = percent / 100
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position() / self.area.width() - self._top.offset

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            offset = event.position() / self.area.width() - self._grip
            self._move_to(QPointF(_snapped(offset.x()), _snapped(offset.y())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _NUDGES:
            self._move_to(self._top.offset + _NUDGES[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.sides:
            return
        area = self.area
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            draw_shadow(painter, area, 3)
            # First what sticks out beyond the lower card, which then hides the rest.
            for upper in self._uppers:
                self._paint_upper(painter, upper, is_thin=False)
            painter.fillRect(area, QColor(theme.PAPER))
            painter.drawImage(area, self._lower)
            with saved(painter):
                painter.setClipRect(area)
                for upper in self._uppers:
                    self._paint_upper(painter, upper, is_thin=not upper.has_holes)
            colour = theme.BRIGHT_AMBER if self.hasFocus() else theme.AMBER
            outline(painter, self._turn_to(painter, self._top), 2, colour, 2)

    def _paint_upper(self, painter: QPainter, upper: _UpperCard, *, is_thin: bool) -> None:
        """What lies beneath thin paper shows through its pale parts."""
        with saved(painter):
            painter.setOpacity(self._cover)
            if is_thin:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.drawImage(self._turn_to(painter, upper), upper.image)

    def _turn_to(self, painter: QPainter, upper: _UpperCard) -> QRectF:
        """Moves the painter onto the card, and gives the card's place from there."""
        area = self.area
        painter.translate(area.center() + upper.offset * area.width())
        painter.setTransform(upper.pose, combine=True)
        place = QRectF(0, 0, area.width(), area.width() * upper.image.height() / upper.image.width())
        place.moveCenter(QPointF())
        return place

    def _move_to(self, offset: QPointF) -> None:
        """Never out of reach."""
        down = min(_FARTHEST, self.height() / 2 / max(1.0, self.area.width()))
        self._top.offset = QPointF(_limited(offset.x(), _FARTHEST), _limited(offset.y(), down))
        self.update()

    def _surfaces(self) -> Iterator[Surface]:
        for side in self.sides[:1]:
            if self._shows_pictures:
                yield from picture_surface(self._pencil, side, self._lower, self.area)
            else:
                yield from card_surface(self._pencil, side, self.area)


class OverlayPage(QFrame):
    """`laid` gives the sides, from the lowest up, whenever they change."""

    laid = Signal(object)

    def __init__(self, pictures: Pictures, pencil: Pencil) -> None:
        super().__init__()
        view = OverlayView(pictures, pencil)
        self.view = view
        cover = named(QSlider(Qt.Orientation.Horizontal), tr("How much the upper card covers"))
        cover.setRange(10, 100)
        cover.setValue(_USUAL_COVER)
        cover.setFixedWidth(110)
        cover.valueChanged.connect(view.set_cover)
        self._whole = action(self, tr("Whole cards"), self._lay_again, icon_name="card", checked=False)
        self._add = action(self, tr("Add one more"), self._add_card, "A", icon_name="add")
        self._take_off = action(self, tr("Take it off"), self._take_top_off, "Shift+A", icon_name="close")
        tools = ToolRow(tr("The upper card"))
        for command in (
            action(self, tr("Turn"), lambda: view.turn(90), "T", icon_name="turn-right"),
            action(self, tr("Flip"), view.flip, "V", icon_name="flip-across"),
            self._add,
            self._take_off,
            action(self, tr("Turn a little"), lambda: view.turn(_SMALL_TURN), "Shift+T", icon_name="redo"),
            action(self, tr("Line up"), view.line_up, "Home", icon_name="align", local=True),
            action(self, tr("Swap"), self._swap, icon_name="shuffle"),
            self._whole,
        ):
            tools.add(command, with_text=True)
        covering = row(label(tr("Cover"), "muted"), cover)
        self.setLayout(column(row((tools, 1), covering), (view, 1), spacing=0))
        self.setFocusProxy(view)

    def lay(self, *sides: Side) -> None:
        self._whole.setEnabled(all(map(side_picture, sides)))
        self._add.setEnabled(len(sides) < _MOST_CARDS)
        self._take_off.setEnabled(len(sides) > 2)
        self.view.lay(sides, whole_cards=self._whole.isChecked())
        self.laid.emit(sides)

    def replace_top(self, side: Side) -> None:
        self.lay(*self.view.sides[:-1], side)

    def _add_card(self) -> None:
        """A copy of the lower card, whose picture may hold both a sheet and a stencil for it."""
        self.lay(*self.view.sides, self.view.sides[0])

    def _take_top_off(self) -> None:
        self.lay(*self.view.sides[:-1])

    def _lay_again(self) -> None:
        self.lay(*self.view.sides)

    def _swap(self) -> None:
        self.lay(*reversed(self.view.sides))


def _card_image(side: Side, picture: QImage | None) -> QImage:
    size = CARD_SIZE * (_PIXELS / CARD_SIZE.width())
    image = QImage(size.toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.PAPER))
    with QPainter(image) as painter, in_millimetres(painter, CARD_SIZE, QRectF(image.rect())):
        paint_side(painter, side, picture)
    return image


def _has_holes(image: QImage) -> bool:
    alpha = image.scaled(256, 256).convertToFormat(QImage.Format.Format_Alpha8)
    return 0 in bytes(alpha.constBits())


def _snapped(distance: float) -> float:
    return 0.0 if abs(distance) < _SNAP else distance


def _limited(distance: float, farthest: float) -> float:
    return max(-farthest, min(farthest, distance))
