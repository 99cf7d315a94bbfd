"""The picture with its regions and the selection: what a tool works on. It knows of no tool."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from casewright.model.shapes import Box, Point, Rect, Shape, bounds
from casewright.scene.compile.areas import label_box
from casewright.translation import tr
from casewright_editor.canvas import look
from casewright_editor.canvas.regions import REACH, Pointer, Region, Scale, ShapeHost, region_at
from casewright_editor.canvas.snapping import Snapper
from casewright_ui.pictures.cache import Pictures
from casewright_ui.pictures.view import PictureView

_MOST_REDRAWN_SINGLY = 8
_SMALLEST_LABELLED = 48
_SMALLEST_HOLDING_LABEL = 72
_LABEL_INSET = 3
# How far a label may stick out of its region's box, in pixels.
_LABEL_REACH = QPointF(look.LABEL_WIDTH + 8, look.LABEL_HEIGHT + 8)


class RegionView(PictureView):
    # Only for the user's own choices, not for `select`.
    picked = Signal()
    selection_changed = Signal()
    regions_changed = Signal()
    # Another tool was chosen, or the tool has new advice.
    tool_changed = Signal()
    select_tool: Any

    def use(self, tool: Any) -> None:
        raise NotImplementedError

    def __init__(self, pictures: Pictures, host: ShapeHost) -> None:
        super().__init__(pictures, tr("Canvas"))
        self.host = host
        self.regions: dict[Any, Region] = {}
        self.selection: tuple[Any, ...] = ()
        self.snaps = False
        self._preview: Mapping[Any, Shape] = {}
        self._snapper: Snapper | None = None

    @property
    def scale(self) -> Scale:
        return self.area.width(), self.area.height()

    @property
    def selectable(self) -> list[Region]:
        return [region for region in self.regions.values() if not region.locked]

    @property
    def selected_shapes(self) -> dict[Any, Shape]:
        """As they are shown, which during a drag is not yet as they are stored."""
        return {key: self._preview.get(key, self.regions[key].shape) for key in self.selection}

    def set_regions(self, regions: Iterable[Region]) -> None:
        old = self.regions
        self.regions = {region.key: region for region in regions}
        differing = [key for key in old.keys() | self.regions.keys() if old.get(key) != self.regions.get(key)]
        if not differing:
            return
        self.drop_stale_gesture()
        if (len(old) <= look.MOST_BOLD) != (len(self.regions) <= look.MOST_BOLD):
            self.redraw()
        self._redraw_regions([held[key] for held in (old, self.regions) for key in differing if key in held])
        self.select(self.selection)
        self.regions_changed.emit()

    def select(self, keys: Iterable[Any]) -> None:
        wanted = tuple(
            key for key in dict.fromkeys(keys) if key in self.regions and not self.regions[key].locked
        )
        if wanted != self.selection:
            differing = set(wanted) ^ set(self.selection)
            self.selection = wanted
            self._redraw_keys(differing)
            self.selection_changed.emit()

    def pick(self, keys: Iterable[Any]) -> None:
        self.select(keys)
        self.picked.emit()

    def show_selection(self) -> None:
        if self.selection:
            self.bring_into_view(bounds(self.selected_shapes.values()))

    def cancel(self) -> bool:
        """Drops the gesture under way. False if there was none."""
        was_busy = bool(self._preview)
        self.preview({})
        self._snapper = None
        return was_busy

    def drop_stale_gesture(self) -> None:
        """The regions have changed under it."""
        self.cancel()

    def put_tool_down(self) -> None:
        """For a tool whose work is done: goes back to selecting."""

    def region_at(self, point: Point) -> Region | None:
        return region_at(self.selectable, point, self.scale, REACH / 2)

    def preview(self, shapes: Mapping[Any, Shape]) -> None:
        """Shows these regions in other shapes, without editing anything."""
        if shapes.keys() != self._preview.keys():
            self._redraw_keys(shapes.keys() ^ self._preview.keys())
        self._preview = shapes
        self.update()

    def commit_preview(self, text: str, merge: Hashable = None) -> None:
        changes = {key: shape for key, shape in self._preview.items() if shape != self.regions[key].shape}
        self.preview({})
        if changes:
            self.host.change_shapes(text, changes, merge)

    def add(self, text: str, shapes: Sequence[Shape], copies_of: Sequence[Any] = ()) -> None:
        self.pick(self.host.add_shapes(text, shapes, copies_of))

    def snap(self, pointer: Pointer, ignoring: Collection[Any] = ()) -> Point:
        snapper = self._snapper_for(pointer, ignoring)
        return snapper.point(pointer.point, self.scale) if snapper else pointer.point

    def snap_box(self, box: Box, pointer: Pointer) -> Point:
        snapper = self._snapper_for(pointer, self.selection)
        return snapper.box(box, self.scale) if snapper else (0.0, 0.0)

    def paint_still(self, painter: QPainter, exposed: QRectF) -> None:
        left, top = self.to_picture(exposed.topLeft() - _LABEL_REACH)
        right, bottom = self.to_picture(exposed.bottomRight() + _LABEL_REACH)
        seen = [
            region
            for region in self.regions.values()
            if (b := region.shape.box).x <= right and b.y <= bottom and b.x + b.w >= left and b.y + b.h >= top
            if region.key not in self._preview
        ]
        bold = len(self.regions) <= look.MOST_BOLD
        selected = set(self.selection)
        near, high = self.to_picture(exposed.topLeft() - QPointF(4, 4))
        outlined = (r for r in seen if r.box.right >= near and r.box.bottom >= high)
        look.paint_shapes(
            painter,
            self.area,
            ((r.shape, r.colour, r.filled, r.key in selected) for r in outlined),
            bold=bold,
        )
        for region in seen:
            if region.label and (bold or region.box.w * self.area.width() >= _SMALLEST_LABELLED):
                label = look.label_pixmap(region.label, region.colour, self.devicePixelRatioF())
                painter.drawPixmap(self.label_corner(region), label)

    def label_corner(self, region: Region) -> QPointF:
        """An unfilled region is a field, and the corner of its box may well lie in its neighbour."""
        box = region.box
        if region.filled and box.h * self.area.height() < _SMALLEST_HOLDING_LABEL:
            return self._corner_beside(box)
        if not region.filled and not isinstance(region.shape, Rect):
            size = look.label_pixmap(region.label, region.colour, 1.0).size()
            width = (size.width() + 2 * _LABEL_INSET) / self.area.width()
            height = (size.height() + 2 * _LABEL_INSET) / self.area.height()
            box = label_box(region.shape, width, height)
        return self.to_widget((box.x, box.y)) + QPointF(_LABEL_INSET, _LABEL_INSET)

    def paint_live(self, painter: QPainter) -> None:
        moving = (
            (s, self.regions[key].colour, self.regions[key].filled, True) for key, s in self._preview.items()
        )
        look.paint_shapes(painter, self.area, moving, bold=len(self._preview) <= look.MOST_BOLD)
        if self._snapper:
            look.paint_guides(painter, self.area, self._snapper.guides)

    def _corner_beside(self, box: Box) -> QPointF:
        """For a label that would hide its small thing: above it, or else below."""
        place = self.box_in_widget(box)
        top = place.top() - look.LABEL_HEIGHT - _LABEL_INSET
        if top < self.area.top():
            top = place.bottom() + _LABEL_INSET
        return QPointF(place.left(), top)

    def _snapper_for(self, pointer: Pointer, ignoring: Collection[Any]) -> Snapper | None:
        """Control reverses the snapping setting, for as long as it is held."""
        if self.snaps == pointer.control:
            self._snapper = None
        elif self._snapper is None:
            ignored = set(ignoring)
            self._snapper = Snapper(region for key, region in self.regions.items() if key not in ignored)
        return self._snapper

    def _redraw_keys(self, keys: Iterable[Any]) -> None:
        self._redraw_regions([self.regions[key] for key in keys if key in self.regions])

    def _redraw_regions(self, regions: Sequence[Region]) -> None:
        if len(regions) > _MOST_REDRAWN_SINGLY:
            self.redraw()
            return
        for region in regions:
            place = self.box_in_widget(region.box)
            self.redraw(QRectF(place.topLeft() - _LABEL_REACH, place.bottomRight() + _LABEL_REACH))
        self.update()
