"""What keeps a screen usable in a small window: toolbars that overflow, and side panes that fold away."""

from typing import Literal

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from casewright.translation import tr
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import column, frame, named, row, tool_button, with_role
from casewright_ui.widgets.icons import icon

RAIL_WIDTH = 40
_ANY_WIDTH = 2**24 - 1


class ToolRow(QToolBar):
    """What does not fit goes, from the right, into a menu at the row's end.

    Only actions can go there. A plain widget is hidden, so put those first or give their commands a key.
    """

    def __init__(self, name: str, *entries: QAction | QWidget | None) -> None:
        """None is a stretch."""
        super().__init__()
        self.setAccessibleName(name)
        self.setIconSize(QSize(20, 20))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        more = self.findChild(QToolButton, "qt_toolbar_ext_button")
        assert more is not None
        more.setIcon(icon("more"))
        more.setToolTip(tr("More tools"))
        more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(more, tr("More tools"))
        for entry in entries:
            if entry is None:
                self.add_stretch()
            elif isinstance(entry, QAction):
                self.add(entry)
            else:
                self.addWidget(entry)

    def add(self, command: QAction, *, with_text: bool = False, before: QAction | None = None) -> QToolButton:
        if before is None:
            self.addAction(command)
        else:
            self.insertAction(before, command)
        made = self.widgetForAction(command)
        assert isinstance(made, QToolButton)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if with_text:
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return named(made, command.iconText().removesuffix("…"))

    def add_menu(self, menu: QMenu, *, with_text: bool = True) -> QToolButton:
        """The button takes the menu's title and icon."""
        made = self.add(menu.menuAction(), with_text=with_text)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return made

    def add_stretch(self) -> QAction:
        space = QWidget()
        space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        return self.addWidget(space)


class SidePane(QFrame):
    """Holds `content`, except in a window narrower than `fold_below`, where it is a rail with one button.

    The button opens the content over its neighbours. Escape, or a move of the focus elsewhere, closes it.
    """

    folded_changed = Signal(bool)

    def __init__(
        self,
        content: QWidget,
        name: str,
        icon_name: str,
        *,
        edge: Literal["left", "right"],
        fold_below: int,
        open_width: int = 300,
    ) -> None:
        super().__init__()
        with_role(self, "surface")
        self.content = content
        self.is_folded = False
        self._is_open = False
        self._edge = edge
        self._fold_below = fold_below
        self._open_width = open_width
        self.toggle = action(self, name, self._follow_toggle, icon_name=icon_name, checked=False)
        self._button = tool_button(self.toggle)
        self._rail = frame(column(self._button, None, margin=4))
        self._rail.hide()
        self._drawer = _Drawer(self)
        self.destroyed.connect(self._drawer.deleteLater)
        self._row = row(self._rail, (content, 1), spacing=0)
        self.setLayout(self._row)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def reveal(self) -> None:
        """Call it before giving the focus to something in the content."""
        if not self.is_folded:
            return
        self._is_open = True
        self.toggle.setChecked(True)
        # As a child of the window it can lie over anything.
        self._drawer.setParent(self.window())
        self._place_drawer()
        self._drawer.show()
        self._drawer.raise_()

    def put_away(self) -> None:
        if not self._is_open:
            return
        self._is_open = False
        if self._drawer.isAncestorOf(self.window().focusWidget()):
            self._button.setFocus()
        self.toggle.setChecked(False)
        self._drawer.setParent(self)
        self._drawer.hide()

    def minimumSizeHint(self) -> QSize:
        # The window must be able to shrink to the width at which this folds.
        return QSize(RAIL_WIDTH, super().minimumSizeHint().height())

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._follow_window()

    def hideEvent(self, event: QHideEvent) -> None:
        self.put_away()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._follow_window()
        return False

    def _follow_window(self) -> None:
        self.put_away()
        is_narrow = self.window().width() < self._fold_below
        if is_narrow == self.is_folded:
            return
        self.is_folded = is_narrow
        if is_narrow:
            self._drawer.inside.addWidget(self.content)
        else:
            self._row.addWidget(self.content, 1)
        self._rail.setVisible(is_narrow)
        self.setMaximumWidth(RAIL_WIDTH if is_narrow else _ANY_WIDTH)
        self.folded_changed.emit(is_narrow)

    def _follow_toggle(self) -> None:
        if self.toggle.isChecked():
            self.reveal()
            self.content.setFocus()
        else:
            self.put_away()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is None or not self._is_open or new is self._button:
            return
        if new.window() is self.window() and not self._drawer.isAncestorOf(new):
            self.put_away()

    def _place_drawer(self) -> None:
        corner = self.mapTo(self.window(), QPoint(0, 0))
        width = max(self._open_width, self._drawer.minimumSizeHint().width())
        left = corner.x() + self.width() if self._edge == "left" else corner.x() - width
        self._drawer.setGeometry(left, corner.y(), width, self.height())


class _Drawer(QFrame):
    def __init__(self, pane: SidePane) -> None:
        super().__init__(pane)
        with_role(self, "drawer")
        self._pane = pane
        self.inside = column()
        self.setLayout(self.inside)
        self.hide()

    def event(self, event: QEvent) -> bool:
        is_key = event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        if is_key and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            # Accepting the override keeps the key from the screen's own Escape shortcut.
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self._pane.put_away()
            return True
        return super().event(event)
