"""The shelf's cases as picture cards. Only the tiles in sight are ever decoded or drawn."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Any, assert_never

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from casewright.common.typeface import wrap
from casewright.model.pack import BrokenCase, Entry
from casewright.model.scene import SceneCase
from casewright.model.secrets import SecretsCase
from casewright.secrets.play.view import card_front
from casewright.storage.source import Source
from casewright.translation import tr, tr_plural
from casewright_player.shelf.library import ShelfCase
from casewright_ui import theme
from casewright_ui.pictures.cache import PictureCache, Pictures
from casewright_ui.pictures.painting import (
    draw_in_column,
    draw_shadow,
    draw_text,
    fill_rounded,
    fitted,
    in_millimetres,
    resized,
    saved,
)
from casewright_ui.secrets.card import BACK_SIZE, CORNER, front_size, paint_front
from casewright_ui.secrets.tint import tinted
from casewright_ui.text import plain_tooltip
from casewright_ui.widgets.icons import paint_icon

TILE = QSize(212, 316)

_CARD = QSize(212, 256)
_INSET = 12
_ROOM = QRectF(_INSET, _INSET, _CARD.width() - 2 * _INSET, _CARD.height() - 1.5 * _INSET)
_THUMBNAIL = 256
_MOST_KEPT = 160
# Tinting takes several milliseconds a card, so a row of new ones is spread over frames.
_MOST_DRAWN_AT_ONCE = 2
_BETWEEN_TURNS_MS = 12
_ROOT = QModelIndex()

# A pack gets a new source whenever it is read or saved again.
_Key = tuple[Source, str, float]
Index = QModelIndex | QPersistentModelIndex


def status_of(item: ShelfCase) -> tuple[str, str, str]:
    """An icon, a word and a colour."""
    if item.summary.kind is None:
        return "warning", tr("Unreadable"), theme.DANGER
    if item.summary.is_draft:
        return "edit", tr("Draft"), theme.MUTED
    if item.saved_at:
        return "play", tr("Continue"), theme.AMBER
    if item.best and item.best.stars is not None:
        return "star", tr_plural("Best: {count} star", "Best: {count} stars", item.best.stars), theme.GOOD
    if item.best and item.best.label:
        return "check", tr("Best: {rank}", rank=tr(item.best.label)), theme.GOOD
    if item.played:
        return "check", tr("Played"), theme.GOOD
    return "", "", theme.MUTED


class ShelfModel(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.items: Sequence[ShelfCase] = ()

    def show_items(self, items: Sequence[ShelfCase]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return ", ".join(filter(None, (item.summary.title, status_of(item)[1], *item.summary.facts)))
        if role == Qt.ItemDataRole.ToolTipRole:
            pack = item.stored.pack
            return plain_tooltip("\n".join(filter(None, (item.summary.title, pack.title, pack.description))))
        return None


class TileDelegate(QStyledItemDelegate):
    """Draws a card once, when its picture has been decoded, and a blank until then."""

    def __init__(self, view: QAbstractItemView, model: ShelfModel, cache: PictureCache) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._cache = cache
        self._cards: OrderedDict[_Key, QPixmap] = OrderedDict()
        self._blank_rows: set[int] = set()
        self._drawn_in_turn = 0
        self._next_turn = QTimer(self, singleShot=True, interval=_BETWEEN_TURNS_MS)
        self._next_turn.timeout.connect(self._begin_turn)
        model.modelReset.connect(self._forget_rows)
        cache.loaded.connect(self._fill_blanks)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return TILE

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._model.items[index.row()]
        area = QRectF(option.rect)
        with saved(painter):
            has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
            if has_focus or option.state & QStyle.StateFlag.State_MouseOver:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.AMBER if has_focus else theme.LINE), 1.5))
                painter.setBrush(QColor(theme.SURFACE))
                painter.drawRoundedRect(area.adjusted(2, 2, -2, -2), 10, 10)
            _paint_caption(painter, item, area.adjusted(_INSET + 2, _CARD.height() - 4, -_INSET - 2, -6))
            if card := self._card(index.row()):
                painter.setOpacity(0.6 if item.played and not item.saved_at else 1)
                painter.drawPixmap(option.rect.topLeft(), card)
            else:
                fill_rounded(painter, _ROOM.translated(area.topLeft()), 6, theme.RAISED)

    def _card(self, row: int) -> QPixmap | None:
        item = self._model.items[row]
        ratio = self._view.devicePixelRatioF()
        key = (item.stored.source, item.case.id, ratio)
        if key in self._cards:
            self._cards.move_to_end(key)
            return self._cards[key]
        pictures = Pictures(item.stored.source, self._cache)
        path = item.summary.picture
        side = round(_THUMBNAIL * ratio)
        picture = pictures.peek(path, side)
        is_decoding = path and picture is None and not self._cache.has_failed(item.stored.source, path)
        if is_decoding or (picture and self._drawn_in_turn >= _MOST_DRAWN_AT_ONCE):
            self._blank_rows.add(row)
            return None
        pixmap = QPixmap(_CARD * ratio)
        self._cards[key] = pixmap
        if len(self._cards) > _MOST_KEPT:
            self._cards.popitem(last=False)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            _paint_card(painter, item.case, resized(picture.image, side) if picture else None)
        self._drawn_in_turn += 1
        self._next_turn.start()
        return pixmap

    def _begin_turn(self) -> None:
        self._drawn_in_turn = 0
        self._fill_blanks()

    def _fill_blanks(self) -> None:
        rows = self._blank_rows
        self._blank_rows = set()
        if not self._view.isVisible():
            return
        sight = self._view.viewport().rect()
        for row in sorted(rows, reverse=True):
            index = self._model.index(row)
            if self._view.visualRect(index).intersects(sight) and self._card(row):
                self._view.update(index)

    def _forget_rows(self) -> None:
        self._blank_rows.clear()


def _paint_card(painter: QPainter, case: Entry, image: QImage | None) -> None:
    match case:
        case SecretsCase():
            front = card_front(case)
            with in_millimetres(painter, front_size(image), _ROOM):
                paint_front(painter, front, None if image is None else tinted(image, front))
        case SceneCase():
            with in_millimetres(painter, BACK_SIZE, _ROOM):
                _paint_case_file(painter, case, image)
        case BrokenCase():
            with in_millimetres(painter, BACK_SIZE, _ROOM):
                _paint_folder(painter, theme.RAISED)
                paint_icon(painter, "warning", QRectF(32, 46, 25, 25), theme.MUTED)
        case _:
            assert_never(case)


def _paint_folder(painter: QPainter, colour: str) -> None:
    fill_rounded(painter, QRectF(0, 0, 42, 14), CORNER, colour)
    fill_rounded(painter, QRectF(0, 7, BACK_SIZE.width(), BACK_SIZE.height() - 7), CORNER, colour)


def _paint_case_file(painter: QPainter, case: SceneCase, image: QImage | None) -> None:
    """A Scene case is a file with its photograph clipped to the front."""
    _paint_folder(painter, theme.MANILA)
    draw_text(painter, 5, 7.6, tr("CASE FILE"), 13, family="mono", face="Bold", within=33)
    with saved(painter):
        painter.translate(44.5, 46)
        painter.rotate(-3)
        photo = QRectF(-37, -27, 74, 54)
        draw_shadow(painter, photo.adjusted(-2, -2, 2, 2), 1)
        painter.fillRect(photo.adjusted(-2, -2, 2, 2), QColor(theme.PAPER))
        if image is not None:
            painter.drawImage(photo, image, fitted(photo.size(), QRectF(image.rect())))
    lines = wrap(case.title, 76, 22, "Bold")
    first_baseline = 93 if len(lines) < 3 else 88
    for number, line in enumerate(lines[:3]):
        draw_in_column(painter, 6.5, 82.5, first_baseline + 9.2 * number, line, 22, face="Bold")


def _origin(item: ShelfCase) -> str:
    """The pack's title, unless that would only repeat the case's."""
    if item.stored.pack.title != item.summary.title:
        return item.stored.pack.title
    return item.summary.kind_name


def _paint_caption(painter: QPainter, item: ShelfCase, area: QRectF) -> None:
    def line(text: str, top: float, width: float, colour: str, pixels: int) -> None:
        painter.setFont(theme.font("sans", pixels))
        painter.setPen(colour)
        shown = painter.fontMetrics().elidedText(
            " ".join(text.split()), Qt.TextElideMode.ElideRight, round(width)
        )
        painter.drawText(QRectF(area.x(), top, width, 20), Qt.AlignmentFlag.AlignVCenter, shown)

    line(item.summary.title, area.y() + 2, area.width(), theme.TEXT, 14)
    line(" · ".join(item.summary.facts), area.y() + 36, area.width(), theme.MUTED, 12)
    icon_name, word, colour = status_of(item)
    if icon_name:
        paint_icon(painter, icon_name, QRectF(area.x(), area.y() + 23, 14, 14), colour)
        area.setLeft(area.x() + 18)
    line(word or _origin(item), area.y() + 20, area.width(), colour, 12)
