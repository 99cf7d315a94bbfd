"""The one window: the shelf, the editor or a table, and the ways between them.

Each side is imported and built when it is first shown, so that neither delays the other's start.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QImage, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedLayout, QWidget
from shiboken6 import isValid

from casewright.errors import CasewrightError
from casewright.model.ids import CaseId
from casewright.model.pack import Case, Pack
from casewright.storage.load import StoredPack, load_pack
from casewright.storage.save import Progress
from casewright.translation import tr
from casewright_app.menus import Menus, WindowCommands
from casewright_app.top_bar import Mode, TopBar
from casewright_ui import theme
from casewright_ui.emblem import window_icon
from casewright_ui.pictures.cache import PictureCache, Pictures
from casewright_ui.preferences import Preferences, documents_folder, home_folder
from casewright_ui.tasks.first_paint import wait_until_painted
from casewright_ui.tasks.progress import Cancelled, breathe, busy, run_with_progress
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.basic import column, discard, frame
from casewright_ui.widgets.drops import copy_of, local_files, offers_pack, offers_picture

if TYPE_CHECKING:
    from casewright_editor.editing.open_pack import OpenPack
    from casewright_editor.editor import Editor
    from casewright_editor.workspace.workspace import Workspace
    from casewright_player.shelf.home import Home
    from casewright_player.shelf.library import Library, ShelfCase
    from casewright_player.slots import TrialSlot
    from casewright_player.table import Table

_FIRST_SIZE = QSize(1440, 900)


class Window(QMainWindow):
    language_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        theme.style_window(self)
        self.setWindowIcon(window_icon())
        self.setAcceptDrops(True)
        self.preferences = Preferences()
        self.cache = PictureCache(self)
        self.mode: Mode = "play"
        self.table: Table | None = None
        self._focus_before_table: QWidget | None = None
        # The notebooks of trial games, by case, last as long as their pack stays open.
        self._trial_pack: OpenPack | None = None
        self._trial_notes: dict[str, str] = {}
        self._pages = QStackedLayout()
        self._bar = TopBar(self.set_mode)
        commands = WindowCommands(
            new_pack=self.new_pack,
            open_pack=self.open_path,
            show_shelf=lambda: self.set_mode("play"),
            show_editor=lambda: self.set_mode("edit"),
            undo_move=self._undo_move,
            leave_table=self.leave_table,
            toggle_full_screen=self.toggle_full_screen,
            switch_language=self.language_wanted.emit,
        )
        self._menus = Menus(self, self.preferences, commands)
        self.setCentralWidget(frame(column(self._bar, (self._pages, 1), spacing=0)))
        if not self.restoreGeometry(self.preferences.get("window/geometry", QByteArray())):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(_FIRST_SIZE))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @cached_property
    def library(self) -> "Library":
        from casewright_player.shelf.library import Library

        return Library(self.preferences)

    @cached_property
    def home(self) -> "Home":
        from casewright_player.shelf.home import Home

        home = Home(self.library, self.preferences, self.cache)
        home.play_wanted.connect(lambda item: self.play(item.stored.location, item.case.id))
        home.edit_wanted.connect(lambda item: self.edit_path(item.stored.location, item.case.id))
        home.open_wanted.connect(self.open_path)
        self._pages.addWidget(home)
        return home

    @cached_property
    def editor(self) -> "Editor":
        from casewright_editor.editor import Editor

        editor = Editor(self.preferences, self.cache, self.edit_path, _write_web_page)
        editor.play_wanted.connect(self._play_trial)
        editor.stored.connect(self.library.add)
        editor.state_changed.connect(self._show_state)
        self._pages.addWidget(editor)
        return editor

    @property
    def editor_if_built(self) -> "Editor | None":
        return self.editor if "editor" in vars(self) else None

    def set_mode(self, mode: Mode) -> None:
        self._drop_table()
        self.mode = mode
        if mode == "play":
            self.home.refresh()
        else:
            self.editor.show_start_if_empty()
        self._pages.setCurrentWidget(self.home if mode == "play" else self.editor)
        self._show_state()
        if mode == "play":
            self.home.setFocus()

    def new_pack(self) -> None:
        if self.editor.new_pack():
            self.set_mode("edit")

    def open_path(self, path: Path | None = None) -> None:
        """In the editor if that is showing, and otherwise on the shelf."""
        if self.mode == "edit":
            self.edit_path(path)
        else:
            self.shelve(path)

    def edit_path(self, path: Path | None, case_id: CaseId | None = None) -> None:
        if stored := self._load(path):
            self.edit(stored, case_id)

    def edit(self, stored: StoredPack, case_id: CaseId | None = None) -> None:
        if self.editor.open(stored, case_id):
            self.set_mode("edit")

    def start_editing(self, stored: StoredPack, case: Case, picture: QImage) -> None:
        """For a window that is not showing yet. The editor takes longer to load than the picture."""
        from casewright_editor.workspace.first_look import first_look

        look = first_look(case, picture, self.preferences, self.width())
        self._pages.addWidget(look)
        self._pages.setCurrentWidget(look)
        self.mode = "edit"
        self._bar.switch.set_value(self.mode)
        self._menus.show_for_page([], [])
        self.show()
        wait_until_painted(look)
        self.editor.open(stored, case.id)
        self.set_mode("edit")
        self._pages.removeWidget(look)
        discard(look)

    def shelve(self, path: Path | None) -> None:
        if stored := self._load(path, self.library.open):
            self.home.filters.clear()
            self.set_mode("play")
            self.home.show_pack(stored)

    def play_pack(self, path: Path) -> None:
        """Its only case goes on the table. A pack of several is shown on the shelf."""
        stored = self._load(path)
        if stored is None:
            return
        if len(stored.pack.cases) == 1:
            self.play(stored.location, stored.pack.cases[0].id)
        else:
            self.shelve(stored.location)

    def play(self, location: Path, case_id: str) -> None:
        """Reads the pack afresh, since its files may have changed while it lay on the shelf."""
        from casewright_player.games import admit

        if (stored := self._load(location, earlier=self.library.last_read(location))) is None:
            return
        self.library.add(stored)
        item = next((item for item in self.library.cases_of(stored) if item.case.id == case_id), None)
        if item is None:
            self.set_mode("play")
        elif case := admit(self, stored, item.case, lambda: self.edit(stored, item.case.id)):
            self.mode = "play"
            self._drop_table()
            self._seat(case, Pictures(stored.source, self.cache), stored.pack.language, item)

    def leave_table(self) -> None:
        is_trial = self.table is not None and self.table.context.is_trial
        played_card = self.table.card_in_play() if self.table else None
        self.set_mode(self.mode)
        if self.mode == "edit" and self._focus_before_table and isValid(self._focus_before_table):
            self._focus_before_table.setFocus()
        if is_trial and self.editor.workspace:
            self.editor.workspace.end_trial(played_card)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def offer_recovery(self) -> None:
        if any(home_folder().glob("recovery/*")) and self.editor.recover():
            self.set_mode("edit")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if offers_picture(event.mimeData()) or offers_pack(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, because the program that the drag came from is frozen until this returns.
        data = copy_of(event.mimeData())
        QTimer.singleShot(0, self, lambda: self._take_drop(data))

    def closeEvent(self, event: QCloseEvent) -> None:
        editor = self.editor_if_built
        if self.table and self.table.context.is_trial:
            # Its notebook may hold words that have not reached the pack yet.
            self.leave_table()
        if editor and editor.open_pack and editor.open_pack.is_modified:
            self.set_mode("edit")
        if editor and not editor.close_pack():
            event.ignore()
            return
        self._drop_table()
        self.cache.close()
        self.preferences.set("window/geometry", self.saveGeometry())
        self.preferences.flush()

    def _take_drop(self, data: QMimeData) -> None:
        if offers_pack(data):
            paths = local_files(data)
            # The editor holds one pack, and the shelf any number.
            for path in paths[:1] if self.mode == "edit" else paths:
                self.open_path(path)
        elif self.mode == "edit" and self.table is None:
            self.editor.take_picture(data)
        else:
            dialogs.tell(
                self,
                tr("That is not a pack"),
                tr(
                    "Drop a pack's folder or a .casepack here. To make a card from a picture, switch to Edit."
                ),
            )

    def _load(
        self,
        path: Path | None,
        read: Callable[[Path], StoredPack] | None = None,
        earlier: StoredPack | None = None,
    ) -> StoredPack | None:
        """Asks for a path if there is none. Unless told how to `read` it, it reads the whole pack."""
        chosen = path or dialogs.choose_pack(self, self.library.last_folder or documents_folder())
        if chosen is None:
            return None
        try:
            if read:
                return read(chosen)
            return run_with_progress(
                self,
                tr("Opening the pack…"),
                lambda progress: load_pack(chosen, earlier, keep_going=lambda: progress(0, 0)),
            )
        except Cancelled:
            return None
        except CasewrightError as error:
            dialogs.tell(self, tr("The pack cannot be opened"), error)
            return None

    def _play_trial(self, case: Case, pictures: Pictures, start_at: str) -> None:
        self._focus_before_table = self.focusWidget()
        if self._trial_pack is not self.editor.open_pack:
            self._trial_pack = self.editor.open_pack
            self._trial_notes = {}
        assert self._trial_pack is not None
        self._seat(case, pictures, self._trial_pack.pack.language, None, start_at or None)
        if self.table:
            self.table.question_missed.connect(partial(self._trial_pack.missed_questions.add, case.id))

    def _trial_slot(self, case: Case) -> "TrialSlot":
        from casewright_player.slots import TrialSlot

        assert self.editor.workspace is not None
        take_notes = self.editor.workspace.begin_trial(case, self._trial_notes.get(case.id, ""))
        return TrialSlot(case, self._trial_notes, take_notes)

    def _seat(
        self,
        case: Case,
        pictures: Pictures,
        language: str,
        item: "ShelfCase | None",
        start_at: str | None = None,
    ) -> None:
        """A case that is not from the shelf is on trial."""
        from casewright_player.games import table_for
        from casewright_player.table import TableContext

        slot = item.slot(case) if item else self._trial_slot(case)
        context = TableContext(pictures, slot, self.preferences, item is None, start_at, language)
        with busy(self, tr("Laying the table…")):
            breathe(self)
            table = table_for(case, context)
            breathe(self)
        self.table = table
        table.left.connect(self.leave_table)
        table.full_screen_wanted.connect(self.toggle_full_screen)
        if item:
            table.another_wanted.connect(lambda: self._play_another(item))
        self._pages.addWidget(table)
        self._pages.setCurrentWidget(table)
        self._show_state()
        table.setFocus()

    def _play_another(self, last: "ShelfCase") -> None:
        from casewright_player.shelf.library import random_card

        if card := random_card(self.library.cases_of(last.stored)) or random_card(self.library.cases()):
            self.play(card.stored.location, card.case.id)
        else:
            self.set_mode("play")
            self.home.banner.show_message(
                tr("Every Secrets card on the shelf has been played. Pick one, or open another pack.")
            )

    def _undo_move(self) -> None:
        if self.table:
            self.table.undo()

    def _drop_table(self) -> None:
        if table := self.table:
            self.table = None
            table.put_away()
            self._pages.removeWidget(table)
            discard(table)

    def _show_state(self) -> None:
        self._bar.setVisible(self.table is None)
        self._bar.switch.set_value(self.mode)
        if self.table:
            self._menus.show_for_table(self.table)
            self._show_no_pack()
        elif self.mode == "play":
            self._menus.show_for_page([], [])
            self._show_no_pack()
        elif self.editor.workspace is None:
            self._menus.show_for_page(self.editor.file_entries(), [])
            self._show_no_pack()
        else:
            self._menus.show_for_page(self.editor.file_entries(), self.editor.workspace.menus())
            self._show_pack(self.editor.workspace)

    def _show_no_pack(self) -> None:
        self._bar.title.setText("")
        self._bar.show_commands([])
        self.setWindowTitle("Casewright[*]")
        self.setWindowModified(False)

    def _show_pack(self, workspace: "Workspace") -> None:
        self._bar.title.setText(self.editor.status())
        self._bar.show_commands([workspace.undo, workspace.redo, self.editor.save, workspace.play_action])
        stored = workspace.open_pack.stored
        name = stored.location.name.replace("[*]", "[*][*]") if stored else tr("Untitled pack")
        self.setWindowTitle(f"{name}[*] – Casewright")
        self.setWindowModified(workspace.open_pack.is_modified)


def _write_web_page(
    pack: Pack, cases: Sequence[Case], pictures: Pictures, target: Path, progress: Progress
) -> None:
    """Imported when it is used, so that it does not delay the editor's first picture."""
    from casewright_player.web.export import write_web_page

    write_web_page(pack, cases, pictures, target, progress)
