"""The scene: the picture with its objects and fields, one of the two layers at a time."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame

from casewright.scene.model import SceneCase
from casewright_editor.canvas.draw_tools import RectangleTool
from casewright_editor.canvas.panel import CanvasPanel
from casewright_editor.scene.checklist import Checklist
from casewright_editor.scene.controls import accepted
from casewright_editor.scene.edits.fields import numbered_in_reading_order
from casewright_editor.scene.edits.nodes import Steps, index_of
from casewright_editor.scene.picture.inspector import FieldForm, ObjectForm, ThingList
from casewright_editor.scene.picture.shapes import Key, Layer, SceneShapes, regions_of
from casewright_editor.scene.picture.tools import DividerTool, FieldTool, NumberingTool
from casewright_editor.scene.session import Session
from casewright_editor.scene.sheet import Sheet, Stretch
from casewright_editor.scene.starter import is_placeholder
from casewright_ui.actions import action
from casewright_ui.text import tr
from casewright_ui.widgets import Choice, button, column, label, row, tool_button

# With more objects than this, their names would hide the picture.
_MOST_NAMED = 20


class PictureSheet(Sheet):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        editor = session.editor
        self._shapes = SceneShapes(session)
        self._field: int | None = None
        self.panel = CanvasPanel(
            session.pictures, self._shapes, editor.choose_picture, editor.take_picture, snaps=False
        )
        self.canvas = self.panel.canvas
        self._dividers = self.panel.add_tool(DividerTool(self.canvas, session))
        self.panel.add_tool(NumberingTool(self.canvas, session))
        self._layers = Choice[Layer](
            tr("Layer"), [("objects", tr("Objects")), ("fields", tr("Fields"))], self._use_layer
        )
        self._layers.setStyleSheet("QPushButton { padding: 4px 10px; }")
        grid = action(self, tr("Lay a grid…"), self._lay_grid, "G", icon_name="grid")
        self._names = action(
            self,
            tr("Show names"),
            self.refresh,
            "T",
            icon_name="tag",
            checked=len(session.case.objects) <= _MOST_NAMED,
        )
        for widget in (tool_button(grid), tool_button(self._names), self._layers):
            self.panel.host_row.addWidget(widget)
        in_order = action(self, tr("Number in reading order"), self._number_in_order)
        layers = (
            action(self, tr("Work on objects"), lambda: self._use_layer("objects"), "O"),
            action(self, tr("Work on fields"), lambda: self._use_layer("fields"), "F"),
        )
        self.menu = self.panel.menu([*layers, self._names, None, grid, in_order])
        self.panel.context_entries += [*layers, grid]
        self.setLayout(column(self.panel))
        self.setFocusProxy(self.panel)
        self._make_side()

        self.canvas.picked.connect(self._follow_canvas)
        self.canvas.tool_changed.connect(self._follow_tool)
        self._list.chosen.connect(self._follow_list)
        self._object_form.named.connect(self.panel.setFocus)

    def pointer(self) -> str:
        return "/image"

    def select(self, steps: Steps) -> None:
        case = self.session.case
        match steps:
            case ["objects", int(index), *_] if index < len(case.objects):
                self._use_layer("objects")
                self._follow_list(index)
            case ["fields", int(index), *_] if index < len(case.fields):
                self._use_layer("fields")
                self._follow_list(index)
            case ["fields"]:
                self._use_layer("fields")
            case _ if self._shapes.layer == "objects":
                self._show_regions()
                self._select_item()

    def focus(self, steps: Steps, stretch: Stretch | None = None) -> None:
        form = self._object_form if self._shapes.layer == "objects" else self._field_form
        if not form.focus(steps[2:], stretch):
            self.panel.setFocus()
        if self._shapes.growing:
            self._grow()

    def refresh(self) -> None:
        self.show_problems()
        self._show_regions()
        self._checklist.refresh()
        self._list.show_layer(self.session.compiled, self._shapes.layer)
        self._show_item()

    def show_problems(self) -> None:
        broken = (p for p in self.session.problems if p.code in ("missing-image", "bad-image"))
        self.panel.set_picture(self.session.case.image, usable=all(p.pointer != "/image" for p in broken))

    def take_picture(self, path: str) -> bool:
        case = self._aligned_to(path)
        if case is not None:
            self.session.apply(tr("Set the picture"), replace(case, image=path))
            self.panel.setFocus()
        return True

    def _aligned_to(self, path: str) -> SceneCase | None:
        from casewright_editor.scene.picture.align_dialog import AlignDialog

        case = self.session.case
        has_old_art = (
            case.image != path and not is_placeholder(case.image) and self.session.pictures.get(case.image, 1)
        )
        if not has_old_art or not (case.objects or case.fields):
            return case
        dialog = AlignDialog(self.session, path)
        return dialog.case if accepted(dialog) else None

    def _make_side(self) -> None:
        self._checklist, self._list = Checklist(self.session), ThingList()
        self._object_form = ObjectForm(self.session, self._grow, self._delete_object)
        self._field_form = FieldForm(self.session)
        self._advice = label(role="muted", wrap=True)
        self._advice.setMargin(12)
        self._field_commands = QFrame()
        commands = (
            button(tr("Lay a grid"), self._lay_grid),
            button(tr("Number in reading order"), self._number_in_order),
        )
        self._field_commands.setLayout(row(*commands, None, margin=12))
        self.side = QFrame()
        forms = self._object_form, self._field_form, self._advice
        self.side.setLayout(column(self._checklist, self._field_commands, (self._list, 1), *forms, spacing=0))

    def _item(self) -> int | None:
        """The selected object or field, by its index."""
        case = self.session.case
        if self._shapes.layer == "objects":
            return index_of(case.objects, self.session.object)
        return self._field if self._field is not None and self._field < len(case.fields) else None

    def _show_regions(self) -> None:
        self.canvas.set_regions(
            regions_of(self.session.compiled, self._shapes.layer, with_names=self._names.isChecked())
        )

    def _show_item(self) -> None:
        index, on_fields = self._item(), self._shapes.layer == "fields"
        form, other = (
            (self._field_form, self._object_form) if on_fields else (self._object_form, self._field_form)
        )
        if index is not None:
            form.index = index
            form.refresh()
        other.hide()
        form.setVisible(index is not None)
        self._list.show_current(index)
        self._field_commands.setVisible(on_fields)
        self._advice.setVisible(index is None)
        self._advice.setText(
            tr("Lay a grid, or draw fields one by one. Select one to change its number.")
            if on_fields
            else tr(
                "Press R and drag round a thing that words will point at. Select one to see what uses it."
            )
        )
        self.panel.note.setText(
            tr("Draws a field.") if on_fields else tr("Adds to the object.") if self._shapes.growing else ""
        )
        self.panel.note.setVisible(
            self.canvas.tool is not self.canvas.select_tool and not isinstance(self.canvas.tool, FieldTool)
        )

    def _choose(self, index: int | None) -> None:
        if self._shapes.layer == "fields":
            self._field = index
            return
        thing = None if index is None else self.session.case.objects[index]
        self.session.object = thing.id if thing else None
        self._shapes.growing = thing.id if thing and not thing.shapes else None

    def _select_item(self) -> None:
        index = self._item()
        self.canvas.select(region.key for region in self.canvas.selectable if region.key.item == index)
        self.canvas.show_selection()

    def _follow_list(self, index: int) -> None:
        self._choose(index)
        self._select_item()
        self._show_item()

    def _follow_canvas(self) -> None:
        key: Key | None = self.canvas.selection[-1] if self.canvas.selection else None
        self._choose(key.item if key else None)
        self._show_item()
        is_drawing = self.canvas.tool is not self.canvas.select_tool
        if key and key.layer == "objects" and is_drawing and not self.session.case.objects[key.item].name:
            self._object_form.focus(["name"])

    def _follow_tool(self) -> None:
        if isinstance(self.canvas.tool, FieldTool):
            self._use_layer("fields")
        self._show_item()

    def _use_layer(self, layer: Layer) -> None:
        if layer != self._shapes.layer:
            self._shapes.layer = layer
            self._layers.set_value(layer)
            self.panel.set_snapping(layer == "fields")
            if layer == "objects" and isinstance(self.canvas.tool, FieldTool):
                self.canvas.use(self.canvas.select_tool)
        self.refresh()
        self._select_item()

    def _grow(self) -> None:
        self._shapes.growing = self.session.object
        next(
            made for tool, made in self.panel.tool_actions.items() if isinstance(tool, RectangleTool)
        ).trigger()

    def _delete_object(self) -> None:
        if self.session.object:
            self._shapes.delete_objects(tr("Delete the object"), [self.session.object], self.session.case)
            self._select_item()

    def _lay_grid(self) -> None:
        from casewright_editor.scene.picture.grid_dialog import GridDialog

        dialog = GridDialog(self.session)
        if accepted(dialog):
            self.session.apply(tr("Lay a grid"), dialog.case)
            self._dividers.trigger()

    def _number_in_order(self) -> None:
        self.session.apply(tr("Number in reading order"), numbered_in_reading_order(self.session.case))
        self._use_layer("fields")
