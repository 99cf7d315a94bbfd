"""The large pane: the scene, or whatever lies over it."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from casewright.scene.board import End
from casewright.scene.view import TableView
from casewright.walkthrough import Section
from casewright_player.scene.decision import DecisionPage
from casewright_player.scene.scene_view import SceneView
from casewright_player.scene.sheets import WalkthroughSheet, case_file_sheet, help_sheet
from casewright_ui.picture_cache import Pictures
from casewright_ui.scene.board import BoardView
from casewright_ui.widgets import column, frame

Page = Literal["scene", "board", "decision", "case-file", "walkthrough", "help"]

_JOIN_MS, _MISS_MS, _TAKE_BACK_MS = 2200, 4000, 320


class Stage(QStackedWidget):
    """After a draw, a corner of the scene shows for a moment how the card met the board."""

    card_chosen = Signal(object)

    def __init__(
        self,
        pictures: Pictures,
        view: TableView,
        walkthrough: Callable[[], Sequence[Section]],
        leave: QPushButton,
    ) -> None:
        super().__init__()
        self.scene = SceneView(pictures, view.image, view.fields)
        self.board = BoardView(pictures)
        self.board.card_chosen.connect(lambda index: self.card_chosen.emit(self.board.cards[index].face))
        self.decision = DecisionPage(pictures, leave)
        self.decision.card_chosen.connect(self.card_chosen)
        self.walkthrough = WalkthroughSheet(walkthrough, self._back_to_scene)
        self._pages: dict[Page, QWidget] = {
            "scene": self.scene,
            "board": self.board,
            "decision": self.decision,
            "case-file": case_file_sheet(pictures, view, self._back_to_scene),
            "walkthrough": self.walkthrough,
            "help": help_sheet(self._back_to_scene),
        }
        for page in self._pages.values():
            self.addWidget(page)
        self.glimpse = BoardView(pictures)
        self.glimpse.setAccessibleName(self.tr("Last card on the board"))
        self.glimpse.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._inset = frame(column(self.glimpse, margin=4), "panel")
        self._inset.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._inset.setParent(self.scene)
        self._inset.hide()
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self._wind_down)
        self.scene.field_clicked.connect(self._inset.hide)
        self.scene.view_changed.connect(self._inset.hide)

    @property
    def page(self) -> Page:
        return next(name for name, widget in self._pages.items() if widget is self.currentWidget())

    def turn_to(self, page: Page) -> None:
        self.setCurrentWidget(self._pages[page])
        self._pages[page].setFocus()

    def show_view(self, view: TableView) -> None:
        if [card.face for card in view.board] != [card.face for card in self.board.cards]:
            self.walkthrough.cover()
        self._inset.hide()
        self.board.show_cards(view.board)
        self.decision.show_view(view)

    def show_draw(self, view: TableView) -> None:
        """Lays the newest card, or tries a wrong one against the open end."""
        misses = view.wrong_draw.misses if view.wrong_draw else ()
        wrong_card = next(((miss.number, miss.ends) for miss in misses if miss.ends), None)
        if view.wrong_draw and not wrong_card:
            return
        self.board.show_cards(view.board, wrong_card)
        self.board.slide_in()
        self._place_inset(view.current.ends.outgoing if wrong_card else view.current.ends.incoming)
        self.glimpse.show_cards(view.board[-1 if wrong_card else -2 :], wrong_card)
        self.glimpse.slide_in()
        self._inset.show()
        self._linger.start(_MISS_MS if wrong_card else _JOIN_MS)

    def _place_inset(self, end: End | None) -> None:
        width, height = (0.3, 0.66) if end and end.edge in ("top", "bottom") else (0.6, 0.34)
        self._inset.resize(round(self.width() * width), round(self.height() * height))
        self._inset.move(self.width() - self._inset.width() - 4, self.height() - self._inset.height() - 4)

    def _wind_down(self) -> None:
        if self.glimpse.wrong_card:
            self.board.take_back()
            self.glimpse.take_back()
            self._linger.start(_TAKE_BACK_MS)
        else:
            self._inset.hide()

    def _back_to_scene(self) -> None:
        self.turn_to("scene")
