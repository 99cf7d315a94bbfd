"""A row of small cards that scrolls sideways."""

from collections.abc import Container, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from casewright_ui.picture_cache import Pictures
from casewright_ui.scene.any_card import Side, side_name
from casewright_ui.scene.card_widget import CardWidget
from casewright_ui.text import plain_tooltip
from casewright_ui.widgets import discard, frame, row

_PROPORTION = 1.38


class CardStrip(QScrollArea):
    chosen = Signal(object)

    def __init__(self, pictures: Pictures, card_height: int) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards: list[CardWidget] = []
        self._pictures, self._card_height = pictures, card_height
        self._row = row(None, spacing=0)
        self.setWidget(frame(self._row))

    def show_sides(self, sides: Sequence[Side]) -> None:
        while len(self.cards) > len(sides):
            discard(self.cards.pop())
        while len(self.cards) < len(sides):
            self._add_card()
        for card, side in zip(self.cards, sides, strict=True):
            card.show_side(side)
            card.setToolTip(plain_tooltip(side_name(side)))

    def mark(self, sides: Container[Side | None]) -> None:
        for card in self.cards:
            card.set_marked(card.side in sides)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    def _add_card(self) -> None:
        card = CardWidget(self._pictures)
        card.setFixedSize(round(self._card_height * _PROPORTION), self._card_height)
        card.clicked.connect(lambda: self.chosen.emit(card.side))
        self._row.insertWidget(len(self.cards), card)
        self.cards.append(card)
