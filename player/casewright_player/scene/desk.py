"""How the table's panes lie, and the keys and buttons that move between them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QToolButton, QWidget

from casewright.scene.view import TableView
from casewright_player.scene.card_panel import CardPanel
from casewright_player.scene.lightbox import Lightbox, puzzle_sides
from casewright_player.scene.reading import ReadingPane
from casewright_player.scene.stacks import StacksAndTray
from casewright_player.scene.stage import Page, Stage
from casewright_ui.actions import action
from casewright_ui.picture_cache import Pictures
from casewright_ui.preferences import Preferences
from casewright_ui.scene.any_card import Side
from casewright_ui.widgets import column, frame, tool_button


class Desk(QStackedWidget):
    """Everything between the two bars. Enlarged cards cover the whole of it."""

    def __init__(self, pictures: Pictures, stage: Stage, view: TableView) -> None:
        super().__init__()
        self._view = view
        self.stage = stage
        self.cards = CardPanel(pictures)
        self.stacks = StacksAndTray(pictures)
        self.lightbox = Lightbox(pictures)
        self.lightbox.closed.connect(lambda: self.turn_to(stage.page))
        self._make_actions()
        self.reading = ReadingPane(self._tall_book)
        right = _splitter(Qt.Orientation.Vertical, self.cards, self.reading, 48)
        left = frame(column((stage, 1), self.stacks, margin=4, spacing=0))
        self._panes = _splitter(Qt.Orientation.Horizontal, left, right, 54)
        self._splitters = {"scene-table/across": self._panes, "scene-table/down": right}
        self.addWidget(self._panes)
        self.addWidget(self.lightbox)
        stage.currentChanged.connect(self._check_tabs)
        self.currentChanged.connect(self._check_tabs)
        self._check_tabs()

    def tools(self) -> list[QToolButton]:
        made = [tool_button(each) for each in (*self._tabs.values(), self._enlarge, self.numbers)]
        for button in made[:-1]:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return made

    def show_view(self, view: TableView) -> None:
        self._view = view
        for pane in (self.stage, self.cards, self.stacks):
            pane.show_view(view)
        self.reading.show_chapters(view.chapters)
        self._tabs["decision"].setEnabled(view.phase != "investigating")

    def turn_to(self, page: Page) -> None:
        self.setCurrentWidget(self._panes)
        self.stage.turn_to(page)
        self._check_tabs()

    def enlarge(self, sides: Sequence[Side]) -> None:
        self.setCurrentWidget(self.lightbox)
        self.lightbox.open(self._view, sides)
        self.lightbox.setFocus()

    def show_cards(self) -> None:
        self._tall_book.setChecked(False)
        self.cards.show()

    def restore_panes(self, preferences: Preferences) -> None:
        for key, splitter in self._splitters.items():
            splitter.restoreState(preferences.get(key, QByteArray()))

    def remember_panes(self, preferences: Preferences) -> None:
        self.show_cards()
        for key, splitter in self._splitters.items():
            preferences.set(key, splitter.saveState())

    def _make_actions(self) -> None:
        pages: dict[Page, tuple[str, str, tuple[str, ...]]] = {
            "scene": (self.tr("Scene"), "picture", ()),
            "board": (self.tr("Board"), "board", ("B", "F2")),
            "decision": (self.tr("Decision"), "decision", ("D",)),
            "case-file": (self.tr("Case file"), "folder", ("C",)),
            "walkthrough": (self.tr("Walkthrough"), "map", ("W",)),
            "help": (self.tr("How to play"), "help", ("F1",)),
        }
        self._tabs = {
            page: action(self, text, partial(self._toggle_page, page), *keys, icon_name=icon, checked=False)
            for page, (text, icon, keys) in pages.items()
        }
        self._enlarge = action(
            self, self.tr("Enlarge"), self._toggle_lightbox, "E", "F3", icon_name="search", checked=False
        )
        self.numbers = action(
            self, self.tr("Field numbers"), lambda: None, "F", icon_name="number", checked=True
        )
        self.numbers.toggled.connect(self.stage.scene.show_numbers)
        self._tall_book = action(
            self, self.tr("Taller book"), self._resize_book, "L", icon_name="full-screen", checked=False
        )
        action(self, self.tr("Story book"), lambda: self._focus(self.reading.book), "R")
        action(self, self.tr("Notebook"), lambda: self._focus(self.reading.notebook), "N")
        action(self, self.tr("Back"), self._step_back, "Esc")

    def _toggle_page(self, page: Page) -> None:
        is_showing = self.stage.page == page and self.currentWidget() is self._panes
        self.turn_to("scene" if is_showing else page)

    def _toggle_lightbox(self) -> None:
        if self.currentWidget() is self.lightbox:
            self.turn_to(self.stage.page)
        else:
            self.enlarge(puzzle_sides(self._view))

    def _step_back(self) -> None:
        if self.currentWidget() is self.lightbox:
            self.lightbox.step_back()
        else:
            self.turn_to("scene")

    def _focus(self, pane: QWidget) -> None:
        self.setCurrentWidget(self._panes)
        pane.setFocus()

    def _resize_book(self) -> None:
        self.cards.setVisible(not self._tall_book.isChecked())
        self._focus(self.reading.book)

    def _check_tabs(self) -> None:
        is_enlarged = self.currentWidget() is self.lightbox
        self._enlarge.setChecked(is_enlarged)
        for page, tab in self._tabs.items():
            tab.setChecked(page == self.stage.page and not is_enlarged)


def _splitter(orientation: Qt.Orientation, first: QWidget, second: QWidget, percent: int) -> QSplitter:
    made = QSplitter(orientation)
    made.setChildrenCollapsible(False)
    made.setHandleWidth(1)
    made.addWidget(first)
    made.addWidget(second)
    made.setSizes([percent * 100, (100 - percent) * 100])
    return made
