"""Home: the shelf of cases. Nothing here spoils one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QMenu

from casewright.errors import CasewrightError
from casewright.model.pack import BrokenCase
from casewright.resources import is_sample, tutorial_in
from casewright.storage.load import StoredPack
from casewright.translation import current_language, main_language, tr
from casewright_player.shelf.filters import ShelfFilters
from casewright_player.shelf.grid import TileGrid
from casewright_player.shelf.library import Library, ShelfCase, random_card
from casewright_player.shelf.tiles import ShelfModel, TileDelegate
from casewright_player.slots import set_played
from casewright_ui.pictures.cache import PictureCache
from casewright_ui.preferences import Preferences
from casewright_ui.text import no_mnemonic
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import Banner, button, column, empty_state, frame, row, with_role

_FIRST_PAINT_MS = 100
_NARROWEST, _ROOMY = 780, 1160
_TUTORIAL_OFFERED = "shelf/tutorial-offered"


class Home(QFrame):
    # A ShelfCase.
    play_wanted = Signal(object)
    edit_wanted = Signal(object)
    open_wanted = Signal()

    def __init__(self, library: Library, preferences: Preferences, cache: PictureCache) -> None:
        super().__init__()
        with_role(self, "desk")
        self._library = library
        self._preferences = preferences
        self._items: list[ShelfCase] = []
        self._reported: set[Path] = set()
        self.banner = Banner()
        self.filters = ShelfFilters(self._filter)
        self.model = ShelfModel(self)
        self.grid = TileGrid(self.filters)
        self.grid.setModel(self.model)
        self.grid.setItemDelegate(TileDelegate(self.grid, self.model, cache))
        self._continue = button(tr("Continue"), self._continue_latest, "primary", "play")
        show_all = button(tr("Show everything"), self.filters.clear)
        self._nothing = empty_state(
            "search", tr("No case matches"), tr("Try fewer words, or drop a pack on this window."), show_all
        )
        draw = button(tr("Random card"), self._draw_card, icon_name="shuffle")
        self._open = button(tr("Open a pack…"), self.open_wanted.emit, icon_name="folder")
        self._open.setToolTip(self._open.text())
        tools = frame(row((self.filters, 1), draw, self._open, self._continue))
        tools.setContentsMargins(12, 0, 12, 0)
        # Its buttons shorten in a narrow window, so it must not keep the window wide.
        tools.setMinimumWidth(_NARROWEST)
        body = column(tools, (self.grid, 1), (self._nothing, 1))
        body.setContentsMargins(16, 16, 16, 0)
        self.setLayout(column(self.banner, (body, 1), spacing=0))
        self.setFocusProxy(self.filters.search)

        action(self, tr("Find"), self.filters.search.setFocus, QKeySequence.StandardKey.Find)
        action(self.filters.search, tr("Go to the shelf"), self._focus_grid, "Down", local=True)
        self.filters.search.returnPressed.connect(self._focus_grid)
        self.grid.clicked.connect(self._play)
        self.grid.customContextMenuRequested.connect(self._show_menu)
        self._reader = QTimer(self, singleShot=True)
        self._reader.timeout.connect(self._read_on)

    def refresh(self) -> None:
        self._items = self._library.cases()
        self._filter()
        self._label_tools()
        self._report_failures()
        self._offer_tutorial()
        self._reader.start(_FIRST_PAINT_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_tools()

    def _label_tools(self) -> None:
        latest = self._latest()
        is_roomy = self.width() >= _ROOMY
        self._open.setText(tr("Open a pack…") if is_roomy else "")
        self._continue.setVisible(latest is not None)
        if latest:
            title = self.fontMetrics().elidedText(latest.summary.title, Qt.TextElideMode.ElideRight, 160)
            text = tr("Continue {title}", title=title) if is_roomy else tr("Continue")
            self._continue.setText(no_mnemonic(text))

    def show_pack(self, stored: StoredPack) -> None:
        """After it was opened."""
        rows = (row for row, item in enumerate(self.model.items) if item.stored.location == stored.location)
        index = self.model.index(next(rows, 0))
        self.grid.setCurrentIndex(index)
        self.grid.scrollTo(index, QListView.ScrollHint.PositionAtTop)
        self.grid.setFocus()
        if not stored.pack.cases:
            self.banner.show_message(
                tr("“{title}” has no cases yet. Switch to Edit to write one.", title=stored.pack.title)
            )
        elif twin := self._library.twin_of(stored):
            text = tr(
                "The pack in {other} has the same id. Both stay on the shelf, each with its own saved games.",
                other=twin.location,
            )
            self.banner.show_message(text)

    def _read_on(self, *, has_read: bool = False) -> None:
        """A large pack's later cases are read between events, and join the shelf together."""
        if self._library.read_more():
            # With no delay at all, Qt would take several steps between two frames.
            QTimer.singleShot(1, self, partial(self._read_on, has_read=True))
        elif has_read:
            current = self.grid.currentIndex().row()
            self.refresh()
            scrolled = self.grid.verticalScrollBar().value()
            self.grid.selectionModel().setCurrentIndex(
                self.model.index(current), QItemSelectionModel.SelectionFlag.NoUpdate
            )
            # Qt scrolls to the current tile, which the player may have left far behind.
            self.grid.verticalScrollBar().setValue(scrolled)

    def _filter(self) -> None:
        scrolled = self.grid.verticalScrollBar().value()
        self.model.show_items(self.filters.apply(self._items))
        self.grid.setVisible(bool(self.model.items))
        self._nothing.setVisible(not self.model.items)
        if scrolled:
            self.grid.doItemsLayout()
            self.grid.verticalScrollBar().setValue(scrolled)

    def _report_failures(self) -> None:
        location = next((path for path in self._library.failures if path not in self._reported), None)
        if location:
            self._reported.add(location)
            text = " ".join(self._library.failures[location].splitlines()[:2])
            self.banner.show_message(
                text,
                (tr("Take it off the shelf"), partial(self._remove, location)),
                (tr("Keep it"), self.refresh),
            )

    def _offer_tutorial(self) -> None:
        location = tutorial_in(main_language(current_language()))
        tutorial = next((item for item in self._items if item.stored.location == location), None)
        if tutorial is None or self._preferences.get(_TUTORIAL_OFFERED, False):
            return
        self._preferences.set(_TUTORIAL_OFFERED, True)
        if self.banner.isHidden():
            text = tr(
                "New here? “{title}” teaches Scene cases in ten minutes, alone or in company. "
                "A black-and-white card marked Solo needs no group either.",
                title=tutorial.summary.title,
            )
            offers = (
                (tr("Play the tutorial"), partial(self.play_wanted.emit, tutorial)),
                (tr("Not now"), self.setFocus),
            )
            self.banner.show_message(text, *offers)

    def _latest(self) -> ShelfCase | None:
        return max(
            (item for item in self._items if item.saved_at), key=lambda item: item.saved_at or 0, default=None
        )

    def _continue_latest(self) -> None:
        self.play_wanted.emit(self._latest())

    def _play(self, index: QModelIndex) -> None:
        if self.isVisible():
            self.play_wanted.emit(self.model.items[index.row()])

    def _focus_grid(self) -> None:
        self.grid.setCurrentIndex(self.model.index(0))
        self.grid.setFocus()

    def _draw_card(self) -> None:
        if card := random_card(self.model.items):
            self.play_wanted.emit(card)
        else:
            self.banner.show_message(
                tr("No unplayed Secrets card is showing. Widen the filters, or open another pack.")
            )

    def _show_menu(self, position: QPoint) -> None:
        index = self.grid.indexAt(position)
        if not index.isValid():
            index = self.grid.currentIndex()
        if not index.isValid():
            return
        item = self.model.items[index.row()]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Continue") if item.saved_at else tr("Play"), partial(self.play_wanted.emit, item))
        if item.saved_at:
            menu.addAction(tr("Start again"), partial(self._restart, item))
        menu.addAction(
            tr("Mark as not played") if item.played else tr("Mark as played"),
            partial(self._toggle_played, item),
        )
        menu.addAction(tr("Edit"), partial(self.edit_wanted.emit, item))
        if not is_sample(item.stored.location):
            menu.addAction(tr("Take the pack off the shelf"), partial(self._remove, item.stored.location))
        menu.popup(self.grid.viewport().mapToGlobal(position))

    def _restart(self, item: ShelfCase) -> None:
        text = tr("The game of “{title}” that is under way will be put aside.", title=item.summary.title)
        if isinstance(item.case, BrokenCase):
            return
        if not dialogs.confirm(self, tr("Start again?"), text, tr("Start again")):
            return
        try:
            item.slot(item.case).set_aside()
        except CasewrightError as error:
            self.banner.show_message(str(error))
        else:
            self.play_wanted.emit(item)

    def _toggle_played(self, item: ShelfCase) -> None:
        try:
            set_played(item.games, item.case.id, not item.played)
        except CasewrightError as error:
            self.banner.show_message(str(error))
        self.refresh()

    def _remove(self, location: Path) -> None:
        self._library.remove(location)
        self.refresh()
