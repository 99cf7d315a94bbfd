"""Keeping an open pack and its folder in step: saving, outside edits, kept versions and closing."""

import os
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QDateTime, QLockFile, QObject
from PySide6.QtWidgets import QMenu, QWidget

from casewright.errors import CasewrightError
from casewright.ids import slug
from casewright.pack import MANIFEST, case_file
from casewright.storage.load import StoredPack, load_pack
from casewright.storage.save import Progress, files_on_disk, require_vacant, save_pack
from casewright_editor.outline import title_of
from casewright_editor.safety.locks import lock_pack
from casewright_editor.safety.merge import merged
from casewright_editor.safety.outside_edits import OutsideEdits
from casewright_editor.safety.recovery import RecoveryFolder, RecoveryKeeper
from casewright_editor.safety.snapshots import read_snapshot
from casewright_editor.safety.versions import Version, changes_between, keep_version, versions_of
from casewright_editor.workspace import Workspace
from casewright_ui import dialogs
from casewright_ui.preferences import documents_folder
from casewright_ui.text import no_mnemonic, tr
from casewright_ui.work import Cancelled, run_with_progress


def choose_pack_folder(
    parent: QWidget, title: str, pack_title: str, beside: Path | None = None
) -> Path | None:
    """Asks until the folder is new or empty. A title is never a file name, so the suggestion is its slug."""
    base, name = beside.parent if beside else documents_folder(), slug(pack_title, "pack")
    names = (base / (f"{name}-{n}" if n > 1 else name) for n in range(1, 1000))
    suggestion = next((path for path in names if not os.path.lexists(path)), base / name)
    while folder := dialogs.choose_target(parent, title, tr("A new folder for the pack (*)"), suggestion):
        try:
            require_vacant(folder)
        except CasewrightError as error:
            dialogs.tell(parent, tr("That folder cannot be used"), error)
        else:
            return folder
    return None


class _ChangedOutside(Exception):
    def __init__(self, files: list[str]) -> None:
        self.files = files


def _outside_text(files: list[str]) -> str:
    listed = ", ".join(files[:3] + ["…"] * (len(files) > 3))
    return tr("Another program has changed {files}.").format(files=listed)


