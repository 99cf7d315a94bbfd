"""The workspace's three columns, as wide as the designer last left them."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from casewright_ui.preferences import Preferences

# The width of a window that has room for the outline beside a page and its side.
FOLD_BELOW = 1150

_KEY = "editor/columns"
_FIRST_WIDTHS = (232, 750, 384)
_SHARES_OF_SPARE_ROOM = (0, 3, 1)


class WorkspaceColumns(QSplitter):
    def __init__(self, outline: QWidget, page: QWidget, side: QWidget, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        for index, pane in enumerate((outline, page, side)):
            self.addWidget(pane)
            self.setStretchFactor(index, _SHARES_OF_SPARE_ROOM[index])
        self.setSizes(_FIRST_WIDTHS)
        self.restoreState(preferences.get(_KEY, QByteArray()))
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)

    def follow_fold(self, is_folded: bool) -> None:
        """A splitter that is short of room heeds a pane's greatest width only if the pane stretches."""
        self.setStretchFactor(0, 1 if is_folded else 0)

    def remember(self) -> None:
        self._preferences.set(_KEY, self.saveState())
