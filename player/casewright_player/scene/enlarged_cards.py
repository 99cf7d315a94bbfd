"""Any cards that players hold, enlarged side by side or one over another, beside the book and notebook."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QStackedLayout

from casewright.scene.play.view import SceneView
from casewright.translation import tr
from casewright_player.scene.card_grid import CardGrid
from casewright_player.scene.overlay import OverlayPage
from casewright_player.scene.pencil import Pencil, PencilLayer, Surface
from casewright_player.scene.strip import CardStrip
from casewright_player.scene.surfaces import picture_surface
from casewright_player.scene.zoom_tools import ZoomTools
from casewright_ui import theme
from casewright_ui.pictures.browsing import BrowsingView
from casewright_ui.pictures.cache import Pictures
from casewright_ui.scene.any_card import Side, side_picture
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import button, column, frame, heading, label, named, row, tool_button
from casewright_ui.widgets.keys import latin_key

_THUMBNAIL = 80
_BROWSE_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class EnlargedCards(QFrame):
    """`book_place` and `notes_place` are empty until the table lays its book and notebook there."""

    closed = Signal()

    def __init__(self, pictures: Pictures, pencil: Pencil) -> None:
        super().__init__()
        self.setAccessibleName(tr("Enlarged cards"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._pencil = pencil
        self._held: list[Side] = []
        self._shown: list[Side] = []
        self._zoomed: Side | None = None
        self.grid = CardGrid(pictures, pencil)
        self.grid.chosen.connect(self.zoom_into)
        self.picture = BrowsingView(pictures, tr("Card picture"))
        PencilLayer(self.picture, pencil, self._zoomed_surface)
        self.overlay = OverlayPage(pictures, pencil)
        self._pages = QStackedLayout()
        for page in (self.grid, self.picture, self.overlay):
            self._pages.addWidget(page)
        self.strip = named(CardStrip(pictures, _THUMBNAIL), tr("Your cards"))
        self.strip.setFixedHeight(_THUMBNAIL + 12)
        self.strip.chosen.connect(self._pick)
        self.overlay.laid.connect(self.strip.mark)
        self.book_place = column()
        self.notes_place = column(heading(tr("Notebook")), spacing=4)
        self._reading = frame(column((self.book_place, 3), (self.notes_place, 2)))
        self._advice = label(role="muted", wrap=True)
        self._advice.setFont(theme.font("sans", 12))
        self._advice.setFixedWidth(150)
        self._zoom = ZoomTools(lambda: self.picture)
        self._overlaying = action(
            self, tr("Lay one over another"), self._toggle_overlay, "O", icon_name="layers", checked=False
        )
        self.with_reading = action(
            self, tr("Book and notebook"), lambda: None, icon_name="book", checked=True
        )
        self.with_reading.toggled.connect(self._reading.setVisible)
        self._lay_out()
        self._pages.currentChanged.connect(self._follow_page)
        self._follow_page()

    def open(self, view: SceneView, sides: Sequence[Side]) -> None:
        clues = [card.face for card in (*view.board[::-1], *view.aside[::-1]) if not card.in_puzzle]
        self._held = list(dict.fromkeys([*puzzle_sides(view), *clues, *view.documents, *view.hints]))
        self.strip.show_sides(self._held)
        self._overlaying.setEnabled(len(self._held) > 1)
        self._show(sides)

    def zoom_into(self, side: Side | None) -> None:
        if side and (path := side_picture(side)):
            self._zoomed = side
            self.picture.set_picture(path)
            self.picture.fit()
            self._pages.setCurrentWidget(self.picture)
            self.picture.setFocus()

    def step_back(self) -> None:
        """From a picture or an overlay to the cards, and from the cards to the table."""
        if self._pages.currentWidget() is self.grid:
            self.closed.emit()
        else:
            self._show(self._shown)
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _BROWSE_STEPS and self._shown:
            index = self._held.index(self._shown[-1]) + _BROWSE_STEPS[event.key()]
            self._show([self._held[index % len(self._held)]])
        elif latin_key(event) == Qt.Key.Key_P:
            self._zoom_into_next()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        toggles = [tool_button(self._overlaying), tool_button(self.with_reading)]
        for toggle in toggles:
            toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        back = button(tr("Back"), self.step_back, icon_name="back")
        tools = column(None, *toggles, None, spacing=2)
        bottom = row(self._advice, (self.strip, 1), self._zoom, tools, back, spacing=12)
        bottom.setContentsMargins(8, 0, 4, 0)
        self._reading.setMinimumWidth(310)
        self._reading.setMaximumWidth(440)
        top = row((self._pages, 3), (self._reading, 1))
        self.setLayout(column((top, 1), bottom, margin=8))

    def _follow_page(self) -> None:
        page = self._pages.currentWidget()
        self._zoom.setVisible(page is self.picture)
        self._advice.setVisible(page is not self.picture)
        self._overlaying.setChecked(page is self.overlay)
        if page is self.overlay:
            self._advice.setText(tr("Drag the top card into place. Pick any card to use that instead."))
        else:
            self._advice.setText(tr("Pick cards to lay side by side. Click a picture to zoom into it."))

    def _zoomed_surface(self) -> Iterator[Surface]:
        if picture := self.picture.picture:
            yield from picture_surface(self._pencil, self._zoomed, picture.image, self.picture.area)

    def _zoom_into_next(self) -> None:
        pictured = [side for side in self._shown if side_picture(side)]
        is_zoomed = self._pages.currentWidget() is self.picture and self._zoomed in pictured
        if pictured:
            index = pictured.index(self._zoomed) + 1 if self._zoomed and is_zoomed else 0
            self.zoom_into(pictured[index % len(pictured)])

    def _toggle_overlay(self) -> None:
        if self._pages.currentWidget() is self.overlay:
            self.step_back()
            return
        # The cards on show come first, and among them those with pictures.
        shown = sorted(self._shown, key=lambda side: side_picture(side) is None)
        others = sorted(self._held, key=lambda side: side_picture(side) is None)
        lower, upper, *_ = dict.fromkeys([*shown, *others])
        self.overlay.lay(lower, upper)
        self._pages.setCurrentWidget(self.overlay)
        self.overlay.setFocus()

    def _pick(self, side: Side) -> None:
        if self._pages.currentWidget() is self.overlay:
            self.overlay.replace_top(side)
            self.overlay.setFocus()
        else:
            others = [shown for shown in self._shown if shown != side]
            self._show(others if side in self._shown and others else [*others, side])

    def _show(self, sides: Sequence[Side]) -> None:
        self._shown = list(sides)
        self.grid.show_sides(sides)
        self.strip.mark(self._shown)
        self._pages.setCurrentWidget(self.grid)


def puzzle_sides(view: SceneView) -> list[Side]:
    """The cards that belong to the current puzzle."""
    return [card.face for card in (*view.board, *view.aside) if card.in_puzzle]
