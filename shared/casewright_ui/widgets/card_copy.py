"""Copy the card: one side as a picture on the clipboard, to paste into a chat."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSizeF
from PySide6.QtGui import QColor, QCursor, QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from casewright.translation import tr
from casewright_ui import theme
from casewright_ui.pictures.painting import in_millimetres

COPIED_SIDE = 1400


def copy_card(size: QSizeF, paint: Callable[[QPainter], None]) -> None:
    """`paint` draws in millimetres. Corners are filled: many programs paste transparency as black."""
    scale = COPIED_SIDE / max(size.width(), size.height())
    image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.PAPER))
    with QPainter(image) as painter, in_millimetres(painter, size, QRectF(image.rect())):
        paint(painter)
    QGuiApplication.clipboard().setImage(image)
    QToolTip.showText(QCursor.pos(), tr("The card is on the clipboard."))


def offer_copy(card: QWidget, place: QPoint, copy: Callable[[], None]) -> None:
    """A card's context menu, at a place on the screen."""
    menu = QMenu(card)
    menu.addAction(tr("Copy the card as a picture"), copy)
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(place)
