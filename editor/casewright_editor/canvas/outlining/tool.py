"""The Outline tool: a box finds a thing's outline, and clicks correct it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from casewright.model.shapes import Box, Point, Rect, bounds, box_between, inside
from casewright.translation import tr
from casewright_editor.canvas import look
from casewright_editor.canvas.outlining.model_offer import has_model, offer_model
from casewright_editor.canvas.outlining.requests import (
    EarlyName,
    OutlineRequest,
    OutlineRequests,
    ReplaceShapes,
)
from casewright_editor.canvas.region_view import RegionView
from casewright_editor.canvas.regions import pixels_between
from casewright_editor.canvas.tool import CLICK_SLOP, Pointer, Tool
from casewright_editor.editing.open_pack import OpenPack
from casewright_ui import theme

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Windows reports AltGr, which types letters, as both of these.
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_COMMAND_KEYS = _ALT_GR | Qt.KeyboardModifier.MetaModifier
_PICTURE = Box(0, 0, 1, 1)


class OutlineTool(Tool):
    icon = "wand"
    shortcut = "A"
    outlasts_edits = True

    def __init__(self, canvas: RegionView, open_pack: OpenPack, replace_shapes: ReplaceShapes) -> None:
        super().__init__(canvas)
        self.requests = OutlineRequests(canvas, open_pack, replace_shapes)
        # Whether the next box makes a thing that will ask for its name.
        self.takes_names = False
        self._drag: tuple[Point, Point] | None = None
        self._notice = ""
        self.requests.changed.connect(canvas.update)
        self.requests.came_to_nothing.connect(self._say)

    def name(self) -> str:
        return tr("Outline")

    def advice(self) -> str:
        if self.requests.selected:
            return tr("Click to add or take away.")
        return tr("Drag a box round a thing, and its outline appears.")

    def may_begin(self) -> bool:
        return has_model() or offer_model(self.canvas)

    def begin(self) -> None:
        self._say("")
        self.requests.prepare()

    def end(self) -> None:
        self._say("")
        self.requests.abandon()

    def press(self, pointer: Pointer) -> None:
        self._say("")
        self._drag = pointer.point, pointer.point

    def double_click(self, pointer: Pointer) -> None:
        """Its second click would undo its first."""

    def move(self, pointer: Pointer) -> None:
        if self._drag:
            self._drag = self._drag[0], pointer.point

    def release(self, pointer: Pointer) -> None:
        if self._drag is None:
            return
        start = self._drag[0]
        self._drag = None
        if pixels_between(inside(start), inside(pointer.point), self.canvas.scale) >= 2 * CLICK_SLOP:
            self.requests.add(OutlineRequest(box_between(start, pointer.point)))
        elif _PICTURE.holds(start):
            self._click(start)

    def claims(self, event: QKeyEvent) -> bool:
        """A name that is typed before its outline arrives must not set off one command a letter."""
        name = self._open_name
        if name is None:
            return False
        if event.key() in (*_ENTER, Qt.Key.Key_Backspace, Qt.Key.Key_Space):
            return bool(name.text)
        is_command = event.modifiers() & _COMMAND_KEYS not in (Qt.KeyboardModifier.NoModifier, _ALT_GR)
        return bool(event.text()) and event.text().isprintable() and not is_command

    def key(self, event: QKeyEvent) -> bool:
        if (name := self._open_name) and self.claims(event):
            if event.key() in _ENTER:
                name.is_finished = True
            elif event.key() == Qt.Key.Key_Backspace:
                name.text = name.text[:-1]
            else:
                name.text += event.text()
            return True
        if event.key() == Qt.Key.Key_Escape and self.requests.waiting and not self._drag:
            self.requests.abandon()
            return True
        if event.key() in _ENTER and self.canvas.selection:
            # Of a selection that spans several things, only the last is meant.
            shapes = (self.canvas.regions[self.canvas.selection[-1]].shape,)
            self._say("")
            self.requests.add(OutlineRequest(bounds(shapes), replacing=shapes))
            return True
        return False

    def delete(self) -> bool:
        return self.requests.take_click_back()

    def cancel(self) -> bool:
        was_busy = self._drag is not None
        # An outline that arrives leaves the next box's drag alone.
        if not self.requests.is_editing:
            self._drag = None
        return was_busy

    def paint(self, painter: QPainter) -> None:
        places = [request.place for request in self.requests.waiting]
        if self._drag:
            places.append(box_between(*self._drag))
        for place in places:
            if isinstance(place, Box):
                look.paint_shapes(painter, self.canvas.area, [(Rect(place), theme.AMBER, False, False)])
            else:
                look.paint_handle(painter, self.canvas.to_widget(place), is_round=True, active=True)
        notice = tr("Finding the outline…") if self.requests.waiting else self._notice
        if (name := self._open_name) and name.text:
            notice = tr("Finding the outline of “{name}”…", name=name.text)
        if notice:
            look.paint_notice(painter, self.canvas.rect(), notice)

    @property
    def _open_name(self) -> EarlyName | None:
        """That of the last box that waits, until it is finished."""
        boxes = [request for request in self.requests.waiting if isinstance(request.place, Box)]
        if not self.takes_names or not boxes or boxes[-1].replacing or boxes[-1].name.is_finished:
            return None
        return boxes[-1].name

    def _click(self, point: Point) -> None:
        if self.requests.waiting or self.requests.selected:
            self.requests.add(OutlineRequest(point))
            return
        region = self.canvas.region_at(point)
        self.canvas.pick([region.key] if region else [])
        if region is None:
            self._say(tr("Drag a box round the thing first. Clicks then add to its outline, or take away."))
        elif self.requests.selected is None:
            self._say(tr("Enter finds the outline in this shape's box. Clicks can then correct it."))

    def _say(self, notice: str) -> None:
        self._notice = notice
        self.canvas.setAccessibleDescription(notice)
        self.canvas.update()
