"""The current card, with its document and its hint beside it, or else the cards that came with it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from casewright.scene.view import TableView
from casewright_ui.picture_cache import Pictures
from casewright_ui.scene.any_card import DocumentBack, HintBack, Side
from casewright_ui.scene.card_widget import CardWidget
from casewright_ui.text import plain_tooltip
from casewright_ui.widgets import column, frame, row


class CardPanel(QFrame):
    """`chosen` gives the side that was clicked."""

    chosen = Signal(object)

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.card, self._above, self._below = cards = [CardWidget(pictures) for _ in range(3)]
        for card in cards:
            card.clicked.connect(lambda _=False, card=card: self.chosen.emit(card.side))
        self.card.setToolTip(plain_tooltip(self.tr("Enlarge (E)")))
        self._papers = frame(column(self._above, self._below, spacing=0))
        self.setLayout(row((self.card, 21), (self._papers, 10), spacing=0))
        self.setMinimumHeight(140)

    def show_view(self, view: TableView) -> None:
        letter = view.current.document
        self.card.show_side(view.current, turning_from=self.card.side)
        if letter:
            _show_paper(self._above, DocumentBack(letter), view.document)
            _show_paper(self._below, HintBack(letter), view.hint)
        else:
            extras = (card.face for card in view.aside if card.in_puzzle and not view.outcome)
            self._above.show_side(next(extras, None))
            self._below.show_side(next(extras, None))
        self._papers.setVisible(self._above.side is not None)
        self._below.setVisible(self._below.side is not None)


def _show_paper(widget: CardWidget, back: Side, face: Side | None) -> None:
    widget.show_side(face or back, turning_from=back if face and widget.side == back else None)
