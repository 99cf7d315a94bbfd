"""A picture that zooms and pans: the base of the editor's canvas and of the Scene table's picture."""

from collections.abc import Iterable
from typing import cast

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from casewright.model.shapes import Box, Point
from casewright_ui import theme
from casewright_ui.pictures.cache import Picture, Pictures
from casewright_ui.pictures.painting import FIT_MARGIN, fitted
from casewright_ui.pictures.swipes import NOTCH, Swipes

ZOOM_STEP = 1.25

_LARGEST_ZOOM = 32.0
# Beyond this, single pixels are what the designer wants to see.
_SMOOTH_UP_TO = 4.0
_KEPT_IN_SIGHT = 48
_BLANK_SIZE = QSize(1500, 1000)


class PictureView(QWidget):
    """The wheel zooms at the cursor; the middle button, or Space with the left one, pans.

    A subclass draws what rarely changes in `paint_still`, which is kept between frames and scrolled,
    and what follows the mouse in `paint_live`. It handles mouse events that `pans(event)` leaves to it.
    """

    view_changed = Signal()

    def __init__(self, pictures: Pictures, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setMinimumSize(160, 120)
        self.pictures = pictures
        self.path: str | None = None
        self.picture: Picture | None = None
        # Where the whole picture lies, in the widget's coordinates.
        self.area = QRectF(0, 0, 1, 1)
        self._is_fitted = True
        self._space_held = False
        self._swipes = Swipes()
        self._pan_from: QPointF | None = None
        self._still = QPixmap()
        self._stale = QRegion()
        pictures.cache.loaded.connect(self._take_if_showing)

    def set_picture(self, path: str | None) -> None:
        if path != self.path:
            self.path = path
            self.picture = None
            self.fit()
        self._take_best_picture()

    @property
    def full_size(self) -> QSize:
        return self.picture.full_size if self.picture else _BLANK_SIZE

    @property
    def zoom(self) -> float:
        """Device pixels for each pixel of the picture."""
        return self.area.width() * self.devicePixelRatioF() / self.full_size.width()

    def to_picture(self, position: QPointF) -> Point:
        area = self.area
        return (position.x() - area.x()) / area.width(), (position.y() - area.y()) / area.height()

    def to_widget(self, point: Point) -> QPointF:
        area = self.area
        return QPointF(area.x() + point[0] * area.width(), area.y() + point[1] * area.height())

    def box_in_widget(self, box: Box) -> QRectF:
        return QRectF(self.to_widget((box.x, box.y)), self.to_widget((box.right, box.bottom)))

    def fit(self) -> None:
        self._place(self._fitted_area())
        self._is_fitted = True

    def actual_size(self) -> None:
        self.zoom_by(1 / self.zoom)

    def zoom_by(self, factor: float, at: QPointF | None = None) -> None:
        at = QRectF(self.rect()).center() if at is None else at
        fit_factor = self._fitted_area().width() / self.area.width()
        smallest = min(fit_factor / 2, 1 / self.zoom)
        largest = max(_LARGEST_ZOOM / self.zoom, fit_factor * 4)
        factor = max(smallest, min(largest, factor))
        self._place(QRectF(at - (at - self.area.topLeft()) * factor, self.area.size() * factor))
        self.pan_by(QPointF())

    def pan_by(self, delta: QPointF) -> QPointF:
        """Moves by whole device pixels, so that the last frame can be scrolled. Returns how far it moved."""
        area = self.area
        ratio = self.devicePixelRatioF()
        dx = max(_KEPT_IN_SIGHT - area.right(), min(self.width() - _KEPT_IN_SIGHT - area.left(), delta.x()))
        dy = max(_KEPT_IN_SIGHT - area.bottom(), min(self.height() - _KEPT_IN_SIGHT - area.top(), delta.y()))
        across, down = round(dx * ratio), round(dy * ratio)
        moved = QPointF(across, down) / ratio
        if across or down:
            self._is_fitted = False
            self.area = area.translated(moved)
            whole = self._still.rect()
            self._still.scroll(across, down, whole)
            uncovered = QRegion(whole).subtracted(QRegion(whole.translated(across, down)))
            self._stale = self._stale.translated(across, down).united(uncovered).intersected(whole)
            self.update()
            self.view_changed.emit()
        return moved

    def bring_into_view(self, box: Box) -> None:
        place = self.box_in_widget(box)
        visible = QRectF(self.rect())
        if not visible.contains(place.center()):
            self.pan_by(visible.center() - place.center())

    def redraw(self, part: QRectF | None = None) -> None:
        """Says that what `paint_still` draws has changed: everywhere, or in a part of the widget."""
        whole = self._still.rect()
        ratio = self.devicePixelRatioF()
        if part is not None:
            whole &= QRectF(part.topLeft() * ratio, part.size() * ratio).toAlignedRect()
        self._stale = self._stale.united(whole)
        self.update()

    def paint_still(self, painter: QPainter, exposed: QRectF) -> None:
        """Draws over the picture, in the widget's coordinates. What it draws pans with the picture."""

    def paint_live(self, painter: QPainter) -> None:
        """Draws over everything, on every frame."""

    def pans(self, event: QMouseEvent) -> bool:
        """Whether this event starts or belongs to a pan."""
        if self._pan_from is not None:
            return True
        is_space_drag = self._space_held and event.button() == Qt.MouseButton.LeftButton
        return is_space_drag or event.button() == Qt.MouseButton.MiddleButton

    def start_pan(self, position: QPointF) -> None:
        self._pan_from = position
        self.setCursor(Qt.CursorShape.ClosedHandCursor)

    @property
    def is_ready_to_pan(self) -> bool:
        return self._space_held or self._pan_from is not None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.pans(event):
            self.start_pan(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is not None:
            self._pan_from += self.pan_by(event.position() - self._pan_from)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is not None:
            self._pan_from = None
            self._hold_space(self._space_held)

    def wheelEvent(self, event: QWheelEvent) -> None:
        pan = self._swipes.pan_of(event)
        if pan is None:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / NOTCH), event.position())
        else:
            self.pan_by(pan)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)
        else:
            super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)
        super().focusOutEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._take_best_picture()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_fitted:
            self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = QRectF(0, 0, self.width() * ratio, self.height() * ratio).toAlignedRect().size()
        if self._still.size() != size or self._still.devicePixelRatio() != ratio:
            self._still = QPixmap(size)
            self._still.setDevicePixelRatio(ratio)
            self._stale = QRegion(self._still.rect())
        if not self._stale.isEmpty():
            with QPainter(self._still) as painter:
                few = self._stale.rectCount() <= 4
                for part in cast("Iterable[QRect]", self._stale) if few else [self._stale.boundingRect()]:
                    self._paint_part(painter, part, ratio)
            self._stale = QRegion()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_live(painter)

    def _paint_part(self, painter: QPainter, part: QRect, ratio: float) -> None:
        exposed = QRectF(part.x() / ratio, part.y() / ratio, part.width() / ratio, part.height() / ratio)
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        painter.setClipRect(part)
        painter.fillRect(part, QColor(theme.DESK))
        painter.scale(ratio, ratio)
        if self.picture is None:
            painter.fillRect(self.area, QColor(theme.SURFACE))
        else:
            if self.picture.image.hasAlphaChannel():
                painter.fillRect(self.area, QColor(theme.PAPER))
            painter.setRenderHint(
                QPainter.RenderHint.SmoothPixmapTransform, self.zoom < _SMOOTH_UP_TO or self._is_fitted
            )
            painter.drawImage(self.area, self.picture.image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.paint_still(painter, exposed)
        painter.restore()

    def _fitted_area(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(FIT_MARGIN, FIT_MARGIN, -FIT_MARGIN, -FIT_MARGIN)
        return fitted(QSizeF(self.full_size), room)

    def _place(self, area: QRectF) -> None:
        self.area = area
        self._is_fitted = False
        self.redraw()
        if self.picture is not None:
            self._take_best_picture()
        self.view_changed.emit()

    def _take_if_showing(self) -> None:
        if self.isVisible():
            self._take_best_picture()

    def _take_best_picture(self) -> None:
        needed = max(self.area.width(), self.area.height()) * self.devicePixelRatioF()
        best = self.pictures.peek(self.path, needed)
        if best is None or (
            self.picture is not None and best.image.cacheKey() == self.picture.image.cacheKey()
        ):
            return
        old_size = self.full_size
        self.picture = best
        if best.full_size != old_size:
            self.fit()
        self.redraw()

    def _hold_space(self, held: bool) -> None:
        self._space_held = held
        if self._pan_from is None:
            self.setCursor(Qt.CursorShape.OpenHandCursor if held else Qt.CursorShape.ArrowCursor)
