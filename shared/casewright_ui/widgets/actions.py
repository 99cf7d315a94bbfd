"""Actions and menus as data."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from casewright.translation import tr
from casewright_ui.text import no_mnemonic, plain_tooltip
from casewright_ui.widgets.icons import icon
from casewright_ui.widgets.keys import match_shortcuts_in_any_layout

Key = str | QKeySequence.StandardKey


def action(
    owner: QWidget,
    text: str,
    run: Callable[[], object],
    *keys: Key,
    icon_name: str = "",
    checked: bool | None = None,
    local: bool = False,
) -> QAction:
    """Its keys work while `owner` is visible; with `local`, only while the focus is inside it."""
    match_shortcuts_in_any_layout()
    made = QAction(text, owner)
    made.setShortcuts(_sequences(keys))
    if local:
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    if icon_name:
        made.setIcon(icon(icon_name))
        made.setIconVisibleInMenu(False)
    if checked is not None:
        made.setCheckable(True)
        made.setChecked(checked)
    _set_tooltip(made)
    made.triggered.connect(lambda: run())
    owner.addAction(made)
    return made


def rename_action(command: QAction, text: str) -> None:
    """Its tooltip and its buttons' accessible names follow."""
    command.setText(no_mnemonic(text))
    _set_tooltip(command)
    for holder in command.associatedObjects():
        if isinstance(holder, QToolButton):
            holder.setAccessibleName(text)


def show_key(entry: QAction, key: QKeySequence) -> None:
    """A menu shows the key beside the entry, although something else answers to it."""
    text = entry.text().partition("\t")[0]
    entry.setIconText(text)
    entry.setText(f"{text}\t{key.toString(QKeySequence.SequenceFormat.NativeText)}")


def _set_tooltip(command: QAction) -> None:
    key = command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    tip = tr("{command} ({key})", command=command.iconText(), key=key) if key else command.iconText()
    command.setToolTip(plain_tooltip(tip))


def _sequences(keys: Sequence[Key]) -> list[QKeySequence]:
    """Without repeats: a key bound twice is ambiguous to Qt, and then does nothing."""
    found = []
    for key in keys:
        if isinstance(key, str):
            found.append(QKeySequence(key))
        else:
            found += QKeySequence.keyBindings(key)
    return list({sequence.toString(): sequence for sequence in found}.values())


def fill_menu(menu: QMenu, entries: Iterable[QAction | QMenu | None]) -> QMenu:
    """None is a separator."""
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, QMenu):
            menu.addMenu(entry)
        else:
            menu.addAction(entry)
    return menu


def refill_menu(menu: QMenu, entries: Iterable[QAction | QMenu | None]) -> None:
    for entry in menu.actions():
        menu.removeAction(entry)
        if entry.isSeparator():
            entry.deleteLater()
    fill_menu(menu, entries)
