"""What can be done to the canvas's selection from menus and keys."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from casewright.errors import CasewrightError
from casewright.model.shapes import Polygon, Shape, allowed_shift, bounds, shifted
from casewright.model.smoothing import smoothed
from casewright.storage.json_text import format_json, parse_json
from casewright.storage.node_codec import decode_shape, encode_shape
from casewright.storage.schema import require_schema
from casewright.translation import tr
from casewright_editor.canvas.canvas import Canvas
from casewright_ui.widgets.actions import Key, action
from casewright_ui.widgets.drops import offers_picture

_MIME_TYPE = "application/x-casewright-shapes"
_OFFSET_PIXELS = 16


class SelectionCommands:
    """Their keys work only while the canvas has the focus, so that text fields keep their own."""

    def __init__(self, canvas: Canvas, on_picture: Callable[[QMimeData], object]) -> None:
        self._canvas = canvas
        self._on_picture = on_picture
        keys = QKeySequence.StandardKey

        def command(text: str, run: Callable[[], object], *shortcuts: Key) -> QAction:
            return action(canvas, text, run, *shortcuts, local=True)

        self.clipboard = {
            keys.Cut: command(tr("Cut"), self._cut, keys.Cut),
            keys.Copy: command(tr("Copy"), self._copy, keys.Copy),
            keys.Paste: command(tr("Paste"), self.paste, keys.Paste),
            keys.SelectAll: command(tr("Select all"), self._select_all, keys.SelectAll),
        }
        duplicate = command(tr("Duplicate"), self._duplicate, "Ctrl+D")
        to_polygon = command(tr("Turn into a polygon"), canvas.select_tool.make_polygons)
        self._need_selection = [self.clipboard[keys.Cut], self.clipboard[keys.Copy], duplicate, to_polygon]
        self._smooth = command(tr("Smooth"), self._smooth_polygons, "M")
        self.entries: list[QAction | None] = [
            duplicate,
            to_polygon,
            self._smooth,
            command(tr("Delete"), self._delete, "Del", "Backspace"),
            None,
            command(tr("Next shape"), lambda: self._step(1), "PgDown"),
            command(tr("Previous shape"), lambda: self._step(-1), "PgUp"),
        ]
        canvas.selection_changed.connect(self._enable)
        canvas.regions_changed.connect(self._enable)
        self._enable()

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data is None:
            return
        if shapes := _shapes_in(data):
            if self._canvas.picture:
                self._canvas.add(tr("Paste"), self._set_off(shapes))
        elif offers_picture(data):
            self._on_picture(data)

    def _enable(self) -> None:
        for each in self._need_selection:
            each.setEnabled(bool(self._canvas.selection))
        shapes = self._canvas.selected_shapes.values()
        self._smooth.setEnabled(any(isinstance(shape, Polygon) for shape in shapes))

    def _select_all(self) -> None:
        self._canvas.pick(region.key for region in self._canvas.selectable)

    def _smooth_polygons(self) -> None:
        canvas = self._canvas
        size = canvas.full_size.width(), canvas.full_size.height()
        shapes = canvas.selected_shapes.items()
        canvas.preview({key: smoothed(shape, size) for key, shape in shapes if isinstance(shape, Polygon)})
        canvas.commit_preview(tr("Smooth"))

    def _copy(self) -> None:
        data = QMimeData()
        data.setData(
            _MIME_TYPE, format_json([encode_shape(s) for s in self._canvas.selected_shapes.values()])
        )
        QGuiApplication.clipboard().setMimeData(data)

    def _cut(self) -> None:
        self._copy()
        self._remove(tr("Cut"))

    def _delete(self) -> None:
        if not self._canvas.tool.delete():
            self._remove(tr("Delete"))
        self._canvas.update()

    def _remove(self, text: str) -> None:
        if keys := self._canvas.selection:
            self._canvas.select(())
            self._canvas.host.delete_shapes(text, keys)

    def _duplicate(self) -> None:
        shapes = self._canvas.selected_shapes
        self._canvas.add(tr("Duplicate"), self._set_off(list(shapes.values())), list(shapes))

    def _set_off(self, shapes: Sequence[Shape]) -> Sequence[Shape]:
        """A copy exactly on top of its original could not be seen."""
        present = {region.shape for region in self._canvas.regions.values()}
        dx, dy = (_OFFSET_PIXELS / side for side in self._canvas.scale)
        for direction in (1, -1):
            moved = shapes
            while moved[0] in present and any(
                shift := allowed_shift(bounds(moved), dx * direction, dy * direction)
            ):
                before = moved
                moved = [shifted(shape, *shift) for shape in moved]
                if moved == before:
                    break
            if moved[0] not in present:
                return moved
        return shapes

    def _step(self, direction: int) -> None:
        canvas = self._canvas
        if keys := [region.key for region in canvas.selectable]:
            index = keys.index(canvas.selection[-1]) + direction if canvas.selection else min(0, direction)
            canvas.pick([keys[index % len(keys)]])
            canvas.show_selection()


def _shapes_in(data: QMimeData) -> list[Shape]:
    """Any program can write to the clipboard, so it is read like a file."""
    if not data.hasFormat(_MIME_TYPE):
        return []
    try:
        items = parse_json(bytes(data.data(_MIME_TYPE).data()), "clipboard")
        listed = items if isinstance(items, list) else []
        return [decode_shape(require_schema(item, "secrets-case#shape", "clipboard")) for item in listed]
    except CasewrightError:
        return []