class Filing(QObject):
    def __init__(self, workspace: Workspace, recovery: RecoveryFolder, lock: QLockFile | None) -> None:
        super().__init__(workspace)
        self._workspace, self._document, self._lock = workspace, workspace.document, lock
        self.recovery = RecoveryKeeper(self._document, recovery)
        self._outside = OutsideEdits(self._document)
        self._outside.noticed.connect(self._offer_outside_edit)
        self.recovery.failed.connect(self._warn_of_recovery)

    def save(self) -> bool:
        """True if the work is now on disk."""
        self._workspace.settle()
        stored = self._document.stored
        if stored is None:
            return self.save_as()
        try:
            return self._save_to(stored.location, overwrite=False)
        except _ChangedOutside as conflict:
            text, answers = _outside_text(conflict.files), (tr("Keep mine"), tr("Save a copy…"), tr("Reload"))
        answer = dialogs.ask(self._workspace, tr("The pack changed on disk"), text, *answers)
        if answer == 2:
            self._reload()
        return self._save_to(stored.location) if answer == 0 else answer == 1 and self.save_as()

    def save_as(self) -> bool:
        self._workspace.settle()
        document = self._document
        beside = document.stored.location if document.stored else None
        folder = choose_pack_folder(self._workspace, tr("Save the pack as"), document.pack.title, beside)
        return folder is not None and self._save_to(folder)

    def may_close(self) -> bool:
        self._workspace.settle()
        if not self._document.is_modified:
            return True
        text = tr("“{title}” has changes that are not saved.").format(title=self._document.pack.title)
        answer = dialogs.ask(self._workspace, tr("Save your changes?"), text, tr("Save"), tr("Discard"))
        return answer == 1 or (answer == 0 and self.save())

    def close(self) -> None:
        self._outside.close()
        self.recovery.close()
        if self._lock:
            self._lock.unlock()

    def fill_versions_menu(self, menu: QMenu) -> None:
        stored = self._document.stored
        versions = versions_of(stored.location) if stored else []
        titles = {case_file(case.id): title_of(case) for case in self._document.pack.cases} | {
            MANIFEST: tr("the pack")
        }
        for version, earlier in zip_longest(versions, versions[1:]):
            when = QDateTime.fromMSecsSinceEpoch(version.saved_ns // 10**6).toString("d MMM yyyy, HH:mm:ss")
            files = changes_between(earlier, version) if earlier else []
            changed = ", ".join(titles[file][:24] for file in files[:3] if file in titles)
            menu.addAction(
                no_mnemonic(f"{when} – {changed}" if changed else when), partial(self._restore, version)
            )

    def _save_to(self, folder: Path, *, overwrite: bool = True) -> bool:
        document = self._document
        pack, previous = document.pack, document.stored

        def work(progress: Progress) -> StoredPack:
            if previous and previous.location == folder:
                on_disk = files_on_disk(previous)
                if not overwrite and (changed := self._outside.changes_in(on_disk)):
                    raise _ChangedOutside(changed)
                keep_version(folder, on_disk)
            stored = save_pack(pack, folder, document.source, previous, progress)
            keep_version(stored.location, stored.files)
            return stored

        self._outside.paused = True
        try:
            stored = run_with_progress(self._workspace, tr("Saving…"), work)
        except (Cancelled, CasewrightError) as error:
            if previous and previous.location == folder:
                # Some files may be new: that is no outside edit, and no step of the history is on disk.
                self._outside.acknowledge()
                document.undo_stack.resetClean()
            return self._after_failed_save(error)
        finally:
            self._outside.paused = False
        if previous is None or previous.location != stored.location:
            if self._lock:
                self._lock.unlock()
            self._lock = lock_pack(stored.location)
        self._workspace.banner.hide()
        document.mark_stored(stored)
        return True

    def _after_failed_save(self, error: Exception) -> bool:
        self.recovery.flush()
        if isinstance(error, Cancelled):
            return False
        text = tr("{cause}\n\nYour work is still here. Save it in another place.").format(cause=error)
        return (
            dialogs.ask(self._workspace, tr("The pack was not saved"), text, tr("Save as…")) == 0
            and self.save_as()
        )

    def _offer_outside_edit(self, changed: list[str]) -> None:
        offers = (
            (tr("Reload"), self._reload),
            (tr("Keep mine"), self._keep_mine),
            (tr("Save a copy…"), self.save_as),
        )
        self._workspace.banner.show_message(_outside_text(changed), *offers)

    def _keep_mine(self) -> None:
        self._outside.acknowledge()
        self._document.undo_stack.resetClean()

    def _reload(self) -> None:
        """An edit like any other, so that undo brings back what was here."""
        document = self._document
        if document.stored is None:
            return
        try:
            stored = load_pack(document.stored.location)
        except CasewrightError as error:
            dialogs.tell(self._workspace, tr("The pack cannot be reloaded"), error)
            return
        self._workspace.banner.hide()
        had_edits = document.is_modified
        document.edit(tr("Reload"), merged(document.stored.pack, document.pack, stored.pack))
        document.mark_stored(stored)
        if document.pack != stored.pack:
            document.undo_stack.resetClean()
        if had_edits:
            self._workspace.banner.show_message(
                tr("The changed files were reloaded. Undo brings back your version of them.")
            )

    def _restore(self, version: Version) -> None:
        try:
            self._document.edit(
                tr("Restore a saved version"), read_snapshot(version.file, self._document.pack)
            )
        except CasewrightError as error:
            dialogs.tell(self._workspace, tr("That version cannot be restored"), error)

    def _warn_of_recovery(self, cause: str) -> None:
        self._workspace.banner.show_message(
            tr("No recovery copy can be kept, so save often. {cause}").format(cause=cause)
        )
