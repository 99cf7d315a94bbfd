"""The puzzle maker's window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QStackedWidget, QWidget

from casewright.scene.puzzles.answers import PuzzleRefused
from casewright.scene.puzzles.filling import lack_of_field
from casewright.scene.puzzles.kinds import KINDS
from casewright.scene.puzzles.maker import MadePuzzle
from casewright.translation import tr
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.scene.maker.choices import PuzzleChoices
from casewright_editor.scene.maker.kind_list import TILE, KindList
from casewright_editor.scene.maker.pages import RowsPage, ThemePage, WordingPage
from casewright_editor.scene.maker.preview import PuzzlePreview
from casewright_editor.scene.maker.rolls import Roll, Roller, RollRequest
from casewright_ui.tasks.background import Background
from casewright_ui.text import plain_tooltip
from casewright_ui.widgets.actions import action
from casewright_ui.widgets.basic import (
    Choice,
    ElidedLabel,
    button,
    column,
    label,
    named,
    row,
    scrolling,
    tool_button,
)

_SIZE = QSize(1400, 860)
_TWO_COLUMNS_FROM = 1100
_TALL_FROM = 600
_TALL_PAGES = 172
_SHORT_PAGES = 108
_LONGEST_TYPED = 60


class MakerDialog(QDialog):
    """Once accepted, `made` is the puzzle, and `wants_layers` says whether the composer is to follow."""

    def __init__(self, parent: QWidget, open_pack: OpenPack, choices: PuzzleChoices) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Make a puzzle"))
        self.choices = choices
        self.wants_layers = False
        self.roll: Roll | None = None
        self.roller = Roller(
            self, open_pack.source.read, choices.things, open_pack.pack.language, choices.stored
        )
        self._background = Background(self)
        self._missing: Sequence[str] = ()
        self.kinds = KindList(choices.order.kind)
        self._preview = PuzzlePreview()
        self._summary = ElidedLabel(role="muted")
        self._notice = label(role="accent", wrap=True)
        self._answer = named(QLineEdit(choices.order.answer, clearButtonEnabled=True), tr("Answer"))
        self._answer.setMaxLength(_LONGEST_TYPED)
        self._back = action(
            self, tr("Back to the roll before"), self._roll_back, "Ctrl+Shift+R", icon_name="undo"
        )
        self._rows = RowsPage()
        self._wording = WordingPage(self._reword)
        self._theme = ThemePage(choices, self._request)
        self._pages = QStackedWidget()
        self._pages.setMinimumHeight(_SHORT_PAGES)
        self._layers = button(tr("Edit its layers…"), self._hand_over, icon_name="layers")
        self._use = button(tr("Use this puzzle"), self.accept, "primary")
        self._use.setDefault(True)
        self._keep = self._keep_box()
        self._lay_out()
        self.roller.rolled.connect(self._show_roll)
        self.roller.sampled.connect(self.kinds.show_sample)
        self.kinds.currentRowChanged.connect(lambda index: self._choose("kind", list(KINDS)[index]))
        self._answer.textChanged.connect(partial(self._choose, "answer"))
        self._preview.resized.connect(self._request)
        self.resize(_SIZE.boundedTo(parent.window().size() * 0.96))
        self.kinds.setFocus()

    @property
    def made(self) -> MadePuzzle | None:
        return self.choices.worded(self.roll.made) if self.roll and self.roll.made else None

    def look_for_missing(self, search: Callable[[], Sequence[str]]) -> None:
        """`search` runs on a thread, since it checks the whole case for each word that it tries."""
        self._background.submit(search, self._show_missing)

    def accept(self) -> None:
        # Enter may come before the typed answer's puzzle does.
        self.roller.finish_chosen()
        if self.made and self.roller.is_current:
            super().accept()

    def done(self, result: int) -> None:
        self.roller.close()
        self._background.close()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.kinds.show_columns(2 if self.width() >= _TWO_COLUMNS_FROM else 1)
        self._pages.setMaximumHeight(_TALL_PAGES if self.height() >= _TALL_FROM else _SHORT_PAGES)
        self._summary.setVisible(self.height() >= _TALL_FROM)

    def _lay_out(self) -> None:
        levels = [(1, tr("Easy")), (2, tr("Medium")), (3, tr("Hard"))]
        difficulty = Choice(tr("Difficulty"), levels, partial(self._choose, "difficulty"))
        difficulty.set_value(self.choices.order.difficulty)
        rolling = action(self, tr("Roll"), self._roll, "Ctrl+R")
        self.addActions([rolling, self._back])
        roll = button(tr("Roll"), rolling.trigger, icon_name="shuffle")
        roll.setToolTip(rolling.toolTip())
        for page in (self._rows, self._wording, self._theme):
            self._pages.addWidget(scrolling(page))
        pages = [(0, tr("Rows")), (1, tr("Wording")), (2, tr("Theme"))]
        right = column(
            row(difficulty, label(tr("Answer"), "muted"), (self._answer, 1), tool_button(self._back), roll),
            self._summary,
            (self._preview, 1),
            self._notice,
            row(Choice(tr("Pages"), pages, self._pages.setCurrentIndex), None, self._keep),
            (self._pages, 1),
        )
        buttons = row(self._layers, None, button(tr("Cancel"), self.reject), self._use)
        self.setLayout(column((row(self.kinds, (right, 1), spacing=16), 1), buttons, margin=12, spacing=10))

    def _keep_box(self) -> QCheckBox:
        box = named(QCheckBox(tr("Keep the card’s question")), tr("Keep the card’s question"))
        advice = tr(
            "Tick this only if it gives this puzzle’s rules: {question}", question=self.choices.own_question
        )
        box.setToolTip(plain_tooltip(advice))
        box.toggled.connect(self._keep_question)
        return box

    def _keep_question(self, is_kept: bool) -> None:
        self.choices.wants_own_question = is_kept
        if self.roll:
            self._show_roll(self.roll)

    def _choose(self, choice: str, value: str | int) -> None:
        self.choices.choose(**{choice: value})
        self._request()

    def _roll(self) -> None:
        self.choices.roll()
        self._request()

    def _roll_back(self) -> None:
        self.choices.roll_back()
        self._request()

    def _hand_over(self) -> None:
        self.wants_layers = True
        self.accept()
        self.wants_layers = self.made is not None

    def _reword(self, part: str, text: str) -> None:
        if self.roll and self.roll.made:
            self.choices.reword(self.roll.made.order, part, text)
            self._show_preview()

    def _request(self) -> None:
        order = self.choices.order
        kind = KINDS[order.kind]
        has_extra = kind.has_extra(order.difficulty)
        zoom = self.devicePixelRatioF()
        width = round(self._preview.picture_width(2 if has_extra else 1) * zoom)
        samples = [RollRequest(self.choices.order_for(name), round(TILE.width() * zoom)) for name in KINDS]
        self.roller.request(RollRequest(order, width), samples)
        self._enable_use()
        self._summary.setText(tr(kind.summary))
        self._back.setEnabled(self.choices.can_roll_back)
        self._keep.setVisible(self.choices.offers_own_question)
        self._theme.refresh()
        try:
            fits = kind.answers(order.difficulty, self.choices.things).fits()
        except PuzzleRefused:
            fits = ""
        self._answer.setPlaceholderText(tr("Optional. {fits}", fits=fits))
        self._answer.setToolTip(plain_tooltip(fits))

    def _show_roll(self, roll: Roll) -> None:
        if self.roll is None and roll.made:
            self.choices.adopt_stored_wording(roll.made)
        self.roll = roll
        made = self.made
        self._rows.show_puzzle(made)
        self._wording.show_puzzle(made, self.choices.keeps_question)
        self._layers.setEnabled(made is not None)
        self._enable_use()
        self._show_preview()
        self._show_missing(self._missing)

    def _enable_use(self) -> None:
        # A disabled button would swallow an Enter that comes before the corrected answer's puzzle does.
        self._use.setEnabled(self.made is not None or not self.roller.is_current)

    def _show_missing(self, missing: Sequence[str]) -> None:
        self._missing = missing
        made = self.made
        if made and made.extra and made.order.fetched is None:
            missing = [*missing, lack_of_field()]
        self._notice.setText(" ".join(missing))
        self._notice.setVisible(bool(missing))

    def _show_preview(self) -> None:
        made = self.made
        if self.roll and made:
            self._preview.show_puzzle(self.roll.images, (made.wording.question, made.wording.extra))
        elif self.roll:
            self._preview.show_refusal(self.roll.refusal)
