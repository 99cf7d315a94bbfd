"""The menu bar, which follows what the window is showing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from casewright.translation import tr
from casewright_app.language import language_menu
from casewright_app.text_size import TextSizeMenu
from casewright_ui.preferences import Preferences
from casewright_ui.widgets import motion
from casewright_ui.widgets.actions import action, fill_menu, refill_menu

if TYPE_CHECKING:
    from casewright_app.manual import ManualWindow
    from casewright_player.table import Table


@dataclass(frozen=True)
class WindowCommands:
    """What the menus ask of the window."""

    new_pack: Callable[[], object]
    open_pack: Callable[[], object]
    show_shelf: Callable[[], object]
    show_editor: Callable[[], object]
    undo_move: Callable[[], object]
    leave_table: Callable[[], object]
    toggle_full_screen: Callable[[], object]
    switch_language: Callable[[str], object]


class Menus:
    def __init__(self, window: QMainWindow, preferences: Preferences, commands: WindowCommands) -> None:
        self._window = window
        self._preferences = preferences
        keys = QKeySequence.StandardKey
        self._new = action(window, tr("New pack"), commands.new_pack, keys.New)
        self._open = action(window, tr("Open a pack…"), commands.open_pack, keys.Open)
        self._quit = action(window, tr("Quit"), window.close, keys.Quit, "Ctrl+Q")
        self._quit.setMenuRole(QAction.MenuRole.QuitRole)
        self._undo = action(window, tr("Undo"), commands.undo_move, keys.Undo)
        self._leave = action(window, tr("Leave the table"), commands.leave_table, "Ctrl+W")
        self._return = action(window, tr("Back to the editor"), commands.leave_table, "F5", "Ctrl+W")
        self._movement = action(
            window, tr("Movement"), self._apply_options, checked=preferences.get("movement", True)
        )
        self._sound = action(window, tr("Sound"), self._apply_options, checked=preferences.get("sound", True))
        motion.set_enabled(self._movement.isChecked())
        about = action(window, tr("About Casewright"), self._tell_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

        self._file = QMenu(tr("&File"), window)
        self._game = QMenu(tr("&Game"), window)
        view: list[QAction | QMenu | None] = [
            action(window, tr("Shelf"), commands.show_shelf, "Ctrl+Shift+P"),
            action(window, tr("Editor"), commands.show_editor, "Ctrl+Shift+E"),
            None,
            action(window, tr("Full screen"), commands.toggle_full_screen, keys.FullScreen, "F11"),
            TextSizeMenu(window, preferences),
            language_menu(window, preferences, commands.switch_language),
            None,
            self._movement,
            self._sound,
        ]
        self._view = fill_menu(QMenu(tr("&View"), window), view)
        self._open_manual = action(window, tr("Manual"), lambda: self._manual.open_page("README.md"))
        pages = [
            self._open_manual,
            action(window, tr("Your first case"), lambda: self._manual.open_page("your-first-case.md")),
            action(window, tr("Glossary"), lambda: self._manual.open_page("glossary.md")),
        ]
        self._help = fill_menu(QMenu(tr("&Help"), window), [*pages, None, about])

    @cached_property
    def _manual(self) -> "ManualWindow":
        from casewright_app.manual import ManualWindow

        return ManualWindow(self._window)

    def show_for_table(self, table: "Table") -> None:
        # At a table, F1 tells how to play.
        self._open_manual.setShortcut("Shift+F1")
        self._undo.setVisible(table.can_undo)
        self._leave.setVisible(not table.context.is_trial)
        self._return.setVisible(table.context.is_trial)
        refill_menu(self._game, [self._undo, None, *table.menu_entries(), None, self._leave, self._return])
        self._fill_bar([], [self._game])

    def show_for_page(self, file_entries: Sequence[QAction | QMenu | None], menus: Sequence[QMenu]) -> None:
        self._open_manual.setShortcuts([QKeySequence("F1"), QKeySequence("Shift+F1")])
        self._undo.setVisible(False)
        self._leave.setVisible(False)
        self._return.setVisible(False)
        self._fill_bar(file_entries, menus)

    def _fill_bar(self, file_entries: Sequence[QAction | QMenu | None], menus: Sequence[QMenu]) -> None:
        """A menu that is off the bar takes its keys with it, which keeps the pages' keys apart."""
        refill_menu(self._file, [self._new, self._open, *file_entries, None, self._quit])
        wanted = [menu.menuAction() for menu in (self._file, *menus, self._view, self._help)]
        bar = self._window.menuBar()
        if wanted != bar.actions():
            bar.clear()
            bar.addActions(wanted)

    def _apply_options(self) -> None:
        self._preferences.set("movement", self._movement.isChecked())
        self._preferences.set("sound", self._sound.isChecked())
        motion.set_enabled(self._movement.isChecked())

    def _tell_about(self) -> None:
        from casewright_app.about.dialog import AboutDialog

        AboutDialog(self._window).exec()
