"""The Edit menu's Cut, Copy, Paste and Select all: for the text that has the focus, or else for shapes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QMenuBar, QPlainTextEdit, QTextEdit, QWidget

from casewright.translation import tr
from casewright_editor.canvas.panel import CanvasPanel
from casewright_ui.widgets.actions import show_key

_KEYS = QKeySequence.StandardKey

# What can be done now, by its key.
Offers = dict[QKeySequence.StandardKey, Callable[[], object]]


class ClipboardEntries:
    """They only show their keys, which fields and canvases handle themselves."""

    def __init__(self, workspace: QWidget) -> None:
        self._workspace = workspace
        self._entries = {
            _KEYS.Cut: QAction(tr("Cut"), workspace),
            _KEYS.Copy: QAction(tr("Copy"), workspace),
            _KEYS.Paste: QAction(tr("Paste"), workspace),
            _KEYS.SelectAll: QAction(tr("Select all"), workspace),
        }
        for key, entry in self._entries.items():
            show_key(entry, QKeySequence(key))
            entry.triggered.connect(partial(self._run, key))

    def current(self) -> list[QAction]:
        # A menu bar that is walked with the keys holds the focus, and gives it back before an entry runs.
        is_focus_unknown = isinstance(self._workspace.window().focusWidget(), QMenuBar)
        offers = self._offers()
        for key, entry in self._entries.items():
            entry.setEnabled(is_focus_unknown or key in offers)
        return list(self._entries.values())

    def _run(self, key: QKeySequence.StandardKey) -> None:
        if run := self._offers().get(key):
            run()

    def _offers(self) -> Offers:
        focus: QWidget | None = self._workspace.window().focusWidget()
        if isinstance(focus, QAbstractSpinBox):
            focus = focus.findChild(QLineEdit)
        if isinstance(focus, QLineEdit):
            return _text_offers(focus, has_selection=focus.hasSelectedText())
        if isinstance(focus, QTextEdit | QPlainTextEdit):
            return _text_offers(focus, has_selection=focus.textCursor().hasSelection())
        for panel in self._workspace.findChildren(CanvasPanel):
            if panel.isVisible():
                commands = panel.commands.clipboard.items()
                return {key: command.trigger for key, command in commands if command.isEnabled()}
        return {}


def _text_offers(text: QLineEdit | QTextEdit | QPlainTextEdit, *, has_selection: bool) -> Offers:
    offers: Offers = {_KEYS.SelectAll: text.selectAll}
    if has_selection:
        offers[_KEYS.Copy] = text.copy
    if not text.isReadOnly():
        offers[_KEYS.Paste] = text.paste
        if has_selection:
            offers[_KEYS.Cut] = text.cut
    return offers
