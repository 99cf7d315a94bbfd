"""The right-hand panel of a Secrets card: its live preview, and its words."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any, Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QFrame, QSplitter, QWidget

from casewright.common.resolution import resolution_advice
from casewright.model.secrets import DIFFICULTIES, SecretsCase
from casewright.secrets.play.view import hal_view
from casewright.translation import tr
from casewright_editor.editing.audience import AudienceForm
from casewright_editor.editing.open_pack import Change, OpenPack
from casewright_editor.editing.text_field import TextField
from casewright_ui import theme
from casewright_ui.pictures.cache import Pictures
from casewright_ui.secrets.card import picture_room
from casewright_ui.secrets.card_widgets import BackWidget, FrontWidget
from casewright_ui.tasks.first_paint import after_first_paint
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import (
    Choice,
    column,
    frame,
    heading,
    label,
    named,
    row,
    scrolling,
    with_role,
)

_PREVIEW_DELAY_MS = 30
# The other fields belong to one secret.
_CARD_FIELDS = ("name", "story")


class SecretsCardPreview(QFrame):
    """Both sides, by the painter that the table and the printer use."""

    def __init__(self, pictures: Pictures, on_click: Callable[[], object]) -> None:
        super().__init__()
        with_role(self, "desk")
        self.front = FrontWidget(pictures)
        self.back = BackWidget(pictures)
        self._on_click = on_click
        self.setLayout(row(self.front, self.back, margin=theme.GRID))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._case: SecretsCase | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PREVIEW_DELAY_MS)
        after_first_paint(self, _PREVIEW_DELAY_MS, self._begin)

    def show_case(self, case: SecretsCase) -> None:
        """A moment later, so that the keystroke or the canvas is painted first."""
        self._case = case
        if not self._timer.isActive():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _begin(self) -> None:
        self._timer.timeout.connect(self._catch_up)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._case and self.isVisible():
            back = hal_view(self._case)
            self.front.show_front(back.front)
            self.back.show_back(back)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._on_click()


class FormOwner(Protocol):
    case: SecretsCase
    open_pack: OpenPack
    active: int

    def activate(self, index: int) -> None: ...


class SecretsCardForm(QSplitter):
    def __init__(self, owner: FormOwner) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._owner = owner
        self.preview = SecretsCardPreview(owner.open_pack.pictures, self._enlarge)
        self.preview.setToolTip(tr("Click to enlarge"))
        self.preview.setMinimumHeight(96)
        self.enlarge = action(self, tr("Enlarge the preview"), self._enlarge, "F4")
        self.copy_card = action(self, tr("Copy the card as a picture"), self.preview.front.copy)
        self.fields = {
            "name": self._field("name", tr("Name"), tr("The character on the card")),
            "story": self._field("story", tr("Story"), tr("The whole truth, which only HAL reads"), lines=3),
            "element": self._field(
                "element", tr("Element"), tr("The highlighted thing, as everyone sees it")
            ),
            "clue": self._field("clue", tr("Clue"), tr("A nudge that HAL may read out")),
            "secret": self._field("secret", tr("Secret"), tr("What the detectives must guess")),
        }
        self._difficulty = Choice(tr("Difficulty"), [(n, str(n)) for n in DIFFICULTIES], self._set_difficulty)
        for level, made in self._difficulty.buttons.items():
            colour = theme.DIFFICULTY_COLOURS[level - 1]
            made.setAccessibleName(tr("Difficulty {level}", level=level))
            made.setStyleSheet(
                f"* {{ padding: 4px 0; border-bottom: 3px solid {colour}; }}"
                f":checked {{ background: {colour}; color: {theme.INK}; font-weight: 700; }}"
            )
        secrets = [(index, tr("Secret {number}", number=index + 1)) for index in range(3)]
        self._secret = Choice(tr("Which secret"), secrets, owner.activate)
        self._secret.setStyleSheet("QPushButton { padding-left: 0; padding-right: 0; }")

        self._advice = named(label(role="accent", wrap=True), tr("Advice on the picture"))
        self._advice.hide()
        owner.open_pack.pictures.cache.loaded.connect(self._show_advice)

        name, story, *about_secret = (field.with_heading() for field in self.fields.values())
        level_row = row(heading(tr("Difficulty")), (self._difficulty, 1), spacing=16)
        self._secret_box = frame(column(self._secret, *about_secret, margin=theme.GRID), "panel")
        self._audience = AudienceForm(owner.open_pack, lambda: owner.case)
        parts = (self._advice, name, level_row, story, self._secret_box, self._audience)
        self._scroll = scrolling(frame(column(*parts, None, margin=theme.GRID)))
        self.addWidget(self.preview)
        self.addWidget(self._scroll)
        self.setStretchFactor(0, 2)
        self.setStretchFactor(1, 1)
        self.setSizes([160, 520])
        self.setMinimumWidth(330)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)
        self._set_tab_order()

    def show_case(self) -> None:
        case = self._owner.case
        active = self._owner.active
        self.preview.show_case(case)
        self._show_advice()
        self._difficulty.set_value(case.difficulty)
        self._secret.set_value(active)
        self._audience.refresh()
        for key, field in self.fields.items():
            field.show_text(getattr(case if key in _CARD_FIELDS else case.secrets[active], key))

    def scroll_to_top(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)

    def show_secret(self) -> None:
        self._scroll.ensureWidgetVisible(self._secret_box, 0, 0)

    def focus_field(self, key: str) -> None:
        self.fields[key].focus()
        self._scroll.ensureWidgetVisible(self.fields[key])

    def _show_advice(self) -> None:
        path = self._owner.case.image
        picture = self._owner.open_pack.pictures.peek(path, 1)
        advice = None
        if path and picture:
            pixels = (picture.full_size.width(), picture.full_size.height())
            advice = resolution_advice(path, pixels, picture_room(pixels))
        self._advice.setText(advice or "")
        self._advice.setVisible(advice is not None)

    def _field(self, key: str, name: str, placeholder: str, lines: int = 1) -> TextField:
        def edit(text: str) -> None:
            case = self._owner.case
            active = self._owner.active
            changes: dict[str, Any] = {key: text}
            edited = replace(case, **changes) if key in _CARD_FIELDS else case.with_secret(active, **changes)
            self._owner.open_pack.edit_case(tr("Typing"), edited, change=Change.TYPED, merge=(key, active))

        return TextField(self._owner.open_pack, name, edit, placeholder, lines=lines, breaks=key == "story")

    def _set_tab_order(self) -> None:
        name, story, *about_secret = self.fields.values()
        order = [
            name,
            *self._difficulty.buttons.values(),
            story,
            *self._secret.buttons.values(),
            *about_secret,
        ]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def _set_difficulty(self, level: int) -> None:
        self._owner.open_pack.edit_case(tr("Set the difficulty"), replace(self._owner.case, difficulty=level))

    def _enlarge(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle(tr("The card as players will see it"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        preview = SecretsCardPreview(self._owner.open_pack.pictures, dialog.accept)
        preview.show_case(self._owner.case)
        dialog.setLayout(column(preview))
        dialog.resize(self.window().size() * 0.85)
        dialog.open()
