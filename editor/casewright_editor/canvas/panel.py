"""The canvas with its tools above it, and advice and numbers below."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QStackedLayout, QWidget

from casewright.translation import tr
from casewright_editor.canvas.canvas import Canvas
from casewright_editor.canvas.commands import SelectionCommands
from casewright_editor.canvas.draw_tools import DRAW_TOOLS, RectangleTool
from casewright_editor.canvas.geometry_bar import GeometryBar
from casewright_editor.canvas.outlining.model_offer import has_model
from casewright_editor.canvas.outlining.requests import ReplaceShapes
from casewright_editor.canvas.outlining.tool import OutlineTool
from casewright_editor.canvas.regions import ShapeHost
from casewright_editor.canvas.select_tool import SelectTool
from casewright_editor.canvas.tool import Tool
from casewright_editor.editing.open_pack import OpenPack
from casewright_ui.pictures.cache import Pictures
from casewright_ui.pictures.view import ZOOM_STEP
from casewright_ui.widgets.actions import action, fill_menu
from casewright_ui.widgets.basic import (
    ElidedLabel,
    button,
    column,
    empty_state,
    frame,
    label,
    row,
    tool_button,
)
from casewright_ui.widgets.narrow import ToolRow


class CanvasPanel(QWidget):
    def __init__(
        self,
        pictures: Pictures,
        host: ShapeHost,
        choose_picture: Callable[[], object],
        take_picture: Callable[[QMimeData], object],
        *,
        snaps: bool,
        make_picture: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.canvas = canvas = Canvas(pictures, host)
        canvas.snaps = snaps
        self.commands = SelectionCommands(canvas, take_picture)
        self.tool_actions: dict[Tool, QAction] = {}
        # The host's own entries for the canvas's context menu.
        self.context_entries: list[QAction | QMenu | None] = []
        self._tool_group = QActionGroup(self)
        self._tools = ToolRow(tr("Tools"))
        self._snap = action(
            self, tr("Snap to edges"), self._toggle_snap, "S", icon_name="magnet", checked=snaps
        )
        self._tools.add(self._snap)
        for tool in (canvas.select_tool, *(kind(canvas) for kind in DRAW_TOOLS)):
            self.add_tool(tool)
        self._choose = action(
            self, tr("Choose a picture…"), choose_picture, "Ctrl+Shift+I", icon_name="picture"
        )
        keys = QKeySequence.StandardKey
        self._zooms = [
            action(
                self,
                tr("Zoom in"),
                lambda: canvas.zoom_by(ZOOM_STEP),
                keys.ZoomIn,
                "Ctrl+=",
                icon_name="zoom-in",
            ),
            action(
                self,
                tr("Zoom out"),
                lambda: canvas.zoom_by(1 / ZOOM_STEP),
                keys.ZoomOut,
                icon_name="zoom-out",
            ),
            action(self, tr("Fit the picture"), canvas.fit, "Ctrl+0", icon_name="fit"),
            action(self, tr("Zoom to 100%"), canvas.actual_size, "Ctrl+9"),
        ]
        self._picture_commands: list[QAction] = []
        self._stretch = self._tools.add_stretch()
        self._tools.add(self._choose)
        self._zoom = tool_button(self._zooms[3])
        self._zoom.setFixedWidth(60)
        self._show_zoom()
        self._advice = ElidedLabel(role="muted")
        # The host's word on what the next shape will become.
        self.note = label(role="accent")
        self._lay_out(choose_picture, make_picture)

        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        canvas.customContextMenuRequested.connect(self._show_context_menu)
        canvas.view_changed.connect(self._show_zoom)
        canvas.tool_changed.connect(self._show_tool)
        canvas.selection_changed.connect(self._show_tool)
        self._show_tool()

    def add_tool(self, tool: Tool) -> QAction:
        made = self._action_for(tool)
        self._tools.add(made, before=self._snap)
        return made

    def add_outline_tool(self, open_pack: OpenPack, replace_shapes: ReplaceShapes) -> OutlineTool:
        """Its button comes first among the drawing tools, with its name."""
        tool = OutlineTool(self.canvas, open_pack, replace_shapes)
        self._tools.add(self._action_for(tool), with_text=True, before=self._choice_of(RectangleTool))
        return tool

    def add_switch(self, switch: QWidget) -> None:
        """It comes first, since a widget cannot go into the overflow menu."""
        self._tools.insertWidget(self._choice_of(SelectTool), switch)

    def add_command(self, command: QAction) -> None:
        self._tools.add(command, before=self._stretch)

    def add_picture_command(self, command: QAction, *, with_text: bool = True) -> None:
        """A command on the whole picture: a button, a menu entry, and disabled while there is no picture."""
        self._picture_commands.append(command)
        self._tools.add(command, with_text=with_text, before=self._choose)

    def start_drawing(self) -> None:
        """With the Outline tool, if that needs no download."""
        can_outline = has_model() and any(isinstance(tool, OutlineTool) for tool in self.tool_actions)
        self._choice_of(OutlineTool if can_outline else RectangleTool).trigger()

    def set_snapping(self, on: bool) -> None:
        self._snap.setChecked(on)
        self.canvas.snaps = on

    def set_picture(self, path: str | None, *, usable: bool = True) -> None:
        """A picture that is not `usable` is missing or damaged, and the panel offers to choose another."""
        self.canvas.set_picture(path)
        if path is None:
            page = self._empty
        elif usable:
            page = self.canvas
        else:
            page = self._broken
        if page is not self._pages.currentWidget():
            had_focus = self.isAncestorOf(self.focusWidget())
            self._pages.setCurrentWidget(page)
            if had_focus:
                page.setFocus()
        self.setFocusProxy(page)
        self._tool_group.setEnabled(page is self.canvas)
        for command in self._picture_commands:
            command.setEnabled(page is self.canvas)
        self._footer.setVisible(page is self.canvas)

    def menu(self, more: Iterable[QAction | QMenu | None] = ()) -> QMenu:
        menu = QMenu(tr("&Draw"), self)
        in_bar_order = sorted(self.tool_actions.values(), key=self._tools.actions().index)
        tools = fill_menu(QMenu(tr("Tool"), menu), in_bar_order)
        zoom = fill_menu(QMenu(tr("Zoom"), menu), self._zooms)
        about_picture = [self._choose, *self._picture_commands]
        return fill_menu(
            menu, [*about_picture, None, tools, self._snap, zoom, None, *self.commands.entries, None, *more]
        )

    def _action_for(self, tool: Tool) -> QAction:
        def use() -> None:
            if tool.may_begin():
                self.canvas.use(tool)
            self._show_tool()
            self.canvas.setFocus()

        made = action(self, tool.name(), use, tool.shortcut, icon_name=tool.icon, checked=False)
        self.tool_actions[tool] = self._tool_group.addAction(made)
        return made

    def _choice_of(self, kind: type[Tool]) -> QAction:
        return next(choose for tool, choose in self.tool_actions.items() if isinstance(tool, kind))

    def _lay_out(
        self, choose_picture: Callable[[], object], make_picture: Callable[[], object] | None
    ) -> None:
        def invitation(title: str, advice: str, *more: QPushButton) -> QWidget:
            page = empty_state(
                "picture", title, advice, button(tr("Choose a picture…"), choose_picture, "primary"), *more
            )
            page.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            action(page, tr("Paste"), self.commands.paste, QKeySequence.StandardKey.Paste, local=True)
            return page

        making = [button(tr("Make a picture…"), make_picture, icon_name="layers")] if make_picture else []
        self._empty = invitation(
            tr("Start with a picture"), tr("Drop a photograph or a drawing here, or paste one."), *making
        )
        self._broken = invitation(
            tr("The picture cannot be shown"), tr("The problem below says why. Its shapes are kept.")
        )
        self._pages = QStackedLayout()
        for page in (self.canvas, self._empty, self._broken):
            self._pages.addWidget(page)
        bar = frame(row(self._tools, margin=4), "bar")
        zooming = row(self._zoom, tool_button(self._zooms[2]), spacing=0)
        self._footer = frame(row(self.note, (self._advice, 1), GeometryBar(self.canvas), zooming), "desk")
        self._footer.setContentsMargins(12, 0, 8, 0)
        self._footer.setFixedHeight(36)
        self.setLayout(column(bar, (self._pages, 1), self._footer, spacing=0))

    def _toggle_snap(self) -> None:
        self.canvas.snaps = self._snap.isChecked()

    def _show_zoom(self) -> None:
        self._zoom.setText(tr("{percent}%", percent=round(self.canvas.zoom * 100)))

    def _show_tool(self) -> None:
        tool = self.canvas.tool
        if tool in self.tool_actions:
            self.tool_actions[tool].setChecked(True)
        self._advice.setText(tool.advice())
        self._advice.setToolTip(tool.advice())

    def _show_context_menu(self, position: QPoint) -> None:
        canvas = self.canvas
        if canvas.cancel():
            return
        region = canvas.region_at(canvas.to_picture(position.toPointF()))
        if region and region.key not in canvas.selection:
            canvas.pick([region.key])
        clipboard = self.commands.clipboard.values()
        menu = fill_menu(QMenu(self), [*self.context_entries, None, *clipboard, None, *self.commands.entries])
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(canvas.mapToGlobal(position))
