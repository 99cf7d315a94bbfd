"""The Edit side of the window: no pack or one, and the File menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu

from casewright.errors import CasewrightError
from casewright.model.ids import CaseId, PackId, new_case_id
from casewright.model.pack import Pack
from casewright.storage.load import StoredPack
from casewright.translation import current_language, tr
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.saving.opening import Opened, prepare
from casewright_editor.saving.recovery import RecoveryFolder
from casewright_editor.saving.recovery_offer import offer_recovery
from casewright_editor.saving.save_controller import SaveController
from casewright_editor.saving.versions_menu import fill_versions_menu
from casewright_editor.sharing.actions import sharing_actions
from casewright_editor.sharing.web_page import WebPageWriter
from casewright_editor.workspace.start_page import start_page
from casewright_editor.workspace.workspace import Workspace
from casewright_ui.pictures.cache import PictureCache
from casewright_ui.preferences import Preferences
from casewright_ui.tasks.progress import breathe, busy
from casewright_ui.text import no_mnemonic
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import column, discard, with_role

_RECENT = "editor/recent"
_MOST_RECENT = 8


class Editor(QFrame):
    # The case, its pictures, and the id of the card to start from ("" for the start).
    play_wanted = Signal(object, object, str)
    # The pack was opened or saved, and this is it on disk.
    stored = Signal(object)
    # The title, the unsaved mark or the menus changed.
    state_changed = Signal()

    def __init__(
        self,
        preferences: Preferences,
        cache: PictureCache,
        open_path: Callable[[Path | None], object],
        write_web_page: WebPageWriter,
    ) -> None:
        """`open_path` opens a pack for editing, asking for one if it is given None."""
        super().__init__()
        with_role(self, "desk")
        self._preferences = preferences
        self._cache = cache
        self._open_path = open_path
        self._write_web_page = write_web_page
        self.workspace: Workspace | None = None
        self.save_controller: SaveController | None = None
        self._start: QFrame | None = None
        self._sharing: list[QAction | QMenu | None] = []
        self._layout = column()
        self.setLayout(self._layout)
        keys = QKeySequence.StandardKey
        self.save = action(self, tr("Save"), self._save_pack, keys.Save, icon_name="save")
        self._save_as = action(self, tr("Save as…"), self._save_pack_as, keys.SaveAs, "Ctrl+Shift+S")
        self._close = action(self, tr("Close the pack"), self.close_pack, "Ctrl+W")
        self._recent_menu = self._lazy_menu(tr("Edit a recent pack"), self._fill_recent)
        self._versions = self._lazy_menu(tr("Restore a saved version"), self._fill_versions)

    @property
    def open_pack(self) -> OpenPack | None:
        return self.workspace.open_pack if self.workspace else None

    def file_entries(self) -> list[QAction | QMenu | None]:
        if self.workspace is None:
            return [self._recent_menu]
        return [
            self._recent_menu,
            None,
            self.save,
            self._save_as,
            self._versions,
            None,
            *self._sharing,
            None,
            self._close,
        ]

    def status(self) -> str:
        if self.open_pack is None:
            return ""
        if self.open_pack.stored is None:
            return tr("Not saved yet")
        return tr("Unsaved changes") if self.open_pack.is_modified else tr("Saved")

    def show_start_if_empty(self) -> None:
        if self.workspace is None and self._start is None:
            self._start = start_page(self.new_pack, self._open_path, self._recent())
            self._layout.addWidget(self._start)

    def new_pack(self) -> bool:
        if not self.may_close():
            return False
        self._show(Opened(None))
        return True

    def open(self, stored: StoredPack, case_id: CaseId | None = None) -> bool:
        open_pack = self.open_pack
        if open_pack and open_pack.stored and open_pack.stored.location == stored.location:
            if case_id and open_pack.pack.find(case_id):
                open_pack.select(case_id)
            return True
        if not self.may_close():
            return False
        try:
            opened = prepare(self, stored)
        except CasewrightError as error:
            dialogs.tell(self, tr("The pack cannot be edited"), error)
            return False
        if opened is None:
            return False
        self._show(opened, case_id)
        return True

    def recover(self) -> bool:
        """Offers what a crash left behind. True if that is now open."""
        if self.open_pack and self.open_pack.is_modified:
            return False
        stored = self.open_pack.stored if self.open_pack else None
        opened = offer_recovery(self, stored.location if stored else None)
        if opened is None:
            return False
        self._show(opened)
        return True

    def take_picture(self, data: QMimeData) -> None:
        if self.workspace is None:
            self.new_pack()
        if self.workspace:
            self.workspace.take_picture(data)

    def may_close(self) -> bool:
        return self.save_controller is None or self.save_controller.may_close()

    def close_pack(self) -> bool:
        if not self.may_close():
            return False
        self._drop_pack()
        self.show_start_if_empty()
        self.state_changed.emit()
        return True

    def _save_pack(self) -> None:
        if self.save_controller:
            self.save_controller.save()

    def _save_pack_as(self) -> None:
        if self.save_controller:
            self.save_controller.save_as()

    def _show(self, opened: Opened, case_id: CaseId | None = None) -> None:
        recovery = opened.recovery or RecoveryFolder.fresh()
        pause = partial(breathe, self.window())
        with busy(self.window(), tr("Opening the pack…")):
            pause()
            self._drop_pack()
            pause()
            open_pack = self._open_pack_of(opened, recovery, case_id)
            workspace = Workspace(open_pack, self._preferences, pause)
            pause()
        self.workspace = workspace
        self.save_controller = SaveController(workspace, recovery, opened.lock)
        self._sharing = sharing_actions(workspace, self._preferences, self._write_web_page, self._open_path)
        workspace.play_wanted.connect(
            lambda case, start_at: self.play_wanted.emit(case, open_pack.pictures, start_at)
        )
        workspace.menus_changed.connect(self.state_changed)
        open_pack.undo_stack.cleanChanged.connect(self.state_changed)
        open_pack.stored_changed.connect(self._note_stored)
        self._layout.addWidget(workspace)
        workspace.page.setFocus()
        self._note_stored()

    def _open_pack_of(self, opened: Opened, recovery: RecoveryFolder, case_id: CaseId | None) -> OpenPack:
        if opened.stored:
            pack = opened.stored.pack
        else:
            pack = Pack(PackId(new_case_id("pack")), tr("Untitled pack"), language=current_language())
        open_pack = OpenPack(pack, opened.stored, recovery.path, self._cache)
        if opened.unsaved:
            changed = (case.id for case in opened.unsaved.cases if case != open_pack.pack.find(case.id))
            open_pack.edit(tr("Recover"), opened.unsaved, select=next(changed, None))
        elif case_id:
            open_pack.select(case_id)
        return open_pack

    def _drop_pack(self) -> None:
        if self.workspace and self.save_controller:
            self.workspace.put_away()
            self.save_controller.close()
            self.workspace.open_pack.undo_stack.blockSignals(True)
        for widget in filter(None, (self.workspace, self._start)):
            discard(widget)
        self.workspace = None
        self.save_controller = None
        self._start = None

    def _note_stored(self) -> None:
        if self.open_pack and (stored := self.open_pack.stored):
            recent = dict.fromkeys([stored.location, *self._recent()])
            self._preferences.set_paths(_RECENT, list(recent)[:_MOST_RECENT])
            self.stored.emit(stored)
        self.state_changed.emit()

    def _recent(self) -> list[Path]:
        return self._preferences.get_paths(_RECENT)

    def _fill_recent(self, menu: QMenu) -> None:
        for path in self._recent():
            menu.addAction(no_mnemonic(str(path)), partial(self._open_path, path))

    def _fill_versions(self, menu: QMenu) -> None:
        if self.workspace:
            fill_versions_menu(menu, self.workspace)

    def _lazy_menu(self, title: str, fill: Callable[[QMenu], object]) -> QMenu:
        menu = QMenu(title, self)

        def refill() -> None:
            menu.clear()
            fill(menu)
            if menu.isEmpty():
                menu.addAction(tr("None yet")).setEnabled(False)

        menu.aboutToShow.connect(refill)
        return menu
