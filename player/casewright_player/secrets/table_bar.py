"""The bar across the top of the Secrets table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QPushButton

from casewright.secrets.play.table_view import SecretsView
from casewright.translation import tr
from casewright_player.secrets.peek import PeekKey
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import button, row, with_role
from casewright_ui.widgets.narrow import ToolRow

if TYPE_CHECKING:
    from casewright_player.phone.server import PhoneStatus


class TableBar(QFrame):
    undo_wanted = Signal()
    phone_wanted = Signal()
    hal_window_wanted = Signal()
    restart_wanted = Signal()
    giving_up_wanted = Signal()
    copy_wanted = Signal()
    help_wanted = Signal()
    full_screen_wanted = Signal()

    def __init__(self, leave: QPushButton, peek: PeekKey) -> None:
        super().__init__()
        with_role(self, "bar")
        peek_button = button(tr("Hold H to peek"), lambda: None, "quiet", "eye")
        peek_button.pressed.connect(peek.start)
        peek_button.released.connect(peek.end)
        # With the focus on it, a held Space would peek.
        peek_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tools = ToolRow(tr("The table's tools"), None)
        self._peek = self._tools.addWidget(peek_button)
        self._undo = self._add(tr("Undo"), self.undo_wanted.emit, "undo")
        self._phone = self._add(tr("HAL's phone"), self.phone_wanted.emit, "phone", "F6")
        self._hal_window = self._add(tr("HAL's window"), self.hal_window_wanted.emit, "screen")
        self._restart = self._add(tr("Start again"), self.restart_wanted.emit, "restart", "Ctrl+R")
        self._give_up = self._add(tr("Give up"), self.giving_up_wanted.emit, "flag")
        copy = self._add(tr("Copy the card as a picture"), self.copy_wanted.emit, "copy")
        copy.setIconText(tr("Copy the card"))
        explain = self._add(tr("How to play"), self.help_wanted.emit, "help", "F1")
        self._add(tr("Full screen"), self.full_screen_wanted.emit, "full-screen")
        self.menu_entries = [self._phone, self._hal_window, copy, explain, None, self._restart, self._give_up]
        self.setLayout(row(leave, (self._tools, 1), margin=4, spacing=4))
        self.show_view(None)

    def show_view(self, view: SecretsView | None) -> None:
        """None before the game."""
        is_in_play = view is not None and view.phase != "over"
        has_player_hal = view is not None and view.conversation is None
        self._undo.setVisible(has_player_hal)
        self._undo.setEnabled(view is not None and view.can_undo)
        self._peek.setVisible(is_in_play and has_player_hal)
        self._phone.setVisible(view is None or has_player_hal)
        self._hal_window.setVisible(is_in_play and has_player_hal)
        self._restart.setVisible(is_in_play)
        self._give_up.setVisible(is_in_play)

    def show_phone(self, status: "PhoneStatus") -> None:
        texts = {
            "waiting": tr("HAL's phone"),
            "connected": tr("HAL's phone: connected"),
            "away": tr("HAL's phone: away"),
        }
        self._phone.setText(texts[status])
        self._tools.widgetForAction(self._phone).setAccessibleDescription(texts[status])

    def _add(self, text: str, run: Callable[[], object], icon_name: str, *keys: str) -> QAction:
        made = action(self, text, run, *keys, icon_name=icon_name)
        made.setAutoRepeat(False)
        self._tools.add(made, with_text=True)
        return made
