"""The Frame it dialog. It edits nothing: it answers with a framing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from casewright.errors import CasewrightError
from casewright.model.cropping import has_proportion, ratio_of, with_proportion
from casewright.model.framing import (
    STEEPEST_ANGLE,
    Framing,
    flipped_across,
    flipped_down,
    from_original,
    is_cut_off,
    turned,
)
from casewright.model.layers import Layer
from casewright.model.recipe import Recipe, reframed
from casewright.model.shapes import Box
from casewright.pictures.composing.renderer import Renderer
from casewright.translation import tr, tr_plural
from casewright_editor.framing.crop_view import CropView, Outlines
from casewright_ui.pictures.cache import Pictures, to_qimage
from casewright_ui.tasks.progress import Cancelled, run_with_progress
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import (
    Choice,
    button,
    column,
    frame,
    heading,
    label,
    named,
    row,
    scrolling,
    tool_button,
)

_PREVIEW_SIDE = 1400
_MOST_NAMED = 5
_SIDE_WIDTH = 290


def ask_framing(
    parent: QWidget,
    pictures: Pictures,
    framing: Framing,
    proportions: Mapping[str, float],
    drawn: Sequence[Outlines] = (),
    layers: tuple[Layer, ...] = (),
) -> Framing | None:
    """None for Cancel, or if the original cannot be read, which it says.

    `proportions` are offered by name, as width to height. `drawn` lies on the original, and
    `layers` on the framed picture.
    """
    preview = _Preview(pictures, Recipe(framing.size, framing, layers))
    try:
        run_with_progress(parent, tr("Opening the original…"), lambda _: preview.toned_like(framing))
    except Cancelled:
        return None
    except CasewrightError as error:
        dialogs.tell(parent, tr("The picture cannot be framed"), error)
        return None
    dialog = FramingDialog(parent, framing, preview, proportions, drawn)
    answer = dialog.exec()
    dialog.deleteLater()
    return dialog.framing if answer == QDialog.DialogCode.Accepted else None


class _Preview:
    """The whole original, small, with the recipe's layers where they lie on it."""

    def __init__(self, pictures: Pictures, recipe: Recipe) -> None:
        self._renderer = Renderer(pictures.source.read, draft=True)
        self._recipe = recipe
        self._latest: tuple[Framing, QImage] | None = None

    def toned_like(self, framing: Framing) -> QImage:
        whole = replace(framing.unframed, brightness=framing.brightness, contrast=framing.contrast)
        if self._latest is None or self._latest[0] != whole:
            scale = min(1.0, _PREVIEW_SIDE / max(whole.size))
            self._latest = whole, to_qimage(self._renderer.flatten(reframed(self._recipe, whole), scale))
        return self._latest[1]


class _Slider(QWidget):
    """Its value is in whole steps, and `caption` words it."""

    def __init__(
        self, name: str, most: int, caption: Callable[[int], str], on_change: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._caption = caption
        self._reading = label(role="muted")
        self._slider = named(QSlider(Qt.Orientation.Horizontal), name)
        self._slider.setRange(-most, most)
        self._slider.valueChanged.connect(on_change)
        self.setLayout(column(row(heading(name), None, self._reading), self._slider, spacing=4))

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self._slider):
            self._slider.setValue(round(value))
        self._reading.setText(self._caption(round(value)))


class FramingDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        framing: Framing,
        preview: _Preview,
        proportions: Mapping[str, float],
        drawn: Sequence[Outlines],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Frame the picture"))
        self.resize(parent.window().size() * 0.9)
        self.framing = framing
        self._preview = preview
        self._drawn = drawn
        self._view = CropView(framing, drawn)
        self._view.cropped.connect(self._crop)
        options: list[tuple[float | None, str]] = [(value, name) for name, value in proportions.items()]
        self._proportion = Choice(tr("Proportions"), [*options, (None, tr("Free"))], self._hold_to)
        self._proportion.set_value(
            next((value for value in proportions.values() if has_proportion(framing, value)), None)
        )
        self._angle = _Slider(
            tr("Straighten"),
            round(STEEPEST_ANGLE * 10),
            lambda tenths: tr("{angle:.1f}°", angle=tenths / 10),
            lambda tenths: self._show(replace(self.framing, angle=tenths / 10)),
        )
        self._brightness = _Slider(
            tr("Brightness"),
            100,
            str,
            lambda value: self._show(replace(self.framing, brightness=value / 100)),
        )
        self._contrast = _Slider(
            tr("Contrast"), 100, str, lambda value: self._show(replace(self.framing, contrast=value / 100))
        )
        self._size = label(role="muted")
        self._warning = named(label(role="accent", wrap=True), tr("What the crop cuts off"))
        self._lay_out()
        self._show(framing)
        self._view.setFocus()

    def _lay_out(self) -> None:
        turns = (
            (tr("Turn left"), partial(turned, quarters=-1), "L", "turn-left"),
            (tr("Turn right"), turned, "R", "turn-right"),
            (tr("Flip left to right"), flipped_across, "H", "flip-across"),
            (tr("Flip top to bottom"), flipped_down, "V", "flip-down"),
        )
        tools = (
            tool_button(action(self, text, partial(self._turn, change), key, icon_name=icon))
            for text, change, key, icon in turns
        )
        controls = column(
            column(heading(tr("Turn and flip")), row(*tools, None, spacing=4), spacing=4),
            self._angle,
            self._brightness,
            self._contrast,
            button(tr("Back to the original"), self._reset),
            self._warning,
            None,
            spacing=16,
        )
        side = scrolling(frame(controls))
        side.setFixedWidth(_SIDE_WIDTH)
        apply = button(tr("Use this framing"), self.accept, "primary")
        apply.setDefault(True)
        top = row(label(self.windowTitle(), "title"), None, self._proportion)
        bottom = row(self._size, None, button(tr("Cancel"), self.reject), apply)
        self.setLayout(
            column(top, (row((self._view, 1), side, spacing=16), 1), bottom, margin=16, spacing=12)
        )

    def _crop(self, crop: Box) -> None:
        self._show(replace(self.framing, crop=crop))

    def _hold_to(self, proportion: float | None) -> None:
        if proportion is None or has_proportion(self.framing, proportion):
            self._show(self.framing)
        else:
            self._show(with_proportion(self.framing, proportion))

    def _turn(self, change: Callable[[Framing], Framing]) -> None:
        self.framing = change(self.framing)
        self._hold_to(self._proportion.value())

    def _reset(self) -> None:
        self._proportion.set_value(None)
        self._show(self.framing.unframed)
        # Else Enter would press this button again.
        self._view.setFocus()

    def _show(self, framing: Framing) -> None:
        self.framing = framing
        proportion = self._proportion.value()
        move = from_original(framing)
        cut_off = [each for each in self._drawn if any(is_cut_off(shape, move) for shape in each.shapes)]
        view = self._view
        view.framing = framing
        view.original = self._preview.toned_like(framing)
        view.ratio = None if proportion is None else ratio_of(framing, proportion)
        view.cut_off = cut_off
        view.update()
        self._angle.show_value(framing.angle * 10)
        self._brightness.show_value(framing.brightness * 100)
        self._contrast.show_value(framing.contrast * 100)
        width, height = framing.size
        self._size.setText(tr("{width} × {height} pixels. The original is kept.", width=width, height=height))
        self._warning.setText(_warning(cut_off))
        self._warning.setVisible(bool(cut_off))


def _warning(cut_off: Sequence[Outlines]) -> str:
    lines = [tr("The crop cuts these off. What lies outside it is left out until you widen it again:")]
    lines += (f"• {each.name}" for each in cut_off[:_MOST_NAMED])
    if (more := len(cut_off) - _MOST_NAMED) > 0:
        lines.append(tr_plural("and {count} more", "and {count} more", more))
    return "\n".join(lines)
